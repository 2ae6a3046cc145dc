<?xml version="1.0"?>
<Article aid="SINGLE">
<Reservation>
<Ident vid="1"/>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
</Reservation>

<Reservation>
<Ident vid="2"/>
<Ident vid="3"/>
<Ident vid="4"/>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</Reservation>

<Now line="4" col="3">
<Assume>
<Proposition line="4" col="14" nr="1" vid="5">
<For vid="2">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<And>
<Pred kind="V" nr="1">
<Var nr="1"/>
</Pred>
<Not>
<Pred kind="R" nr="1">
<Var nr="1"/>
<Func kind="K" nr="2"/>
</Pred>
</Not>
</And>
</Not>
</For>
</Proposition>
</Assume>
<Let nr="1">
<Typ kind="M" nr="1" vid="1">
<Cluster/>
<Cluster/>
</Typ>
</Let>
<Let nr="2">
<Typ kind="M" nr="2" vid="2">
<Cluster/>
<Cluster/>
</Typ>
</Let>
<Let nr="3">
<Typ kind="M" nr="2" vid="3">
<Cluster/>
<Cluster/>
</Typ>
</Let>
<Let nr="4">
<Typ kind="M" nr="2" vid="4">
<Cluster/>
<Cluster/>
</Typ>
</Let>
<Assume>
<Proposition line="6" col="11" nr="2" vid="6">
<Not>
<And>
<Not>
<Pred kind="R" nr="2">
<Const nr="1" vid="1"/>
<Const nr="4" vid="4"/>
</Pred>
</Not>
<Not>
<Pred kind="R" nr="3">
<Const nr="4" vid="4"/>
<Const nr="2" vid="2"/>
</Pred>
</Not>
</And>
</Not>
</Proposition>
</Assume>
<Assume>
<Proposition line="7" col="11" nr="3" vid="7">
<Pred kind="R" nr="3">
<Const nr="2" vid="2"/>
<Const nr="3" vid="3"/>
</Pred>
</Proposition>
</Assume>
<Assume>
<Proposition line="8" col="10">
<Pred kind="R" nr="2">
<Const nr="1" vid="1"/>
<Const nr="2" vid="2"/>
</Pred>
</Proposition>
</Assume>
<Conclusion>
<Proposition line="9" col="14">
<Pred kind="R" nr="2">
<Const nr="1" vid="1"/>
<Const nr="3" vid="3"/>
</Pred>
</Proposition>
<By linked="true" line="9" col="14"/>
</Conclusion>
<Conclusion>
<Proposition line="10" col="18">
<Pred kind="R" nr="3">
<Const nr="3" vid="3"/>
<Func kind="K" nr="1">
<Const nr="3" vid="3"/>
<Const nr="4" vid="4"/>
</Func>
</Pred>
</Proposition>
<By line="10" col="18"/>
</Conclusion>
<Assume>
<Proposition line="11" col="10">
<Pred kind="V" nr="1">
<Const nr="2" vid="2"/>
</Pred>
</Proposition>
</Assume>
<Conclusion>
<Proposition line="12" col="19">
<Pred kind="R" nr="1">
<Const nr="2" vid="2"/>
<Func kind="K" nr="2"/>
</Pred>
</Proposition>
<By linked="true" line="12" col="19"/>
</Conclusion>
<EndPosition line="13" col="3"/>
<BlockThesis>
<Thesis>
<For vid="1">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<For vid="2">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<For vid="3">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<For vid="4">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<And>
<Not>
<And>
<Not>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Var nr="4"/>
</Pred>
</Not>
<Not>
<Pred kind="R" nr="3">
<Var nr="4"/>
<Var nr="2"/>
</Pred>
</Not>
</And>
</Not>
<Pred kind="R" nr="3">
<Var nr="2"/>
<Var nr="3"/>
</Pred>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Var nr="2"/>
</Pred>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Var nr="3"/>
</Pred>
<Pred kind="R" nr="3">
<Var nr="3"/>
<Func kind="K" nr="1">
<Var nr="3"/>
<Var nr="4"/>
</Func>
</Pred>
<Not>
<And>
<Pred kind="V" nr="1">
<Var nr="2"/>
</Pred>
<Not>
<Pred kind="R" nr="1">
<Var nr="2"/>
<Func kind="K" nr="2"/>
</Pred>
</Not>
</And>
</Not>
</And>
</Not>
</And>
</Not>
</For>
</For>
</For>
</For>
<ThesisExpansions/>
</Thesis>
<Thesis>
<For vid="2">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<For vid="3">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<For vid="4">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<And>
<Not>
<And>
<Not>
<Pred kind="R" nr="2">
<Const nr="1" vid="1"/>
<Var nr="3"/>
</Pred>
</Not>
<Not>
<Pred kind="R" nr="3">
<Var nr="3"/>
<Var nr="1"/>
</Pred>
</Not>
</And>
</Not>
<Pred kind="R" nr="3">
<Var nr="1"/>
<Var nr="2"/>
</Pred>
<Pred kind="R" nr="2">
<Const nr="1" vid="1"/>
<Var nr="1"/>
</Pred>
<Not>
<And>
<Pred kind="R" nr="2">
<Const nr="1" vid="1"/>
<Var nr="2"/>
</Pred>
<Pred kind="R" nr="3">
<Var nr="2"/>
<Func kind="K" nr="1">
<Var nr="2"/>
<Var nr="3"/>
</Func>
</Pred>
<Not>
<And>
<Pred kind="V" nr="1">
<Var nr="1"/>
</Pred>
<Not>
<Pred kind="R" nr="1">
<Var nr="1"/>
<Func kind="K" nr="2"/>
</Pred>
</Not>
</And>
</Not>
</And>
</Not>
</And>
</Not>
</For>
</For>
</For>
<ThesisExpansions/>
</Thesis>
<Thesis>
<For vid="3">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<For vid="4">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<And>
<Not>
<And>
<Not>
<Pred kind="R" nr="2">
<Const nr="1" vid="1"/>
<Var nr="2"/>
</Pred>
</Not>
<Not>
<Pred kind="R" nr="3">
<Var nr="2"/>
<Const nr="2" vid="2"/>
</Pred>
</Not>
</And>
</Not>
<Pred kind="R" nr="3">
<Const nr="2" vid="2"/>
<Var nr="1"/>
</Pred>
<Pred kind="R" nr="2">
<Const nr="1" vid="1"/>
<Const nr="2" vid="2"/>
</Pred>
<Not>
<And>
<Pred kind="R" nr="2">
<Const nr="1" vid="1"/>
<Var nr="1"/>
</Pred>
<Pred kind="R" nr="3">
<Var nr="1"/>
<Func kind="K" nr="1">
<Var nr="1"/>
<Var nr="2"/>
</Func>
</Pred>
<Not>
<And>
<Pred kind="V" nr="1">
<Const nr="2" vid="2"/>
</Pred>
<Not>
<Pred kind="R" nr="1">
<Const nr="2" vid="2"/>
<Func kind="K" nr="2"/>
</Pred>
</Not>
</And>
</Not>
</And>
</Not>
</And>
</Not>
</For>
</For>
<ThesisExpansions/>
</Thesis>
<Thesis>
<For vid="4">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<And>
<Not>
<And>
<Not>
<Pred kind="R" nr="2">
<Const nr="1" vid="1"/>
<Var nr="1"/>
</Pred>
</Not>
<Not>
<Pred kind="R" nr="3">
<Var nr="1"/>
<Const nr="2" vid="2"/>
</Pred>
</Not>
</And>
</Not>
<Pred kind="R" nr="3">
<Const nr="2" vid="2"/>
<Const nr="3" vid="3"/>
</Pred>
<Pred kind="R" nr="2">
<Const nr="1" vid="1"/>
<Const nr="2" vid="2"/>
</Pred>
<Not>
<And>
<Pred kind="R" nr="2">
<Const nr="1" vid="1"/>
<Const nr="3" vid="3"/>
</Pred>
<Pred kind="R" nr="3">
<Const nr="3" vid="3"/>
<Func kind="K" nr="1">
<Const nr="3" vid="3"/>
<Var nr="1"/>
</Func>
</Pred>
<Not>
<And>
<Pred kind="V" nr="1">
<Const nr="2" vid="2"/>
</Pred>
<Not>
<Pred kind="R" nr="1">
<Const nr="2" vid="2"/>
<Func kind="K" nr="2"/>
</Pred>
</Not>
</And>
</Not>
</And>
</Not>
</And>
</Not>
</For>
<ThesisExpansions/>
</Thesis>
<Thesis>
<Not>
<And>
<Not>
<And>
<Not>
<Pred kind="R" nr="2">
<Const nr="1" vid="1"/>
<Const nr="4" vid="4"/>
</Pred>
</Not>
<Not>
<Pred kind="R" nr="3">
<Const nr="4" vid="4"/>
<Const nr="2" vid="2"/>
</Pred>
</Not>
</And>
</Not>
<Pred kind="R" nr="3">
<Const nr="2" vid="2"/>
<Const nr="3" vid="3"/>
</Pred>
<Pred kind="R" nr="2">
<Const nr="1" vid="1"/>
<Const nr="2" vid="2"/>
</Pred>
<Not>
<And>
<Pred kind="R" nr="2">
<Const nr="1" vid="1"/>
<Const nr="3" vid="3"/>
</Pred>
<Pred kind="R" nr="3">
<Const nr="3" vid="3"/>
<Func kind="K" nr="1">
<Const nr="3" vid="3"/>
<Const nr="4" vid="4"/>
</Func>
</Pred>
<Not>
<And>
<Pred kind="V" nr="1">
<Const nr="2" vid="2"/>
</Pred>
<Not>
<Pred kind="R" nr="1">
<Const nr="2" vid="2"/>
<Func kind="K" nr="2"/>
</Pred>
</Not>
</And>
</Not>
</And>
</Not>
</And>
</Not>
<ThesisExpansions/>
</Thesis>
<Thesis>
<Not>
<And>
<Pred kind="R" nr="3">
<Const nr="2" vid="2"/>
<Const nr="3" vid="3"/>
</Pred>
<Pred kind="R" nr="2">
<Const nr="1" vid="1"/>
<Const nr="2" vid="2"/>
</Pred>
<Not>
<And>
<Pred kind="R" nr="2">
<Const nr="1" vid="1"/>
<Const nr="3" vid="3"/>
</Pred>
<Pred kind="R" nr="3">
<Const nr="3" vid="3"/>
<Func kind="K" nr="1">
<Const nr="3" vid="3"/>
<Const nr="4" vid="4"/>
</Func>
</Pred>
<Not>
<And>
<Pred kind="V" nr="1">
<Const nr="2" vid="2"/>
</Pred>
<Not>
<Pred kind="R" nr="1">
<Const nr="2" vid="2"/>
<Func kind="K" nr="2"/>
</Pred>
</Not>
</And>
</Not>
</And>
</Not>
</And>
</Not>
<ThesisExpansions/>
</Thesis>
<Thesis>
<Not>
<And>
<Pred kind="R" nr="2">
<Const nr="1" vid="1"/>
<Const nr="2" vid="2"/>
</Pred>
<Not>
<And>
<Pred kind="R" nr="2">
<Const nr="1" vid="1"/>
<Const nr="3" vid="3"/>
</Pred>
<Pred kind="R" nr="3">
<Const nr="3" vid="3"/>
<Func kind="K" nr="1">
<Const nr="3" vid="3"/>
<Const nr="4" vid="4"/>
</Func>
</Pred>
<Not>
<And>
<Pred kind="V" nr="1">
<Const nr="2" vid="2"/>
</Pred>
<Not>
<Pred kind="R" nr="1">
<Const nr="2" vid="2"/>
<Func kind="K" nr="2"/>
</Pred>
</Not>
</And>
</Not>
</And>
</Not>
</And>
</Not>
<ThesisExpansions/>
</Thesis>
<Thesis>
<And>
<Pred kind="R" nr="2">
<Const nr="1" vid="1"/>
<Const nr="3" vid="3"/>
</Pred>
<Pred kind="R" nr="3">
<Const nr="3" vid="3"/>
<Func kind="K" nr="1">
<Const nr="3" vid="3"/>
<Const nr="4" vid="4"/>
</Func>
</Pred>
<Not>
<And>
<Pred kind="V" nr="1">
<Const nr="2" vid="2"/>
</Pred>
<Not>
<Pred kind="R" nr="1">
<Const nr="2" vid="2"/>
<Func kind="K" nr="2"/>
</Pred>
</Not>
</And>
</Not>
</And>
<ThesisExpansions/>
</Thesis>
<Thesis>
<And>
<Pred kind="R" nr="3">
<Const nr="3" vid="3"/>
<Func kind="K" nr="1">
<Const nr="3" vid="3"/>
<Const nr="4" vid="4"/>
</Func>
</Pred>
<Not>
<And>
<Pred kind="V" nr="1">
<Const nr="2" vid="2"/>
</Pred>
<Not>
<Pred kind="R" nr="1">
<Const nr="2" vid="2"/>
<Func kind="K" nr="2"/>
</Pred>
</Not>
</And>
</Not>
</And>
<ThesisExpansions/>
</Thesis>
<Thesis>
<Not>
<And>
<Pred kind="V" nr="1">
<Const nr="2" vid="2"/>
</Pred>
<Not>
<Pred kind="R" nr="1">
<Const nr="2" vid="2"/>
<Func kind="K" nr="2"/>
</Pred>
</Not>
</And>
</Not>
<ThesisExpansions/>
</Thesis>
<Thesis>
<Pred kind="R" nr="1">
<Const nr="2" vid="2"/>
<Func kind="K" nr="2"/>
</Pred>
<ThesisExpansions/>
</Thesis>
<Thesis>
<Verum/>
<ThesisExpansions/>
</Thesis>
<Not>
<And>
<For vid="2">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<And>
<Pred kind="V" nr="1">
<Var nr="1"/>
</Pred>
<Not>
<Pred kind="R" nr="1">
<Var nr="1"/>
<Func kind="K" nr="2"/>
</Pred>
</Not>
</And>
</Not>
</For>
<Not>
<For vid="1">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<For vid="2">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<For vid="3">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<For vid="4">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<And>
<Not>
<And>
<Not>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Var nr="4"/>
</Pred>
</Not>
<Not>
<Pred kind="R" nr="3">
<Var nr="4"/>
<Var nr="2"/>
</Pred>
</Not>
</And>
</Not>
<Pred kind="R" nr="3">
<Var nr="2"/>
<Var nr="3"/>
</Pred>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Var nr="2"/>
</Pred>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Var nr="3"/>
</Pred>
<Pred kind="R" nr="3">
<Var nr="3"/>
<Func kind="K" nr="1">
<Var nr="3"/>
<Var nr="4"/>
</Func>
</Pred>
<Not>
<And>
<Pred kind="V" nr="1">
<Var nr="2"/>
</Pred>
<Not>
<Pred kind="R" nr="1">
<Var nr="2"/>
<Func kind="K" nr="2"/>
</Pred>
</Not>
</And>
</Not>
</And>
</Not>
</And>
</Not>
</For>
</For>
</For>
</For>
</Not>
</And>
</Not>
</BlockThesis>
</Now>

</Article>
