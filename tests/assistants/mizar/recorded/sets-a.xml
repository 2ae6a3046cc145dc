<?xml version="1.0"?>
<Article aid="SETS">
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
<Ident vid="5"/>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</Reservation>

<DefinitionBlock line="7" col="10">
<Let nr="1">
<Typ kind="M" nr="2" vid="3">
<Cluster/>
<Cluster/>
</Typ>
</Let>
<Definition kind="V" nr="1" vid="6" line="8" col="28">
<Constructor kind="V" nr="1" aid="SETS" relnr="1">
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
<Pattern kind="V" nr="1" aid="SETS" formatnr="7" constrkind="V" constrnr="1" relnr="1">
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
<Let nr="2">
<Typ kind="M" nr="2" vid="4">
<Cluster/>
<Cluster/>
</Typ>
</Let>
<Definition kind="R" nr="2" vid="7" line="10" col="25">
<JustifiedProperty>
<Reflexivity/>
<Proposition line="11" col="13">
<For vid="3">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<For vid="2">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="2"/>
<Var nr="1"/>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="2"/>
<Var nr="1"/>
</Pred>
</Not>
</And>
</Not>
</For>
</For>
</Proposition>
<By line="11" col="13"/>
</JustifiedProperty>
<Constructor kind="R" nr="1" aid="SETS" relnr="3">
<Properties propertyarg1="1" propertyarg2="2">
<Reflexivity/>
</Properties>
<ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
</Constructor>
<Pattern kind="R" nr="1" aid="SETS" formatnr="8" constrkind="R" constrnr="3" relnr="4">
<ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
<Visible>
<Int x="1"/>
<Int x="2"/>
</Visible>
</Pattern>
</Definition>
<Definition kind="K" nr="3" vid="8" line="12" col="32">
<Existence>
<Proposition line="13" col="11">
<Not>
<For vid="0">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<For vid="2">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<And>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="2"/>
<Var nr="1"/>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="2"/>
<Const nr="1" vid="3"/>
</Pred>
</Not>
<Not>
<Pred kind="R" nr="2">
<Var nr="2"/>
<Const nr="2" vid="4"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<And>
<Not>
<And>
<Not>
<Pred kind="R" nr="2">
<Var nr="2"/>
<Const nr="1" vid="3"/>
</Pred>
</Not>
<Not>
<Pred kind="R" nr="2">
<Var nr="2"/>
<Const nr="2" vid="4"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<Pred kind="R" nr="2">
<Var nr="2"/>
<Var nr="1"/>
</Pred>
</Not>
</And>
</Not>
</And>
</For>
</Not>
</For>
</Not>
</Proposition>
<By line="13" col="11"/>
</Existence>
<Uniqueness>
<Proposition line="13" col="23">
<For>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<For>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<And>
<For vid="2">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<And>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="3"/>
<Var nr="1"/>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="3"/>
<Const nr="1" vid="3"/>
</Pred>
</Not>
<Not>
<Pred kind="R" nr="2">
<Var nr="3"/>
<Const nr="2" vid="4"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<And>
<Not>
<And>
<Not>
<Pred kind="R" nr="2">
<Var nr="3"/>
<Const nr="1" vid="3"/>
</Pred>
</Not>
<Not>
<Pred kind="R" nr="2">
<Var nr="3"/>
<Const nr="2" vid="4"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<Pred kind="R" nr="2">
<Var nr="3"/>
<Var nr="1"/>
</Pred>
</Not>
</And>
</Not>
</And>
</For>
<For vid="2">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<And>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="3"/>
<Var nr="2"/>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="3"/>
<Const nr="1" vid="3"/>
</Pred>
</Not>
<Not>
<Pred kind="R" nr="2">
<Var nr="3"/>
<Const nr="2" vid="4"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<And>
<Not>
<And>
<Not>
<Pred kind="R" nr="2">
<Var nr="3"/>
<Const nr="1" vid="3"/>
</Pred>
</Not>
<Not>
<Pred kind="R" nr="2">
<Var nr="3"/>
<Const nr="2" vid="4"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<Pred kind="R" nr="2">
<Var nr="3"/>
<Var nr="2"/>
</Pred>
</Not>
</And>
</Not>
</And>
</For>
<Not>
<Pred kind="R" nr="1">
<Var nr="1"/>
<Var nr="2"/>
</Pred>
</Not>
</And>
</Not>
</For>
</For>
</Proposition>
<By line="13" col="23"/>
</Uniqueness>
<JustifiedProperty>
<Commutativity/>
<Proposition line="13" col="38">
<For>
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
<For vid="2">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<And>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="4"/>
<Var nr="1"/>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="4"/>
<Var nr="2"/>
</Pred>
</Not>
<Not>
<Pred kind="R" nr="2">
<Var nr="4"/>
<Var nr="3"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<And>
<Not>
<And>
<Not>
<Pred kind="R" nr="2">
<Var nr="4"/>
<Var nr="2"/>
</Pred>
</Not>
<Not>
<Pred kind="R" nr="2">
<Var nr="4"/>
<Var nr="3"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<Pred kind="R" nr="2">
<Var nr="4"/>
<Var nr="1"/>
</Pred>
</Not>
</And>
</Not>
</And>
</For>
<Not>
<For vid="2">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<And>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="4"/>
<Var nr="1"/>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="4"/>
<Var nr="3"/>
</Pred>
</Not>
<Not>
<Pred kind="R" nr="2">
<Var nr="4"/>
<Var nr="2"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<And>
<Not>
<And>
<Not>
<Pred kind="R" nr="2">
<Var nr="4"/>
<Var nr="3"/>
</Pred>
</Not>
<Not>
<Pred kind="R" nr="2">
<Var nr="4"/>
<Var nr="2"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<Pred kind="R" nr="2">
<Var nr="4"/>
<Var nr="1"/>
</Pred>
</Not>
</And>
</Not>
</And>
</For>
</Not>
</And>
</Not>
</For>
</For>
</For>
</Proposition>
<By line="13" col="38"/>
</JustifiedProperty>
<JustifiedProperty>
<Idempotence/>
<Proposition line="13" col="51">
<For vid="3">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<For vid="2">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<And>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="2"/>
<Var nr="1"/>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="2"/>
<Var nr="1"/>
</Pred>
</Not>
<Not>
<Pred kind="R" nr="2">
<Var nr="2"/>
<Var nr="1"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<And>
<Not>
<And>
<Not>
<Pred kind="R" nr="2">
<Var nr="2"/>
<Var nr="1"/>
</Pred>
</Not>
<Not>
<Pred kind="R" nr="2">
<Var nr="2"/>
<Var nr="1"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<Pred kind="R" nr="2">
<Var nr="2"/>
<Var nr="1"/>
</Pred>
</Not>
</And>
</Not>
</And>
</For>
</For>
</Proposition>
<By line="13" col="51"/>
</JustifiedProperty>
<Constructor kind="K" nr="1" aid="SETS" relnr="1">
<Properties propertyarg1="1" propertyarg2="2">
<Commutativity/>
<Idempotence/>
</Properties>
<ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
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
<Pattern kind="K" nr="1" aid="SETS" formatnr="9" constrkind="K" constrnr="1" relnr="1">
<ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
<Visible>
<Int x="1"/>
<Int x="2"/>
</Visible>
</Pattern>
</Definition>
<EndPosition line="14" col="3"/>
</DefinitionBlock>
<Definiens constrkind="V" constrnr="1" aid="SETS" defnr="1" vid="6" relnr="1">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Essentials>
<Int x="1"/>
</Essentials>
<DefMeaning kind="m">
<For vid="2">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<Pred kind="R" nr="2">
<Var nr="1"/>
<LocusVar nr="1"/>
</Pred>
</Not>
</For>
</DefMeaning>
</Definiens>
<Definiens constrkind="R" constrnr="3" aid="SETS" defnr="2" vid="7" relnr="2">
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
<DefMeaning kind="m">
<For vid="2">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="1"/>
<LocusVar nr="1"/>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="1"/>
<LocusVar nr="2"/>
</Pred>
</Not>
</And>
</Not>
</For>
</DefMeaning>
</Definiens>
<Definiens constrkind="K" constrnr="1" aid="SETS" defnr="3" vid="8" relnr="3">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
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
<Int x="3"/>
</Essentials>
<DefMeaning kind="m">
<For vid="2">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<And>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="1"/>
<LocusVar nr="3"/>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="1"/>
<LocusVar nr="1"/>
</Pred>
</Not>
<Not>
<Pred kind="R" nr="2">
<Var nr="1"/>
<LocusVar nr="2"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<And>
<Not>
<And>
<Not>
<Pred kind="R" nr="2">
<Var nr="1"/>
<LocusVar nr="1"/>
</Pred>
</Not>
<Not>
<Pred kind="R" nr="2">
<Var nr="1"/>
<LocusVar nr="2"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<Pred kind="R" nr="2">
<Var nr="1"/>
<LocusVar nr="3"/>
</Pred>
</Not>
</And>
</Not>
</And>
</For>
</DefMeaning>
</Definiens>
<DefTheorem constrkind="V" constrnr="1">
<Proposition line="14" col="3" nr="1" vid="6">
<For vid="3">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<And>
<Not>
<And>
<Pred kind="V" nr="1">
<Var nr="1"/>
</Pred>
<Not>
<For vid="2">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<Pred kind="R" nr="2">
<Var nr="2"/>
<Var nr="1"/>
</Pred>
</Not>
</For>
</Not>
</And>
</Not>
<Not>
<And>
<For vid="2">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<Pred kind="R" nr="2">
<Var nr="2"/>
<Var nr="1"/>
</Pred>
</Not>
</For>
<Not>
<Pred kind="V" nr="1">
<Var nr="1"/>
</Pred>
</Not>
</And>
</Not>
</And>
</For>
</Proposition>
</DefTheorem>
<DefTheorem constrkind="R" constrnr="3">
<Proposition line="14" col="3" nr="2" vid="7">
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
<And>
<Not>
<And>
<Pred kind="R" nr="3">
<Var nr="1"/>
<Var nr="2"/>
</Pred>
<Not>
<For vid="2">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="3"/>
<Var nr="1"/>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="3"/>
<Var nr="2"/>
</Pred>
</Not>
</And>
</Not>
</For>
</Not>
</And>
</Not>
<Not>
<And>
<For vid="2">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="3"/>
<Var nr="1"/>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="3"/>
<Var nr="2"/>
</Pred>
</Not>
</And>
</Not>
</For>
<Not>
<Pred kind="R" nr="3">
<Var nr="1"/>
<Var nr="2"/>
</Pred>
</Not>
</And>
</Not>
</And>
</For>
</For>
</Proposition>
</DefTheorem>
<DefTheorem constrkind="K" constrnr="1">
<Proposition line="14" col="3" nr="3" vid="8">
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
<For>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<And>
<Not>
<And>
<Pred kind="R" nr="1">
<Var nr="3"/>
<Func kind="K" nr="1">
<Var nr="1"/>
<Var nr="2"/>
</Func>
</Pred>
<Not>
<For vid="2">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<And>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="4"/>
<Var nr="3"/>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="4"/>
<Var nr="1"/>
</Pred>
</Not>
<Not>
<Pred kind="R" nr="2">
<Var nr="4"/>
<Var nr="2"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<And>
<Not>
<And>
<Not>
<Pred kind="R" nr="2">
<Var nr="4"/>
<Var nr="1"/>
</Pred>
</Not>
<Not>
<Pred kind="R" nr="2">
<Var nr="4"/>
<Var nr="2"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<Pred kind="R" nr="2">
<Var nr="4"/>
<Var nr="3"/>
</Pred>
</Not>
</And>
</Not>
</And>
</For>
</Not>
</And>
</Not>
<Not>
<And>
<For vid="2">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<And>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="4"/>
<Var nr="3"/>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="4"/>
<Var nr="1"/>
</Pred>
</Not>
<Not>
<Pred kind="R" nr="2">
<Var nr="4"/>
<Var nr="2"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<And>
<Not>
<And>
<Not>
<Pred kind="R" nr="2">
<Var nr="4"/>
<Var nr="1"/>
</Pred>
</Not>
<Not>
<Pred kind="R" nr="2">
<Var nr="4"/>
<Var nr="2"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<Pred kind="R" nr="2">
<Var nr="4"/>
<Var nr="3"/>
</Pred>
</Not>
</And>
</Not>
</And>
</For>
<Not>
<Pred kind="R" nr="1">
<Var nr="3"/>
<Func kind="K" nr="1">
<Var nr="1"/>
<Var nr="2"/>
</Func>
</Pred>
</Not>
</And>
</Not>
</And>
</For>
</For>
</For>
</Proposition>
</DefTheorem>

<JustifiedTheorem line="16" col="7">
<Proposition line="18" col="5" nr="4" vid="9">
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
<Var nr="1"/>
<Var nr="2"/>
</Func>
</Pred>
</For>
</For>
</Proposition>
<Proof nr="4" vid="9" line="18" col="5">
<BlockThesis>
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
<Var nr="1"/>
<Var nr="2"/>
</Func>
</Pred>
</For>
</For>
</BlockThesis>
<Let nr="1">
<Typ kind="M" nr="2" vid="3">
<Cluster/>
<Cluster/>
</Typ>
</Let>
<Thesis>
<For vid="4">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Pred kind="R" nr="3">
<Const nr="1" vid="3"/>
<Func kind="K" nr="1">
<Const nr="1" vid="3"/>
<Var nr="1"/>
</Func>
</Pred>
</For>
<ThesisExpansions/>
</Thesis>
<Let nr="2">
<Typ kind="M" nr="2" vid="4">
<Cluster/>
<Cluster/>
</Typ>
</Let>
<Thesis>
<Pred kind="R" nr="3">
<Const nr="1" vid="3"/>
<Func kind="K" nr="1">
<Const nr="1" vid="3"/>
<Const nr="2" vid="4"/>
</Func>
</Pred>
<ThesisExpansions/>
</Thesis>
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
<Const nr="1" vid="3"/>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Const nr="3" vid="2"/>
<Func kind="K" nr="1">
<Const nr="1" vid="3"/>
<Const nr="2" vid="4"/>
</Func>
</Pred>
</Not>
</And>
</Not>
<ThesisExpansions>
<Pair x="2" y="1"/>
</ThesisExpansions>
</Thesis>
<Assume>
<Proposition line="20" col="10">
<Pred kind="R" nr="2">
<Const nr="3" vid="2"/>
<Const nr="1" vid="3"/>
</Pred>
</Proposition>
</Assume>
<Thesis>
<Pred kind="R" nr="2">
<Const nr="3" vid="2"/>
<Func kind="K" nr="1">
<Const nr="1" vid="3"/>
<Const nr="2" vid="4"/>
</Func>
</Pred>
<ThesisExpansions/>
</Thesis>
<Conclusion>
<Proposition line="22" col="17">
<Pred kind="R" nr="2">
<Const nr="3" vid="2"/>
<Func kind="K" nr="1">
<Const nr="1" vid="3"/>
<Const nr="2" vid="4"/>
</Func>
</Pred>
</Proposition>
<By linked="true" line="22" col="17">
<Ref nr="3" vid="8" line="22" col="22"/>
</By>
</Conclusion>
<Thesis>
<Verum/>
<ThesisExpansions/>
</Thesis>
<EndPosition line="23" col="3"/>
</Proof>
</JustifiedTheorem>

<RegistrationBlock line="25" col="12">
<Registration>
<RCluster aid="SETS" nr="1">
<ArgTypes/>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Cluster>
<Adjective nr="1"/>
</Cluster>
<Cluster>
<Adjective nr="1"/>
</Cluster>
</RCluster>
<Existence>
<Proposition line="26" col="33">
<Not>
<For>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<Pred kind="V" nr="1">
<Var nr="1"/>
</Pred>
</Not>
</For>
</Not>
</Proposition>
<By line="26" col="33"/>
</Existence>
</Registration>
<Registration>
<RCluster aid="SETS" nr="2">
<ArgTypes/>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Cluster>
<Adjective nr="1" value="false"/>
</Cluster>
<Cluster>
<Adjective nr="1" value="false"/>
</Cluster>
</RCluster>
<Existence>
<Proposition line="27" col="37">
<Not>
<For>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Pred kind="V" nr="1">
<Var nr="1"/>
</Pred>
</For>
</Not>
</Proposition>
<By line="27" col="37"/>
</Existence>
</Registration>
<EndPosition line="28" col="3"/>
</RegistrationBlock>

<JustifiedTheorem line="28" col="3">
<Proposition line="28" col="3">
<Verum/>
</Proposition>
<SkippedProof/>
</JustifiedTheorem>

<Proposition line="32" col="38" nr="5" vid="10">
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
<For vid="5">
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
<Pred kind="R" nr="3">
<Var nr="2"/>
<Var nr="3"/>
</Pred>
<Not>
<Pred kind="R" nr="3">
<Var nr="1"/>
<Var nr="3"/>
</Pred>
</Not>
</And>
</Not>
</For>
</For>
</For>
</Proposition>
<By line="32" col="38">
<Ref nr="2" vid="7" line="32" col="43"/>
</By>

<JustifiedTheorem line="34" col="7">
<Proposition line="36" col="5">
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
<For vid="5">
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
<Proof line="36" col="5">
<BlockThesis>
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
<For vid="5">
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
<Typ kind="M" nr="2" vid="3">
<Cluster/>
<Cluster/>
</Typ>
</Let>
<Thesis>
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
<Not>
<And>
<Pred kind="R" nr="3">
<Const nr="1" vid="3"/>
<Var nr="1"/>
</Pred>
<Not>
<Pred kind="R" nr="3">
<Const nr="1" vid="3"/>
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
<Not>
<And>
<Pred kind="R" nr="3">
<Const nr="1" vid="3"/>
<Const nr="2" vid="4"/>
</Pred>
<Not>
<Pred kind="R" nr="3">
<Const nr="1" vid="3"/>
<Func kind="K" nr="1">
<Const nr="2" vid="4"/>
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
<Typ kind="M" nr="2" vid="5">
<Cluster/>
<Cluster/>
</Typ>
</Let>
<Thesis>
<Not>
<And>
<Pred kind="R" nr="3">
<Const nr="1" vid="3"/>
<Const nr="2" vid="4"/>
</Pred>
<Not>
<Pred kind="R" nr="3">
<Const nr="1" vid="3"/>
<Func kind="K" nr="1">
<Const nr="2" vid="4"/>
<Const nr="3" vid="5"/>
</Func>
</Pred>
</Not>
</And>
</Not>
<ThesisExpansions/>
</Thesis>
<Proposition line="37" col="20" nr="6" vid="6">
<Pred kind="R" nr="3">
<Const nr="2" vid="4"/>
<Func kind="K" nr="1">
<Const nr="2" vid="4"/>
<Const nr="3" vid="5"/>
</Func>
</Pred>
</Proposition>
<By line="37" col="20">
<Ref nr="4" vid="9" line="37" col="24"/>
</By>
<Conclusion>
<Proposition line="38" col="16">
<Not>
<And>
<Pred kind="R" nr="3">
<Const nr="1" vid="3"/>
<Const nr="2" vid="4"/>
</Pred>
<Not>
<Pred kind="R" nr="3">
<Const nr="1" vid="3"/>
<Func kind="K" nr="1">
<Const nr="2" vid="4"/>
<Const nr="3" vid="5"/>
</Func>
</Pred>
</Not>
</And>
</Not>
</Proposition>
<By line="38" col="16">
<Ref nr="6" vid="6" line="38" col="21"/>
<Ref nr="5" vid="10" line="38" col="26"/>
</By>
</Conclusion>
<Thesis>
<Verum/>
<ThesisExpansions/>
</Thesis>
<EndPosition line="39" col="3"/>
</Proof>
</JustifiedTheorem>

<DefinitionBlock line="41" col="10">
<Definition kind="K" nr="0" vid="0" line="42" col="32">
<Coherence>
<Proposition line="42" col="52">
<Is>
<Choice>
<Typ kind="M" nr="2">
<Cluster>
<Adjective nr="1"/>
</Cluster>
<Cluster>
<Adjective nr="1"/>
</Cluster>
</Typ>
</Choice>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</Is>
</Proposition>
<By line="42" col="52"/>
</Coherence>
<Constructor kind="K" nr="2" aid="SETS" relnr="2">
<ArgTypes/>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</Constructor>
<Pattern kind="K" nr="2" aid="SETS" formatnr="10" constrkind="K" constrnr="2" relnr="2">
<ArgTypes/>
<Visible/>
</Pattern>
</Definition>
<Let nr="1">
<Typ kind="M" nr="2" vid="3">
<Cluster/>
<Cluster/>
</Typ>
</Let>
<Definition kind="K" nr="0" vid="0" line="44" col="31">
<Existence>
<Proposition line="44" col="69">
<Not>
<For vid="0">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<For vid="4">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<And>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="2"/>
<Var nr="1"/>
</Pred>
<Not>
<Pred kind="R" nr="3">
<Var nr="2"/>
<Const nr="1" vid="3"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<And>
<Pred kind="R" nr="3">
<Var nr="2"/>
<Const nr="1" vid="3"/>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="2"/>
<Var nr="1"/>
</Pred>
</Not>
</And>
</Not>
</And>
</For>
</Not>
</For>
</Not>
</Proposition>
<By line="44" col="69"/>
</Existence>
<Uniqueness>
<Proposition line="44" col="81">
<For>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<For>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<And>
<For vid="4">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<And>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="3"/>
<Var nr="1"/>
</Pred>
<Not>
<Pred kind="R" nr="3">
<Var nr="3"/>
<Const nr="1" vid="3"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<And>
<Pred kind="R" nr="3">
<Var nr="3"/>
<Const nr="1" vid="3"/>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="3"/>
<Var nr="1"/>
</Pred>
</Not>
</And>
</Not>
</And>
</For>
<For vid="4">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<And>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="3"/>
<Var nr="2"/>
</Pred>
<Not>
<Pred kind="R" nr="3">
<Var nr="3"/>
<Const nr="1" vid="3"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<And>
<Pred kind="R" nr="3">
<Var nr="3"/>
<Const nr="1" vid="3"/>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="3"/>
<Var nr="2"/>
</Pred>
</Not>
</And>
</Not>
</And>
</For>
<Not>
<Pred kind="R" nr="1">
<Var nr="1"/>
<Var nr="2"/>
</Pred>
</Not>
</And>
</Not>
</For>
</For>
</Proposition>
<By line="44" col="81"/>
</Uniqueness>
<Constructor kind="K" nr="3" aid="SETS" relnr="3">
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
<Pattern kind="K" nr="3" aid="SETS" formatnr="11" constrkind="K" constrnr="3" relnr="3">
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
<Definition kind="M" nr="0" vid="0" line="45" col="34">
<Existence>
<Proposition line="46" col="11">
<And>
<Not>
<And>
<Not>
<Pred kind="V" nr="1">
<Const nr="1" vid="3"/>
</Pred>
</Not>
<For vid="0">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Const nr="1" vid="3"/>
</Pred>
</Not>
</For>
</And>
</Not>
<Not>
<And>
<Pred kind="V" nr="1">
<Const nr="1" vid="3"/>
</Pred>
<For vid="0">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<Pred kind="V" nr="1">
<Var nr="1"/>
</Pred>
</Not>
</For>
</And>
</Not>
</And>
</Proposition>
<By line="46" col="11"/>
</Existence>
<Consistency>
<Proposition line="46" col="24">
<For>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Verum/>
</For>
</Proposition>
<By line="46" col="24"/>
</Consistency>
<JustifiedProperty>
<Sethood/>
<Proposition line="46" col="33">
<Not>
<And>
<Not>
<And>
<Not>
<Pred kind="V" nr="1">
<Const nr="1" vid="3"/>
</Pred>
</Not>
<Not>
<For vid="0">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<For>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="2"/>
<Const nr="1" vid="3"/>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="2"/>
<Var nr="1"/>
</Pred>
</Not>
</And>
</Not>
</For>
</Not>
</For>
</Not>
</And>
</Not>
<Not>
<And>
<Pred kind="V" nr="1">
<Const nr="1" vid="3"/>
</Pred>
<Not>
<For vid="0">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<For>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<And>
<Pred kind="V" nr="1">
<Var nr="2"/>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="2"/>
<Var nr="1"/>
</Pred>
</Not>
</And>
</Not>
</For>
</Not>
</For>
</Not>
</And>
</Not>
</And>
</Not>
</Proposition>
<By line="46" col="33"/>
</JustifiedProperty>
<Constructor kind="M" nr="1" aid="SETS" relnr="3">
<Properties propertyarg1="0" propertyarg2="0">
<Sethood/>
</Properties>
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
<Pattern kind="M" nr="1" aid="SETS" formatnr="12" constrkind="M" constrnr="3" relnr="3">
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
<Definition kind="V" nr="0" vid="0" line="47" col="27">
<Constructor kind="V" nr="2" aid="SETS" relnr="2">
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
<Pattern kind="V" nr="2" aid="SETS" formatnr="13" constrkind="V" constrnr="2" relnr="2">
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
<EndPosition line="48" col="3"/>
</DefinitionBlock>
<Definiens constrkind="K" constrnr="2" aid="SETS" defnr="4" relnr="4">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Essentials>
<Int x="1"/>
</Essentials>
<DefMeaning kind="e">
<Choice>
<Typ kind="M" nr="2">
<Cluster>
<Adjective nr="1"/>
</Cluster>
<Cluster>
<Adjective nr="1"/>
</Cluster>
</Typ>
</Choice>
</DefMeaning>
</Definiens>
<Definiens constrkind="K" constrnr="3" aid="SETS" defnr="5" relnr="5">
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
<DefMeaning kind="m">
<For vid="4">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<And>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="1"/>
<LocusVar nr="2"/>
</Pred>
<Not>
<Pred kind="R" nr="3">
<Var nr="1"/>
<LocusVar nr="1"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<And>
<Pred kind="R" nr="3">
<Var nr="1"/>
<LocusVar nr="1"/>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="1"/>
<LocusVar nr="2"/>
</Pred>
</Not>
</And>
</Not>
</And>
</For>
</DefMeaning>
</Definiens>
<Definiens constrkind="M" constrnr="3" aid="SETS" defnr="6" relnr="6">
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
<DefMeaning kind="m">
<PartialDef>
<Pred kind="R" nr="2">
<LocusVar nr="2"/>
<LocusVar nr="1"/>
</Pred>
<Not>
<Pred kind="V" nr="1">
<LocusVar nr="1"/>
</Pred>
</Not>
</PartialDef>
<Pred kind="V" nr="1">
<LocusVar nr="2"/>
</Pred>
</DefMeaning>
</Definiens>
<Definiens constrkind="V" constrnr="2" aid="SETS" defnr="7" relnr="7">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Essentials>
<Int x="1"/>
</Essentials>
<DefMeaning kind="m">
<Not>
<For vid="2">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<For vid="11">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<And>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="2"/>
<LocusVar nr="1"/>
</Pred>
<Not>
<Pred kind="R" nr="1">
<Var nr="2"/>
<Var nr="1"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<And>
<Pred kind="R" nr="1">
<Var nr="2"/>
<Var nr="1"/>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="2"/>
<LocusVar nr="1"/>
</Pred>
</Not>
</And>
</Not>
</And>
</For>
</Not>
</For>
</Not>
</DefMeaning>
</Definiens>
<DefTheorem constrkind="K" constrnr="2">
<Proposition line="48" col="3">
<Pred kind="R" nr="1">
<Func kind="K" nr="2"/>
<Choice>
<Typ kind="M" nr="2">
<Cluster>
<Adjective nr="1"/>
</Cluster>
<Cluster>
<Adjective nr="1"/>
</Cluster>
</Typ>
</Choice>
</Pred>
</Proposition>
</DefTheorem>
<DefTheorem constrkind="K" constrnr="3">
<Proposition line="48" col="3">
<For vid="3">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<For>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<And>
<Not>
<And>
<Pred kind="R" nr="1">
<Var nr="2"/>
<Func kind="K" nr="3">
<Var nr="1"/>
</Func>
</Pred>
<Not>
<For vid="4">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<And>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="3"/>
<Var nr="2"/>
</Pred>
<Not>
<Pred kind="R" nr="3">
<Var nr="3"/>
<Var nr="1"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<And>
<Pred kind="R" nr="3">
<Var nr="3"/>
<Var nr="1"/>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="3"/>
<Var nr="2"/>
</Pred>
</Not>
</And>
</Not>
</And>
</For>
</Not>
</And>
</Not>
<Not>
<And>
<For vid="4">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<And>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="3"/>
<Var nr="2"/>
</Pred>
<Not>
<Pred kind="R" nr="3">
<Var nr="3"/>
<Var nr="1"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<And>
<Pred kind="R" nr="3">
<Var nr="3"/>
<Var nr="1"/>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="3"/>
<Var nr="2"/>
</Pred>
</Not>
</And>
</Not>
</And>
</For>
<Not>
<Pred kind="R" nr="1">
<Var nr="2"/>
<Func kind="K" nr="3">
<Var nr="1"/>
</Func>
</Pred>
</Not>
</And>
</Not>
</And>
</For>
</For>
</Proposition>
</DefTheorem>
<DefTheorem constrkind="M" constrnr="3">
<Proposition line="48" col="3">
<For vid="3">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<For>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<And>
<Not>
<And>
<Not>
<Pred kind="V" nr="1">
<Var nr="1"/>
</Pred>
</Not>
<Not>
<And>
<Not>
<And>
<Is>
<Var nr="2"/>
<Typ kind="M" nr="3">
<Cluster/>
<Cluster/>
<Var nr="1"/>
</Typ>
</Is>
<Not>
<Pred kind="R" nr="2">
<Var nr="2"/>
<Var nr="1"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="2"/>
<Var nr="1"/>
</Pred>
<Not>
<Is>
<Var nr="2"/>
<Typ kind="M" nr="3">
<Cluster/>
<Cluster/>
<Var nr="1"/>
</Typ>
</Is>
</Not>
</And>
</Not>
</And>
</Not>
</And>
</Not>
<Not>
<And>
<Pred kind="V" nr="1">
<Var nr="1"/>
</Pred>
<Not>
<And>
<Not>
<And>
<Is>
<Var nr="2"/>
<Typ kind="M" nr="3">
<Cluster/>
<Cluster/>
<Var nr="1"/>
</Typ>
</Is>
<Not>
<Pred kind="V" nr="1">
<Var nr="2"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<And>
<Pred kind="V" nr="1">
<Var nr="2"/>
</Pred>
<Not>
<Is>
<Var nr="2"/>
<Typ kind="M" nr="3">
<Cluster/>
<Cluster/>
<Var nr="1"/>
</Typ>
</Is>
</Not>
</And>
</Not>
</And>
</Not>
</And>
</Not>
</And>
</For>
</For>
</Proposition>
</DefTheorem>
<DefTheorem constrkind="V" constrnr="2">
<Proposition line="48" col="3">
<For vid="3">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<And>
<Not>
<And>
<Pred kind="V" nr="2">
<Var nr="1"/>
</Pred>
<For vid="2">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<For vid="11">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<And>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="3"/>
<Var nr="1"/>
</Pred>
<Not>
<Pred kind="R" nr="1">
<Var nr="3"/>
<Var nr="2"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<And>
<Pred kind="R" nr="1">
<Var nr="3"/>
<Var nr="2"/>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="3"/>
<Var nr="1"/>
</Pred>
</Not>
</And>
</Not>
</And>
</For>
</Not>
</For>
</And>
</Not>
<Not>
<And>
<Not>
<For vid="2">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<For vid="11">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<And>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="3"/>
<Var nr="1"/>
</Pred>
<Not>
<Pred kind="R" nr="1">
<Var nr="3"/>
<Var nr="2"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<And>
<Pred kind="R" nr="1">
<Var nr="3"/>
<Var nr="2"/>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="3"/>
<Var nr="1"/>
</Pred>
</Not>
</And>
</Not>
</And>
</For>
</Not>
</For>
</Not>
<Not>
<Pred kind="V" nr="2">
<Var nr="1"/>
</Pred>
</Not>
</And>
</Not>
</And>
</For>
</Proposition>
</DefTheorem>

<DefinitionBlock line="50" col="10">
<Let nr="1">
<Typ kind="M" nr="2" vid="3">
<Cluster/>
<Cluster/>
</Typ>
</Let>
<Let nr="2">
<Typ kind="M" nr="2" vid="4">
<Cluster/>
<Cluster/>
</Typ>
</Let>
<Definition kind="K" nr="0" vid="0" line="51" col="30">
<Coherence>
<Proposition line="51" col="46">
<Is>
<Func kind="K" nr="1">
<Const nr="2" vid="4"/>
<Const nr="1" vid="3"/>
</Func>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</Is>
</Proposition>
<By line="51" col="46"/>
</Coherence>
<Constructor kind="K" nr="4" aid="SETS" relnr="4">
<ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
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
<Pattern kind="K" nr="4" aid="SETS" formatnr="14" constrkind="K" constrnr="4" relnr="4">
<ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
<Visible>
<Int x="1"/>
<Int x="2"/>
</Visible>
</Pattern>
</Definition>
<Definition kind="K" nr="0" vid="0" line="52" col="30">
<Coherence>
<Proposition line="52" col="77">
<Is>
<Fraenkel>
<Typ kind="M" nr="3" vid="11">
<Cluster/>
<Cluster/>
<Const nr="2" vid="4"/>
</Typ>
<Var nr="1"/>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Const nr="1" vid="3"/>
</Pred>
</Fraenkel>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</Is>
</Proposition>
<By line="52" col="77"/>
</Coherence>
<Constructor kind="K" nr="5" aid="SETS" relnr="5">
<ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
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
<Pattern kind="K" nr="5" aid="SETS" formatnr="15" constrkind="K" constrnr="5" relnr="5">
<ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
<Visible>
<Int x="1"/>
<Int x="2"/>
</Visible>
</Pattern>
</Definition>
<EndPosition line="53" col="3"/>
</DefinitionBlock>
<Definiens constrkind="K" constrnr="4" aid="SETS" defnr="8" relnr="8">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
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
<Int x="3"/>
</Essentials>
<DefMeaning kind="e">
<Func kind="K" nr="1">
<LocusVar nr="2"/>
<LocusVar nr="1"/>
</Func>
</DefMeaning>
</Definiens>
<Definiens constrkind="K" constrnr="5" aid="SETS" defnr="9" relnr="9">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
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
<Int x="3"/>
</Essentials>
<DefMeaning kind="e">
<Fraenkel>
<Typ kind="M" nr="3" vid="11">
<Cluster/>
<Cluster/>
<LocusVar nr="2"/>
</Typ>
<Var nr="1"/>
<Pred kind="R" nr="2">
<Var nr="1"/>
<LocusVar nr="1"/>
</Pred>
</Fraenkel>
</DefMeaning>
</Definiens>
<DefTheorem constrkind="K" constrnr="4">
<Proposition line="53" col="3">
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
<Pred kind="R" nr="1">
<Func kind="K" nr="4">
<Var nr="1"/>
<Var nr="2"/>
</Func>
<Func kind="K" nr="1">
<Var nr="2"/>
<Var nr="1"/>
</Func>
</Pred>
</For>
</For>
</Proposition>
</DefTheorem>
<DefTheorem constrkind="K" constrnr="5">
<Proposition line="53" col="3">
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
<Pred kind="R" nr="1">
<Func kind="K" nr="5">
<Var nr="1"/>
<Var nr="2"/>
</Func>
<Fraenkel>
<Typ kind="M" nr="3" vid="11">
<Cluster/>
<Cluster/>
<Var nr="2"/>
</Typ>
<Var nr="3"/>
<Pred kind="R" nr="2">
<Var nr="3"/>
<Var nr="1"/>
</Pred>
</Fraenkel>
</Pred>
</For>
</For>
</Proposition>
</DefTheorem>

<DefinitionBlock line="55" col="10">
<Let nr="1">
<Typ kind="M" nr="2" vid="3">
<Cluster/>
<Cluster/>
</Typ>
</Let>
<Definition kind="M" expandable="true">
<Pattern kind="M" nr="2" aid="SETS" formatnr="16" constrkind="M" constrnr="0" relnr="4">
<ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
<Visible>
<Int x="1"/>
</Visible>
<Expansion>
<Typ kind="M" nr="3">
<Cluster/>
<Cluster/>
<Func kind="K" nr="3">
<LocusVar nr="1"/>
</Func>
</Typ>
</Expansion>
</Pattern>
</Definition>
<EndPosition line="57" col="3"/>
</DefinitionBlock>

<RegistrationBlock line="59" col="12">
<Registration>
<CCluster aid="SETS" nr="1">
<ArgTypes/>
<Cluster>
<Adjective nr="2"/>
</Cluster>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Cluster>
<Adjective nr="1" value="false"/>
</Cluster>
<Cluster>
<Adjective nr="1" value="false"/>
</Cluster>
</CCluster>
<Coherence>
<Proposition line="60" col="47">
<For>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<And>
<Pred kind="V" nr="2">
<Var nr="1"/>
</Pred>
<Pred kind="V" nr="1">
<Var nr="1"/>
</Pred>
</And>
</Not>
</For>
</Proposition>
<By line="60" col="47"/>
</Coherence>
</Registration>
<Let nr="1">
<Typ kind="M" nr="2" vid="3">
<Cluster/>
<Cluster/>
</Typ>
</Let>
<Registration>
<FCluster aid="SETS" nr="1">
<ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
<Func kind="K" nr="5">
<LocusVar nr="1"/>
<Func kind="K" nr="2"/>
</Func>
<Cluster>
<Adjective nr="1"/>
</Cluster>
<Cluster>
<Adjective nr="1"/>
</Cluster>
</FCluster>
<Coherence>
<Proposition line="62" col="42">
<Pred kind="V" nr="1">
<Func kind="K" nr="5">
<Const nr="1" vid="3"/>
<Func kind="K" nr="2"/>
</Func>
</Pred>
</Proposition>
<By line="62" col="42"/>
</Coherence>
</Registration>
<Registration>
<FCluster aid="SETS" nr="2">
<ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
<Func kind="K" nr="1">
<Func kind="K" nr="2"/>
<LocusVar nr="1"/>
</Func>
<Cluster>
<Adjective nr="1" value="false"/>
<Adjective nr="2"/>
</Cluster>
<Cluster>
<Adjective nr="1" value="false"/>
<Adjective nr="2"/>
</Cluster>
<Typ kind="M" nr="2">
<Cluster>
<Adjective nr="1" value="false"/>
</Cluster>
<Cluster>
<Adjective nr="1" value="false"/>
</Cluster>
</Typ>
</FCluster>
<Coherence>
<Proposition line="63" col="60">
<For>
<Typ kind="M" nr="2">
<Cluster>
<Adjective nr="1" value="false"/>
</Cluster>
<Cluster>
<Adjective nr="1" value="false"/>
</Cluster>
</Typ>
<Not>
<And>
<Pred kind="R" nr="1">
<Var nr="1"/>
<Func kind="K" nr="1">
<Func kind="K" nr="2"/>
<Const nr="1" vid="3"/>
</Func>
</Pred>
<Not>
<Pred kind="V" nr="2">
<Var nr="1"/>
</Pred>
</Not>
</And>
</Not>
</For>
</Proposition>
<By line="63" col="60"/>
</Coherence>
</Registration>
<ReductionRegistration>
<Reduction aid="SETS" nr="1">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Func kind="K" nr="1">
<LocusVar nr="1"/>
<Func kind="K" nr="2"/>
</Func>
<LocusVar nr="1"/>
</Reduction>
<Reducibility>
<Proposition line="0" col="0">
<Pred kind="R" nr="1">
<Func kind="K" nr="1">
<Const nr="1" vid="3"/>
<Func kind="K" nr="2"/>
</Func>
<Const nr="1" vid="3"/>
</Pred>
</Proposition>
<By line="64" col="40"/>
</Reducibility>
</ReductionRegistration>
<Let nr="2">
<Typ kind="M" nr="2" vid="4">
<Cluster/>
<Cluster/>
</Typ>
</Let>
<IdentifyRegistration>
<Identify aid="SETS" nr="1" constrkind="K">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Func kind="K" nr="4">
<LocusVar nr="1"/>
<LocusVar nr="2"/>
</Func>
<Func kind="K" nr="1">
<LocusVar nr="1"/>
<LocusVar nr="2"/>
</Func>
<EqArgs/>
</Identify>
<Compatibility>
<Proposition line="66" col="45">
<Pred kind="R" nr="1">
<Func kind="K" nr="4">
<Const nr="1" vid="3"/>
<Const nr="2" vid="4"/>
</Func>
<Func kind="K" nr="1">
<Const nr="1" vid="3"/>
<Const nr="2" vid="4"/>
</Func>
</Pred>
</Proposition>
<By line="66" col="45"/>
</Compatibility>
</IdentifyRegistration>
<EndPosition line="67" col="3"/>
</RegistrationBlock>

<DefinitionBlock line="69" col="10">
<Let nr="1">
<Typ kind="M" nr="2" vid="3">
<Cluster/>
<Cluster/>
</Typ>
</Let>
<Let nr="2">
<Typ kind="M" nr="3" vid="12">
<Cluster/>
<Cluster/>
<Func kind="K" nr="3">
<Const nr="1" vid="3"/>
</Func>
</Typ>
<Typ kind="M" nr="3" vid="13">
<Cluster/>
<Cluster/>
<Func kind="K" nr="3">
<Const nr="1" vid="3"/>
</Func>
</Typ>
</Let>
<Definition kind="K" redefinition="true">
<Coherence>
<Proposition line="70" col="46">
<Is>
<Func kind="K" nr="1">
<Const nr="2" vid="12"/>
<Const nr="3" vid="13"/>
</Func>
<Typ kind="M" nr="3">
<Cluster/>
<Cluster/>
<Func kind="K" nr="3">
<Const nr="1" vid="3"/>
</Func>
</Typ>
</Is>
</Proposition>
<By line="70" col="46"/>
</Coherence>
<Constructor kind="K" nr="6" aid="SETS" relnr="6" redefnr="1" superfluous="1">
<Properties propertyarg1="2" propertyarg2="3">
<Commutativity/>
<Idempotence/>
</Properties>
<ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="M" nr="3">
<Cluster/>
<Cluster/>
<Func kind="K" nr="3">
<LocusVar nr="1"/>
</Func>
</Typ>
<Typ kind="M" nr="3">
<Cluster/>
<Cluster/>
<Func kind="K" nr="3">
<LocusVar nr="1"/>
</Func>
</Typ>
</ArgTypes>
<Typ kind="M" nr="3">
<Cluster/>
<Cluster/>
<Func kind="K" nr="3">
<LocusVar nr="1"/>
</Func>
</Typ>
</Constructor>
<Pattern kind="K" nr="6" aid="SETS" formatnr="9" constrkind="K" constrnr="6" relnr="6">
<ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="M" nr="3">
<Cluster/>
<Cluster/>
<Func kind="K" nr="3">
<LocusVar nr="1"/>
</Func>
</Typ>
<Typ kind="M" nr="3">
<Cluster/>
<Cluster/>
<Func kind="K" nr="3">
<LocusVar nr="1"/>
</Func>
</Typ>
</ArgTypes>
<Visible>
<Int x="2"/>
<Int x="3"/>
</Visible>
</Pattern>
</Definition>
<EndPosition line="71" col="3"/>
</DefinitionBlock>

<JustifiedTheorem line="73" col="7">
<Proposition line="74" col="85">
<For vid="3">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<For vid="12">
<Typ kind="M" nr="3">
<Cluster/>
<Cluster/>
<Func kind="K" nr="3">
<Var nr="1"/>
</Func>
</Typ>
<For vid="13">
<Typ kind="M" nr="3">
<Cluster/>
<Cluster/>
<Func kind="K" nr="3">
<Var nr="1"/>
</Func>
</Typ>
<And>
<Pred kind="R" nr="1">
<Func kind="K" nr="6">
<Var nr="1"/>
<Var nr="2"/>
<Var nr="3"/>
</Func>
<Func kind="K" nr="4">
<Var nr="2"/>
<Var nr="3"/>
</Func>
</Pred>
<Pred kind="R" nr="3">
<Fraenkel>
<Typ kind="M" nr="3" vid="14">
<Cluster/>
<Cluster/>
<Var nr="3"/>
</Typ>
<Var nr="4"/>
<Pred kind="R" nr="2">
<Var nr="4"/>
<Var nr="2"/>
</Pred>
</Fraenkel>
<Var nr="1"/>
</Pred>
</And>
</For>
</For>
</For>
</Proposition>
<By line="74" col="94"/>
</JustifiedTheorem>

<JustifiedTheorem line="76" col="7">
<Proposition line="77" col="72">
<For vid="15">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<For vid="16">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Pred kind="R" nr="1">
<Fraenkel>
<Typ kind="M" nr="3" vid="17">
<Cluster/>
<Cluster/>
<Var nr="2"/>
</Typ>
<Var nr="3"/>
<Pred kind="R" nr="2">
<Var nr="3"/>
<Var nr="1"/>
</Pred>
</Fraenkel>
<Func kind="K" nr="5">
<Var nr="1"/>
<Var nr="2"/>
</Func>
</Pred>
</For>
</For>
</Proposition>
<By line="77" col="77">
<Ref nr="4" vid="9" line="77" col="81"/>
</By>
</JustifiedTheorem>

</Article>
