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
<Correctness>
<Existence>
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
</Existence>
<Uniqueness>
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
</Uniqueness>
<Proposition line="13" col="13">
<And>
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
</And>
</Proposition>
<By line="13" col="13"/>
</Correctness>
<Constructor kind="K" nr="1" aid="SETS" relnr="1">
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

<Proposition line="16" col="11">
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
<By line="16" col="11"/>

</Article>
