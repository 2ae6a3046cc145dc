<?xml version="1.0"?>
<Article aid="STEPS">
<JustifiedTheorem line="8" col="7">
<Proposition line="10" col="5">
<For vid="2">
<Typ kind="M" nr="1">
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
<Pred kind="R" nr="2">
<Var nr="1"/>
<Var nr="2"/>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Func kind="K" nr="1">
<Func kind="K" nr="1">
<Var nr="2"/>
<Var nr="3"/>
</Func>
<Func kind="K" nr="3">
<Var nr="2"/>
</Func>
</Func>
</Pred>
</Not>
</And>
</Not>
</For>
</For>
</For>
</Proposition>
<Proof line="10" col="5">
<BlockThesis>
<For vid="2">
<Typ kind="M" nr="1">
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
<Pred kind="R" nr="2">
<Var nr="1"/>
<Var nr="2"/>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Func kind="K" nr="1">
<Func kind="K" nr="1">
<Var nr="2"/>
<Var nr="3"/>
</Func>
<Func kind="K" nr="3">
<Var nr="2"/>
</Func>
</Func>
</Pred>
</Not>
</And>
</Not>
</For>
</For>
</For>
</BlockThesis>
<Let nr="1">
<Typ kind="M" nr="1" vid="2">
<Cluster/>
<Cluster/>
</Typ>
</Let>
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
<Pred kind="R" nr="2">
<Const nr="1" vid="2"/>
<Var nr="1"/>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Const nr="1" vid="2"/>
<Func kind="K" nr="1">
<Func kind="K" nr="1">
<Var nr="1"/>
<Var nr="2"/>
</Func>
<Func kind="K" nr="3">
<Var nr="1"/>
</Func>
</Func>
</Pred>
</Not>
</And>
</Not>
</For>
</For>
<ThesisExpansions/>
</Thesis>
<Let nr="2">
<Typ kind="M" nr="2" vid="3">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="M" nr="2" vid="4">
<Cluster/>
<Cluster/>
</Typ>
</Let>
<Thesis>
<Not>
<And>
<Pred kind="R" nr="2">
<Const nr="1" vid="2"/>
<Const nr="2" vid="3"/>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Const nr="1" vid="2"/>
<Func kind="K" nr="1">
<Func kind="K" nr="1">
<Const nr="2" vid="3"/>
<Const nr="3" vid="4"/>
</Func>
<Func kind="K" nr="3">
<Const nr="2" vid="3"/>
</Func>
</Func>
</Pred>
</Not>
</And>
</Not>
<ThesisExpansions/>
</Thesis>
<Assume>
<Proposition line="12" col="10">
<Pred kind="R" nr="2">
<Const nr="1" vid="2"/>
<Const nr="2" vid="3"/>
</Pred>
</Proposition>
</Assume>
<Thesis>
<Pred kind="R" nr="2">
<Const nr="1" vid="2"/>
<Func kind="K" nr="1">
<Func kind="K" nr="1">
<Const nr="2" vid="3"/>
<Const nr="3" vid="4"/>
</Func>
<Func kind="K" nr="3">
<Const nr="2" vid="3"/>
</Func>
</Func>
</Pred>
<ThesisExpansions/>
</Thesis>
<Conclusion>
<Proposition line="13" col="14">
<Pred kind="R" nr="2">
<Const nr="1" vid="2"/>
<Func kind="K" nr="1">
<Func kind="K" nr="1">
<Const nr="2" vid="3"/>
<Const nr="3" vid="4"/>
</Func>
<Func kind="K" nr="3">
<Const nr="2" vid="3"/>
</Func>
</Func>
</Pred>
</Proposition>
<By linked="true" line="13" col="14"/>
</Conclusion>
<Thesis>
<Verum/>
<ThesisExpansions/>
</Thesis>
<EndPosition line="14" col="3"/>
</Proof>
</JustifiedTheorem>

<JustifiedTheorem line="16" col="7">
<Proposition line="17" col="45">
<For vid="3">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Pred kind="V" nr="1">
<Func kind="K" nr="5">
<Var nr="1"/>
<Func kind="K" nr="2"/>
</Func>
</Pred>
</For>
</Proposition>
<By line="17" col="45"/>
</JustifiedTheorem>

</Article>
