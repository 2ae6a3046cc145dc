<?xml version="1.0"?>
<Article aid="DRAFT">
<Reservation>
<Ident vid="3"/>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
</Reservation>

<Reservation>
<Ident vid="4"/>
<Ident vid="5"/>
<Ident vid="6"/>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</Reservation>

<DefinitionBlock line="10" col="10">
<Let nr="1">
<Typ kind="M" nr="2" vid="4">
<Cluster/>
<Cluster/>
</Typ>
</Let>
<Definition kind="K" nr="1" vid="7" line="11" col="33">
<Coherence>
<Proposition line="12" col="11">
<Is>
<Func kind="K" nr="1">
<Const nr="1" vid="4"/>
<Const nr="1" vid="4"/>
</Func>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</Is>
</Proposition>
<By line="12" col="11"/>
</Coherence>
<Constructor kind="K" nr="1" aid="DRAFT" relnr="8">
<ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</Constructor>
<Pattern kind="K" nr="1" aid="DRAFT" formatnr="18" constrkind="K" constrnr="8" relnr="8">
<ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
<Visible>
<Int x="1"/>
</Visible>
</Pattern>
</Definition>
<EndPosition line="13" col="3"/>
</DefinitionBlock>
<Definiens constrkind="K" constrnr="8" aid="DRAFT" defnr="1" vid="7" relnr="1">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Essentials>
<Int x="1"/>
<Int x="2"/>
</Essentials>
<DefMeaning kind="e">
<Func kind="K" nr="1">
<LocusVar nr="1"/>
<LocusVar nr="1"/>
</Func>
</DefMeaning>
</Definiens>
<DefTheorem constrkind="K" constrnr="8">
<Proposition line="13" col="3" nr="1" vid="7">
<For vid="4">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Pred kind="R" nr="1">
<Func kind="K" nr="8">
<Var nr="1"/>
</Func>
<Func kind="K" nr="1">
<Var nr="1"/>
<Var nr="1"/>
</Func>
</Pred>
</For>
</Proposition>
</DefTheorem>

<JustifiedTheorem line="15" col="7">
<Proposition line="16" col="8" nr="2" vid="8">
<For vid="4">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Pred kind="R" nr="3">
<Func kind="K" nr="7">
<Var nr="1"/>
</Func>
<Var nr="1"/>
</Pred>
</For>
</Proposition>
<By line="16" col="15"/>
</JustifiedTheorem>

<SchemeBlock line="18" col="11" schemenr="1" vid="9">
<SchemeFuncDecl nr="1" vid="10">
<ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
<Typ kind="M" nr="3">
<Cluster/>
<Cluster/>
<Func kind="K" nr="2"/>
</Typ>
</SchemeFuncDecl>
<SchemePredDecl nr="1" vid="11">
<ArgTypes>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
</SchemePredDecl>
<SchemePremises>
<Proposition line="20" col="1" nr="3" vid="12">
<For vid="13">
<Typ kind="M" nr="3">
<Cluster/>
<Cluster/>
<Func kind="K" nr="2"/>
</Typ>
<Pred kind="P" nr="1">
<Var nr="1"/>
</Pred>
</For>
</Proposition>
</SchemePremises>
<Proposition line="20" col="40">
<Not>
<For vid="3">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<Pred kind="P" nr="1">
<Var nr="1"/>
</Pred>
</Not>
</For>
</Not>
</Proposition>
<Proof line="20" col="40">
<BlockThesis>
<Not>
<For vid="3">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<Pred kind="P" nr="1">
<Var nr="1"/>
</Pred>
</Not>
</For>
</Not>
</BlockThesis>
<Take>
<Func kind="F" nr="1">
<Func kind="K" nr="2"/>
</Func>
</Take>
<Thesis>
<Pred kind="P" nr="1">
<Func kind="F" nr="1">
<Func kind="K" nr="2"/>
</Func>
</Pred>
<ThesisExpansions/>
</Thesis>
<Conclusion>
<Proposition line="23" col="13">
<Pred kind="P" nr="1">
<Func kind="F" nr="1">
<Func kind="K" nr="2"/>
</Func>
</Pred>
</Proposition>
<By line="23" col="13"/>
</Conclusion>
<Thesis>
<Verum/>
<ThesisExpansions/>
</Thesis>
<EndPosition line="24" col="4"/>
</Proof>
<EndPosition line="24" col="4"/>
</SchemeBlock>

<JustifiedTheorem line="26" col="7">
<Proposition line="28" col="5">
<For vid="4">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<For vid="5">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<For vid="6">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<And>
<Pred kind="R" nr="3">
<Var nr="1"/>
<Var nr="2"/>
</Pred>
<Not>
<Pred kind="R" nr="3">
<Var nr="1"/>
<Func kind="K" nr="1">
<Var nr="2"/>
<Var nr="3"/>
</Func>
</Pred>
</Not>
</And>
</Not>
</For>
</For>
</For>
</Proposition>
<Proof line="28" col="5">
<BlockThesis>
<For vid="4">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<For vid="5">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<For vid="6">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<And>
<Pred kind="R" nr="3">
<Var nr="1"/>
<Var nr="2"/>
</Pred>
<Not>
<Pred kind="R" nr="3">
<Var nr="1"/>
<Func kind="K" nr="1">
<Var nr="2"/>
<Var nr="3"/>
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
<Typ kind="M" nr="2" vid="4">
<Cluster/>
<Cluster/>
</Typ>
</Let>
<Thesis>
<For vid="5">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<For vid="6">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<And>
<Pred kind="R" nr="3">
<Const nr="1" vid="4"/>
<Var nr="1"/>
</Pred>
<Not>
<Pred kind="R" nr="3">
<Const nr="1" vid="4"/>
<Func kind="K" nr="1">
<Var nr="1"/>
<Var nr="2"/>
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
<Typ kind="M" nr="2" vid="5">
<Cluster/>
<Cluster/>
</Typ>
</Let>
<Thesis>
<For vid="6">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<And>
<Pred kind="R" nr="3">
<Const nr="1" vid="4"/>
<Const nr="2" vid="5"/>
</Pred>
<Not>
<Pred kind="R" nr="3">
<Const nr="1" vid="4"/>
<Func kind="K" nr="1">
<Const nr="2" vid="5"/>
<Var nr="1"/>
</Func>
</Pred>
</Not>
</And>
</Not>
</For>
<ThesisExpansions/>
</Thesis>
<Let nr="3">
<Typ kind="M" nr="2" vid="6">
<Cluster/>
<Cluster/>
</Typ>
</Let>
<Thesis>
<Not>
<And>
<Pred kind="R" nr="3">
<Const nr="1" vid="4"/>
<Const nr="2" vid="5"/>
</Pred>
<Not>
<Pred kind="R" nr="3">
<Const nr="1" vid="4"/>
<Func kind="K" nr="1">
<Const nr="2" vid="5"/>
<Const nr="3" vid="6"/>
</Func>
</Pred>
</Not>
</And>
</Not>
<ThesisExpansions/>
</Thesis>
<Assume>
<Proposition line="29" col="11" nr="3" vid="14">
<Pred kind="R" nr="3">
<Const nr="1" vid="4"/>
<Const nr="2" vid="5"/>
</Pred>
</Proposition>
</Assume>
<Thesis>
<Pred kind="R" nr="3">
<Const nr="1" vid="4"/>
<Func kind="K" nr="1">
<Const nr="2" vid="5"/>
<Const nr="3" vid="6"/>
</Func>
</Pred>
<ThesisExpansions/>
</Thesis>
<IterEquality line="30" col="22">
<Func kind="K" nr="8">
<Const nr="1" vid="4"/>
</Func>
<IterStep>
<Func kind="K" nr="1">
<Const nr="1" vid="4"/>
<Const nr="1" vid="4"/>
</Func>
<By line="30" col="17"/>
</IterStep>
<IterStep>
<Const nr="1" vid="4"/>
<By line="30" col="22"/>
</IterStep>
</IterEquality>
<Proposition line="31" col="35" nr="4" vid="15">
<For vid="3">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Const nr="1" vid="4"/>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Const nr="2" vid="5"/>
</Pred>
</Not>
</And>
</Not>
</For>
</Proposition>
<By line="31" col="35">
<Ref nr="3" vid="14" line="31" col="38"/>
</By>
<Now line="32" col="5">
<Let nr="4">
<Typ kind="M" nr="1" vid="3">
<Cluster/>
<Cluster/>
</Typ>
</Let>
<Assume>
<Proposition line="33" col="12">
<Pred kind="R" nr="2">
<Const nr="4" vid="3"/>
<Const nr="1" vid="4"/>
</Pred>
</Proposition>
</Assume>
<Proposition line="34" col="20">
<Pred kind="R" nr="2">
<Const nr="4" vid="3"/>
<Func kind="K" nr="1">
<Const nr="2" vid="5"/>
<Const nr="3" vid="6"/>
</Func>
</Pred>
</Proposition>
<By linked="true" line="34" col="20"/>
<Conclusion>
<Proposition line="35" col="21">
<Pred kind="R" nr="2">
<Const nr="4" vid="3"/>
<Func kind="K" nr="1">
<Const nr="2" vid="5"/>
<Const nr="3" vid="6"/>
</Func>
</Pred>
</Proposition>
<By linked="true" line="35" col="21"/>
</Conclusion>
<EndPosition line="36" col="5"/>
<BlockThesis>
<Thesis>
<Not>
<And>
<Pred kind="R" nr="2">
<Const nr="4" vid="3"/>
<Const nr="1" vid="4"/>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Const nr="4" vid="3"/>
<Func kind="K" nr="1">
<Const nr="2" vid="5"/>
<Const nr="3" vid="6"/>
</Func>
</Pred>
</Not>
</And>
</Not>
<ThesisExpansions/>
</Thesis>
<Thesis>
<Pred kind="R" nr="2">
<Const nr="4" vid="3"/>
<Func kind="K" nr="1">
<Const nr="2" vid="5"/>
<Const nr="3" vid="6"/>
</Func>
</Pred>
<ThesisExpansions/>
</Thesis>
<Thesis>
<Verum/>
<ThesisExpansions/>
</Thesis>
<For vid="3">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Const nr="1" vid="4"/>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Func kind="K" nr="1">
<Const nr="2" vid="5"/>
<Const nr="3" vid="6"/>
</Func>
</Pred>
</Not>
</And>
</Not>
</For>
</BlockThesis>
</Now>
<Proposition line="38" col="37" nr="5" vid="16">
<For vid="3">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Const nr="1" vid="4"/>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Func kind="K" nr="1">
<Const nr="2" vid="5"/>
<Const nr="3" vid="6"/>
</Func>
</Pred>
</Not>
</And>
</Not>
</For>
</Proposition>
<By linked="true" line="38" col="37"/>
<PerCasesReasoning line="39" col="5">
<BlockThesis>
<Pred kind="R" nr="3">
<Const nr="1" vid="4"/>
<Func kind="K" nr="1">
<Const nr="2" vid="5"/>
<Const nr="3" vid="6"/>
</Func>
</Pred>
</BlockThesis>
<SupposeBlock line="40" col="9">
<BlockThesis>
<Not>
<And>
<Pred kind="R" nr="2">
<Const nr="1" vid="4"/>
<Func kind="K" nr="3">
<Const nr="2" vid="5"/>
</Func>
</Pred>
<Not>
<Pred kind="R" nr="3">
<Const nr="1" vid="4"/>
<Func kind="K" nr="1">
<Const nr="2" vid="5"/>
<Const nr="3" vid="6"/>
</Func>
</Pred>
</Not>
</And>
</Not>
</BlockThesis>
<Suppose>
<Proposition line="40" col="11">
<Pred kind="R" nr="2">
<Const nr="1" vid="4"/>
<Func kind="K" nr="3">
<Const nr="2" vid="5"/>
</Func>
</Pred>
</Proposition>
</Suppose>
<Thesis>
<Pred kind="R" nr="3">
<Const nr="1" vid="4"/>
<Func kind="K" nr="1">
<Const nr="2" vid="5"/>
<Const nr="3" vid="6"/>
</Func>
</Pred>
<ThesisExpansions/>
</Thesis>
<Conclusion>
<Proposition line="41" col="18">
<Pred kind="R" nr="3">
<Const nr="1" vid="4"/>
<Func kind="K" nr="1">
<Const nr="2" vid="5"/>
<Const nr="3" vid="6"/>
</Func>
</Pred>
</Proposition>
<By line="41" col="18">
<Ref nr="5" vid="16" line="41" col="21"/>
<Ref nr="2" articlenr="1" kind="D" line="41" col="33"/>
</By>
</Conclusion>
<Thesis>
<Verum/>
<ThesisExpansions/>
</Thesis>
<EndPosition line="42" col="5"/>
</SupposeBlock>
<SupposeBlock line="43" col="9">
<BlockThesis>
<Not>
<And>
<Not>
<Pred kind="R" nr="2">
<Const nr="1" vid="4"/>
<Func kind="K" nr="3">
<Const nr="2" vid="5"/>
</Func>
</Pred>
</Not>
<Not>
<Pred kind="R" nr="3">
<Const nr="1" vid="4"/>
<Func kind="K" nr="1">
<Const nr="2" vid="5"/>
<Const nr="3" vid="6"/>
</Func>
</Pred>
</Not>
</And>
</Not>
</BlockThesis>
<Suppose>
<Proposition line="43" col="12" nr="6" vid="17">
<Not>
<Pred kind="R" nr="2">
<Const nr="1" vid="4"/>
<Func kind="K" nr="3">
<Const nr="2" vid="5"/>
</Func>
</Pred>
</Not>
</Proposition>
</Suppose>
<Thesis>
<Pred kind="R" nr="3">
<Const nr="1" vid="4"/>
<Func kind="K" nr="1">
<Const nr="2" vid="5"/>
<Const nr="3" vid="6"/>
</Func>
</Pred>
<ThesisExpansions/>
</Thesis>
<Proposition line="44" col="17">
<Not>
<Verum/>
</Not>
</Proposition>
<By line="44" col="17"/>
<Conclusion>
<Proposition line="45" col="16">
<Pred kind="R" nr="3">
<Const nr="1" vid="4"/>
<Func kind="K" nr="1">
<Const nr="2" vid="5"/>
<Const nr="3" vid="6"/>
</Func>
</Pred>
</Proposition>
<By linked="true" line="45" col="16"/>
</Conclusion>
<Thesis>
<Verum/>
<ThesisExpansions/>
</Thesis>
<EndPosition line="46" col="5"/>
</SupposeBlock>
<PerCases>
<Proposition line="46" col="5">
<Not>
<And>
<Not>
<Pred kind="R" nr="2">
<Const nr="1" vid="4"/>
<Func kind="K" nr="3">
<Const nr="2" vid="5"/>
</Func>
</Pred>
</Not>
<Pred kind="R" nr="2">
<Const nr="1" vid="4"/>
<Func kind="K" nr="3">
<Const nr="2" vid="5"/>
</Func>
</Pred>
</And>
</Not>
</Proposition>
<By line="39" col="11"/>
</PerCases>
<Thesis>
<Pred kind="R" nr="3">
<Const nr="1" vid="4"/>
<Func kind="K" nr="1">
<Const nr="2" vid="5"/>
<Const nr="3" vid="6"/>
</Func>
</Pred>
<ThesisExpansions/>
</Thesis>
<EndPosition line="46" col="5"/>
</PerCasesReasoning>
<EndPosition line="47" col="3"/>
</Proof>
</JustifiedTheorem>

<JustifiedTheorem line="49" col="7">
<Proposition line="50" col="14">
<For vid="4">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Pred kind="R" nr="3">
<Var nr="1"/>
<Func kind="K" nr="2"/>
</Pred>
</For>
</Proposition>
<By line="50" col="14"/>
</JustifiedTheorem>

</Article>
