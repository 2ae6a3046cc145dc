<?xml version="1.0"?>
<Article aid="LEMMAS">
<Reservation>
<Ident vid="2"/>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
</Reservation>

<Reservation>
<Ident vid="3"/>
<Ident vid="4"/>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</Reservation>

<Reservation>
<Ident vid="5"/>
<Typ kind="M" nr="2">
<Cluster>
<Adjective nr="1"/>
</Cluster>
<Cluster>
<Adjective nr="1"/>
</Cluster>
</Typ>
</Reservation>

<SchemeBlock line="12" col="11" schemenr="1" vid="6">
<SchemeFuncDecl nr="1" vid="7">
<ArgTypes/>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</SchemeFuncDecl>
<SchemePredDecl nr="1" vid="8">
<ArgTypes>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
</SchemePredDecl>
<SchemePremises>
<Proposition line="13" col="12" nr="1" vid="9">
<Pred kind="P" nr="1">
<Func kind="F" nr="1"/>
</Pred>
</Proposition>
</SchemePremises>
<Proposition line="13" col="17">
<Not>
<For vid="2">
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
<Proof line="13" col="17">
<BlockThesis>
<Not>
<For vid="2">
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
<Func kind="F" nr="1"/>
</Take>
<Thesis>
<Pred kind="P" nr="1">
<Func kind="F" nr="1"/>
</Pred>
<ThesisExpansions/>
</Thesis>
<Conclusion>
<Proposition line="15" col="16">
<Pred kind="P" nr="1">
<Func kind="F" nr="1"/>
</Pred>
</Proposition>
<By line="15" col="16">
<Ref nr="1" vid="9" line="15" col="20"/>
</By>
</Conclusion>
<Thesis>
<Verum/>
<ThesisExpansions/>
</Thesis>
<EndPosition line="16" col="4"/>
</Proof>
<EndPosition line="16" col="4"/>
</SchemeBlock>

<Proposition line="18" col="19" nr="1" vid="9">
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
<Pred kind="R" nr="3">
<Var nr="1"/>
<Func kind="K" nr="1">
<Var nr="2"/>
<Var nr="1"/>
</Func>
</Pred>
</For>
</For>
</Proposition>
<By line="18" col="19">
<Ref nr="1" articlenr="1" kind="T" line="18" col="26"/>
</By>

<Consider nr="1">
<Proposition line="21" col="23">
<Not>
<For vid="10">
<Typ kind="M" nr="2">
<Cluster>
<Adjective nr="1"/>
</Cluster>
<Cluster>
<Adjective nr="1"/>
</Cluster>
</Typ>
<Not>
<Verum/>
</Not>
</For>
</Not>
</Proposition>
<By line="21" col="22"/>
<Typ kind="M" nr="2" vid="10">
<Cluster>
<Adjective nr="1"/>
</Cluster>
<Cluster>
<Adjective nr="1"/>
</Cluster>
</Typ>
<Proposition line="21" col="3" nr="2" vid="11">
<Verum/>
</Proposition>
</Consider>

<Proposition line="22" col="18" nr="3" vid="12">
<For vid="2">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Const nr="1" vid="10"/>
</Pred>
</Not>
</For>
</Proposition>
<By line="22" col="18">
<Ref nr="2" vid="11" line="22" col="22"/>
<Ref nr="1" articlenr="1" kind="D" line="22" col="34"/>
</By>

<Canceled kind="D"/>

<DefinitionBlock line="26" col="10">
<Let nr="2">
<Typ kind="M" nr="2" vid="3">
<Cluster/>
<Cluster/>
</Typ>
</Let>
<Definition kind="V" nr="4" vid="13" line="27" col="28">
<Constructor kind="V" nr="1" aid="LEMMAS" relnr="3">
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
<Pattern kind="V" nr="1" aid="LEMMAS" formatnr="17" constrkind="V" constrnr="3" relnr="3">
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
<EndPosition line="28" col="3"/>
</DefinitionBlock>
<Definiens constrkind="V" constrnr="3" aid="LEMMAS" defnr="1" vid="13" relnr="10">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Essentials>
<Int x="1"/>
</Essentials>
<DefMeaning kind="m">
<Pred kind="R" nr="3">
<LocusVar nr="1"/>
<Func kind="K" nr="2"/>
</Pred>
</DefMeaning>
</Definiens>
<DefTheorem constrkind="V" constrnr="3">
<Proposition line="28" col="3" nr="4" vid="13">
<For vid="3">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<And>
<Not>
<And>
<Pred kind="V" nr="3">
<Var nr="1"/>
</Pred>
<Not>
<Pred kind="R" nr="3">
<Var nr="1"/>
<Func kind="K" nr="2"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<And>
<Pred kind="R" nr="3">
<Var nr="1"/>
<Func kind="K" nr="2"/>
</Pred>
<Not>
<Pred kind="V" nr="3">
<Var nr="1"/>
</Pred>
</Not>
</And>
</Not>
</And>
</For>
</Proposition>
</DefTheorem>

<JustifiedTheorem line="30" col="7">
<Proposition line="32" col="5" nr="5" vid="14">
<For vid="3">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<And>
<Pred kind="V" nr="3">
<Var nr="1"/>
</Pred>
<For vid="2">
<Typ kind="M" nr="1">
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
<Pred kind="R" nr="1">
<Var nr="3"/>
<Var nr="2"/>
</Pred>
<Pred kind="R" nr="3">
<Var nr="1"/>
<Func kind="K" nr="1">
<Var nr="3"/>
<Var nr="1"/>
</Func>
</Pred>
</And>
</Not>
</For>
</For>
</And>
</Not>
</For>
</Proposition>
<Proof nr="5" vid="14" line="32" col="5">
<BlockThesis>
<For vid="3">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<And>
<Pred kind="V" nr="3">
<Var nr="1"/>
</Pred>
<For vid="2">
<Typ kind="M" nr="1">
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
<Pred kind="R" nr="1">
<Var nr="3"/>
<Var nr="2"/>
</Pred>
<Pred kind="R" nr="3">
<Var nr="1"/>
<Func kind="K" nr="1">
<Var nr="3"/>
<Var nr="1"/>
</Func>
</Pred>
</And>
</Not>
</For>
</For>
</And>
</Not>
</For>
</BlockThesis>
<Let nr="2">
<Typ kind="M" nr="2" vid="3">
<Cluster/>
<Cluster/>
</Typ>
</Let>
<Thesis>
<Not>
<And>
<Pred kind="V" nr="3">
<Const nr="2" vid="3"/>
</Pred>
<For vid="2">
<Typ kind="M" nr="1">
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
<Pred kind="R" nr="1">
<Var nr="2"/>
<Var nr="1"/>
</Pred>
<Pred kind="R" nr="3">
<Const nr="2" vid="3"/>
<Func kind="K" nr="1">
<Var nr="2"/>
<Const nr="2" vid="3"/>
</Func>
</Pred>
</And>
</Not>
</For>
</For>
</And>
</Not>
<ThesisExpansions/>
</Thesis>
<Assume>
<Proposition line="33" col="10">
<Pred kind="V" nr="3">
<Const nr="2" vid="3"/>
</Pred>
</Proposition>
</Assume>
<Thesis>
<Not>
<For vid="2">
<Typ kind="M" nr="1">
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
<Pred kind="R" nr="1">
<Var nr="2"/>
<Var nr="1"/>
</Pred>
<Pred kind="R" nr="3">
<Const nr="2" vid="3"/>
<Func kind="K" nr="1">
<Var nr="2"/>
<Const nr="2" vid="3"/>
</Func>
</Pred>
</And>
</Not>
</For>
</For>
</Not>
<ThesisExpansions/>
</Thesis>
<Set nr="3">
<Func kind="K" nr="1">
<Const nr="2" vid="3"/>
<Const nr="2" vid="3"/>
</Func>
<Typ kind="M" nr="2" vid="15">
<Cluster/>
<Cluster/>
</Typ>
</Set>
<DefPred nr="1" vid="8">
<ArgTypes>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
<Not>
<For vid="4">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<And>
<Pred kind="R" nr="1">
<Var nr="1"/>
<LocusVar nr="1"/>
</Pred>
<Pred kind="R" nr="3">
<Const nr="2" vid="3"/>
<Func kind="K" nr="1">
<Var nr="1"/>
<Const nr="2" vid="3"/>
</Func>
</Pred>
</And>
</Not>
</For>
</Not>
</DefPred>
<Proposition line="36" col="10" nr="6" vid="7">
<PrivPred nr="1">
<Func kind="K" nr="1">
<Const nr="2" vid="3"/>
<Const nr="2" vid="3"/>
</Func>
<Not>
<For vid="4">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<And>
<Pred kind="R" nr="1">
<Var nr="1"/>
<Func kind="K" nr="1">
<Const nr="2" vid="3"/>
<Const nr="2" vid="3"/>
</Func>
</Pred>
<Pred kind="R" nr="3">
<Const nr="2" vid="3"/>
<Func kind="K" nr="1">
<Var nr="1"/>
<Const nr="2" vid="3"/>
</Func>
</Pred>
</And>
</Not>
</For>
</Not>
</PrivPred>
</Proposition>
<By line="36" col="10">
<Ref nr="1" vid="9" line="36" col="14"/>
</By>
<Conclusion>
<Proposition line="37" col="24">
<Not>
<For vid="2">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<PrivPred nr="1">
<Var nr="1"/>
<Not>
<For vid="4">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<And>
<Pred kind="R" nr="1">
<Var nr="2"/>
<Var nr="1"/>
</Pred>
<Pred kind="R" nr="3">
<Const nr="2" vid="3"/>
<Func kind="K" nr="1">
<Var nr="2"/>
<Const nr="2" vid="3"/>
</Func>
</Pred>
</And>
</Not>
</For>
</Not>
</PrivPred>
</Not>
</For>
</Not>
</Proposition>
<From articlenr="0" nr="1" line="37" col="24">
<Ref nr="6" vid="7" line="37" col="31"/>
</From>
</Conclusion>
<Thesis>
<Verum/>
<ThesisExpansions/>
</Thesis>
<EndPosition line="38" col="3"/>
</Proof>
</JustifiedTheorem>

<JustifiedTheorem line="40" col="7">
<Proposition line="42" col="5">
<For vid="3">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Pred kind="V" nr="3">
<Func kind="K" nr="5">
<Var nr="1"/>
<Func kind="K" nr="2"/>
</Func>
</Pred>
</For>
</Proposition>
<Proof line="42" col="5">
<BlockThesis>
<For vid="3">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Pred kind="V" nr="3">
<Func kind="K" nr="5">
<Var nr="1"/>
<Func kind="K" nr="2"/>
</Func>
</Pred>
</For>
</BlockThesis>
<Let nr="2">
<Typ kind="M" nr="2" vid="3">
<Cluster/>
<Cluster/>
</Typ>
</Let>
<Thesis>
<Pred kind="V" nr="3">
<Func kind="K" nr="5">
<Const nr="2" vid="3"/>
<Func kind="K" nr="2"/>
</Func>
</Pred>
<ThesisExpansions/>
</Thesis>
<Conclusion>
<Proposition line="44" col="7">
<Pred kind="R" nr="3">
<Func kind="K" nr="5">
<Const nr="2" vid="3"/>
<Func kind="K" nr="2"/>
</Func>
<Func kind="K" nr="2"/>
</Pred>
</Proposition>
<Proof line="44" col="7">
<BlockThesis>
<Pred kind="R" nr="3">
<Func kind="K" nr="5">
<Const nr="2" vid="3"/>
<Func kind="K" nr="2"/>
</Func>
<Func kind="K" nr="2"/>
</Pred>
</BlockThesis>
<Let nr="3">
<Typ kind="M" nr="1" vid="2">
<Cluster/>
<Cluster/>
</Typ>
</Let>
<Thesis>
<Not>
<And>
<Pred kind="R" nr="2">
<Const nr="3" vid="2"/>
<Func kind="K" nr="5">
<Const nr="2" vid="3"/>
<Func kind="K" nr="2"/>
</Func>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Const nr="3" vid="2"/>
<Func kind="K" nr="2"/>
</Pred>
</Not>
</And>
</Not>
<ThesisExpansions>
<Pair x="2" y="1"/>
</ThesisExpansions>
</Thesis>
<Conclusion>
<Proposition line="46" col="18">
<Not>
<And>
<Pred kind="R" nr="2">
<Const nr="3" vid="2"/>
<Func kind="K" nr="5">
<Const nr="2" vid="3"/>
<Func kind="K" nr="2"/>
</Func>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Const nr="3" vid="2"/>
<Func kind="K" nr="2"/>
</Pred>
</Not>
</And>
</Not>
</Proposition>
<By line="46" col="18">
<Ref nr="3" vid="12" line="46" col="22"/>
<Ref nr="1" articlenr="1" kind="D" line="46" col="34"/>
</By>
</Conclusion>
<Thesis>
<Verum/>
<ThesisExpansions/>
</Thesis>
<EndPosition line="47" col="5"/>
</Proof>
</Conclusion>
<Thesis>
<Verum/>
<ThesisExpansions>
<Pair x="10" y="1"/>
</ThesisExpansions>
</Thesis>
<EndPosition line="48" col="3"/>
</Proof>
</JustifiedTheorem>

</Article>
