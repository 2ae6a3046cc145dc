<?xml version="1.0"?>
<Article aid="NUMS">
<Reservation>
<Ident vid="3"/>
<Ident vid="4"/>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
</Reservation>

<DefinitionBlock line="9" col="10">
<Definition kind="K" nr="0" vid="0" line="10" col="28">
<Correctness>
<Existence>
<Not>
<For vid="0">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Pred kind="V" nr="1">
<Var nr="1"/>
</Pred>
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
<Not>
<Pred kind="V" nr="1">
<Var nr="1"/>
</Pred>
</Not>
<Not>
<Pred kind="V" nr="1">
<Var nr="2"/>
</Pred>
</Not>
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
<Proposition line="10" col="53">
<And>
<Not>
<For vid="0">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Pred kind="V" nr="1">
<Var nr="1"/>
</Pred>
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
<Not>
<Pred kind="V" nr="1">
<Var nr="1"/>
</Pred>
</Not>
<Not>
<Pred kind="V" nr="1">
<Var nr="2"/>
</Pred>
</Not>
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
<By line="10" col="53"/>
</Correctness>
<Constructor kind="K" nr="1" aid="NUMS" relnr="7">
<ArgTypes/>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</Constructor>
<Pattern kind="K" nr="1" aid="NUMS" formatnr="17" constrkind="K" constrnr="7" relnr="7">
<ArgTypes/>
<Visible/>
</Pattern>
</Definition>
<Definition kind="K" nr="0" vid="0" line="11" col="27">
<Correctness>
<Existence>
<Not>
<For vid="0">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Pred kind="V" nr="1">
<Var nr="1"/>
</Pred>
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
<Not>
<Pred kind="V" nr="1">
<Var nr="1"/>
</Pred>
</Not>
<Not>
<Pred kind="V" nr="1">
<Var nr="2"/>
</Pred>
</Not>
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
<Proposition line="11" col="52">
<And>
<Not>
<For vid="0">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Pred kind="V" nr="1">
<Var nr="1"/>
</Pred>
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
<Not>
<Pred kind="V" nr="1">
<Var nr="1"/>
</Pred>
</Not>
<Not>
<Pred kind="V" nr="1">
<Var nr="2"/>
</Pred>
</Not>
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
<By line="11" col="52"/>
</Correctness>
<Constructor kind="K" nr="2" aid="NUMS" relnr="8">
<ArgTypes/>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</Constructor>
<Pattern kind="K" nr="2" aid="NUMS" formatnr="18" constrkind="K" constrnr="8" relnr="8">
<ArgTypes/>
<Visible/>
</Pattern>
</Definition>
<Definition kind="K" nr="0" vid="0" line="12" col="29">
<Correctness>
<Existence>
<Not>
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
<Pred kind="V" nr="1">
<Var nr="1"/>
</Pred>
<Pred kind="V" nr="1">
<Var nr="2"/>
</Pred>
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
<Proposition line="12" col="50">
<And>
<Not>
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
<Pred kind="V" nr="1">
<Var nr="1"/>
</Pred>
<Pred kind="V" nr="1">
<Var nr="2"/>
</Pred>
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
<By line="12" col="50"/>
</Correctness>
<Constructor kind="K" nr="3" aid="NUMS" relnr="9">
<ArgTypes/>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</Constructor>
<Pattern kind="K" nr="3" aid="NUMS" formatnr="19" constrkind="K" constrnr="9" relnr="9">
<ArgTypes/>
<Visible/>
</Pattern>
</Definition>
<EndPosition line="13" col="3"/>
</DefinitionBlock>
<Definiens constrkind="K" constrnr="7" aid="NUMS" defnr="1" relnr="1">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Essentials>
<Int x="1"/>
</Essentials>
<DefMeaning kind="m">
<Not>
<Pred kind="V" nr="1">
<LocusVar nr="1"/>
</Pred>
</Not>
</DefMeaning>
</Definiens>
<Definiens constrkind="K" constrnr="8" aid="NUMS" defnr="2" relnr="2">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Essentials>
<Int x="1"/>
</Essentials>
<DefMeaning kind="m">
<Not>
<Pred kind="V" nr="1">
<LocusVar nr="1"/>
</Pred>
</Not>
</DefMeaning>
</Definiens>
<Definiens constrkind="K" constrnr="9" aid="NUMS" defnr="3" relnr="3">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Essentials>
<Int x="1"/>
</Essentials>
<DefMeaning kind="m">
<Pred kind="V" nr="1">
<LocusVar nr="1"/>
</Pred>
</DefMeaning>
</Definiens>
<DefTheorem constrkind="K" constrnr="7">
<Proposition line="13" col="3">
<For>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<And>
<Not>
<And>
<Pred kind="R" nr="1">
<Var nr="1"/>
<Func kind="K" nr="7"/>
</Pred>
<Pred kind="V" nr="1">
<Var nr="1"/>
</Pred>
</And>
</Not>
<Not>
<And>
<Not>
<Pred kind="V" nr="1">
<Var nr="1"/>
</Pred>
</Not>
<Not>
<Pred kind="R" nr="1">
<Var nr="1"/>
<Func kind="K" nr="7"/>
</Pred>
</Not>
</And>
</Not>
</And>
</For>
</Proposition>
</DefTheorem>
<DefTheorem constrkind="K" constrnr="8">
<Proposition line="13" col="3">
<For>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<And>
<Not>
<And>
<Pred kind="R" nr="1">
<Var nr="1"/>
<Func kind="K" nr="8"/>
</Pred>
<Pred kind="V" nr="1">
<Var nr="1"/>
</Pred>
</And>
</Not>
<Not>
<And>
<Not>
<Pred kind="V" nr="1">
<Var nr="1"/>
</Pred>
</Not>
<Not>
<Pred kind="R" nr="1">
<Var nr="1"/>
<Func kind="K" nr="8"/>
</Pred>
</Not>
</And>
</Not>
</And>
</For>
</Proposition>
</DefTheorem>
<DefTheorem constrkind="K" constrnr="9">
<Proposition line="13" col="3">
<For>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<And>
<Not>
<And>
<Pred kind="R" nr="1">
<Var nr="1"/>
<Func kind="K" nr="9"/>
</Pred>
<Not>
<Pred kind="V" nr="1">
<Var nr="1"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<And>
<Pred kind="V" nr="1">
<Var nr="1"/>
</Pred>
<Not>
<Pred kind="R" nr="1">
<Var nr="1"/>
<Func kind="K" nr="9"/>
</Pred>
</Not>
</And>
</Not>
</And>
</For>
</Proposition>
</DefTheorem>

<DefinitionBlock line="15" col="10">
<Let nr="1">
<Typ kind="M" nr="1" vid="3">
<Cluster/>
<Cluster/>
</Typ>
</Let>
<Definition kind="V" nr="0" vid="0" line="16" col="27">
<Constructor kind="V" nr="1" aid="NUMS" relnr="3">
<ArgTypes>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
</Constructor>
<Pattern kind="V" nr="1" aid="NUMS" formatnr="20" constrkind="V" constrnr="3" relnr="3">
<ArgTypes>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
<Visible>
<Int x="1"/>
</Visible>
</Pattern>
</Definition>
<Definition kind="V" nr="0" vid="0" line="17" col="27">
<Constructor kind="V" nr="2" aid="NUMS" relnr="4">
<ArgTypes>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
</Constructor>
<Pattern kind="V" nr="2" aid="NUMS" formatnr="21" constrkind="V" constrnr="4" relnr="4">
<ArgTypes>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
<Visible>
<Int x="1"/>
</Visible>
</Pattern>
</Definition>
<Definition kind="V" nr="0" vid="0" line="18" col="28">
<Constructor kind="V" nr="3" aid="NUMS" relnr="5">
<ArgTypes>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
</Constructor>
<Pattern kind="V" nr="3" aid="NUMS" formatnr="22" constrkind="V" constrnr="5" relnr="5">
<ArgTypes>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
<Visible>
<Int x="1"/>
</Visible>
</Pattern>
</Definition>
<Definition kind="V" nr="0" vid="0" line="19" col="24">
<Constructor kind="V" nr="4" aid="NUMS" relnr="6">
<ArgTypes>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
</Constructor>
<Pattern kind="V" nr="4" aid="NUMS" formatnr="23" constrkind="V" constrnr="6" relnr="6">
<ArgTypes>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
<Visible>
<Int x="1"/>
</Visible>
</Pattern>
</Definition>
<Definition kind="K" nr="0" vid="0" line="20" col="28">
<Correctness>
<Existence>
<Not>
<For vid="0">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="1"/>
</Pred>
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
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="1"/>
</Pred>
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="2"/>
</Pred>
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
<Proposition line="20" col="47">
<And>
<Not>
<For vid="0">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="1"/>
</Pred>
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
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="1"/>
</Pred>
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="2"/>
</Pred>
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
<By line="20" col="47"/>
</Correctness>
<Constructor kind="K" nr="4" aid="NUMS" relnr="10">
<ArgTypes>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</Constructor>
<Pattern kind="K" nr="4" aid="NUMS" formatnr="24" constrkind="K" constrnr="10" relnr="10">
<ArgTypes>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
<Visible>
<Int x="1"/>
</Visible>
</Pattern>
</Definition>
<Definition kind="K" nr="0" vid="0" line="21" col="25">
<Correctness>
<Existence>
<Not>
<For vid="0">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="1"/>
</Pred>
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
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="1"/>
</Pred>
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="2"/>
</Pred>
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
<Proposition line="21" col="44">
<And>
<Not>
<For vid="0">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="1"/>
</Pred>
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
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="1"/>
</Pred>
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="2"/>
</Pred>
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
<By line="21" col="44"/>
</Correctness>
<Constructor kind="K" nr="5" aid="NUMS" relnr="11">
<ArgTypes>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</Constructor>
<Pattern kind="K" nr="5" aid="NUMS" formatnr="25" constrkind="K" constrnr="11" relnr="11">
<ArgTypes>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
<Visible>
<Int x="1"/>
</Visible>
</Pattern>
</Definition>
<Definition kind="K" nr="0" vid="0" line="22" col="25">
<Correctness>
<Existence>
<Not>
<For vid="0">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="1"/>
</Pred>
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
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="1"/>
</Pred>
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="2"/>
</Pred>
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
<Proposition line="22" col="44">
<And>
<Not>
<For vid="0">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="1"/>
</Pred>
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
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="1"/>
</Pred>
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="2"/>
</Pred>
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
<By line="22" col="44"/>
</Correctness>
<Constructor kind="K" nr="6" aid="NUMS" relnr="12">
<ArgTypes>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</Constructor>
<Pattern kind="K" nr="6" aid="NUMS" formatnr="26" constrkind="K" constrnr="12" relnr="12">
<ArgTypes>
<Typ kind="M" nr="1">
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
<Typ kind="M" nr="1" vid="4">
<Cluster/>
<Cluster/>
</Typ>
</Let>
<Definition kind="K" nr="0" vid="0" line="24" col="27">
<Correctness>
<Existence>
<Not>
<For vid="0">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="1"/>
</Pred>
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
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="1"/>
</Pred>
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="2"/>
</Pred>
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
<Proposition line="24" col="46">
<And>
<Not>
<For vid="0">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="1"/>
</Pred>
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
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="1"/>
</Pred>
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="2"/>
</Pred>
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
<By line="24" col="46"/>
</Correctness>
<Constructor kind="K" nr="7" aid="NUMS" relnr="13">
<ArgTypes>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</Constructor>
<Pattern kind="K" nr="7" aid="NUMS" formatnr="27" constrkind="K" constrnr="13" relnr="13">
<ArgTypes>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="M" nr="1">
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
<Definition kind="K" nr="0" vid="0" line="25" col="27">
<Correctness>
<Existence>
<Not>
<For vid="0">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="1"/>
</Pred>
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
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="1"/>
</Pred>
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="2"/>
</Pred>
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
<Proposition line="25" col="46">
<And>
<Not>
<For vid="0">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="1"/>
</Pred>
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
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="1"/>
</Pred>
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="2"/>
</Pred>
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
<By line="25" col="46"/>
</Correctness>
<Constructor kind="K" nr="8" aid="NUMS" relnr="14">
<ArgTypes>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</Constructor>
<Pattern kind="K" nr="8" aid="NUMS" formatnr="28" constrkind="K" constrnr="14" relnr="14">
<ArgTypes>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="M" nr="1">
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
<Definition kind="K" nr="0" vid="0" line="26" col="27">
<Correctness>
<Existence>
<Not>
<For vid="0">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="1"/>
</Pred>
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
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="1"/>
</Pred>
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="2"/>
</Pred>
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
<Proposition line="26" col="46">
<And>
<Not>
<For vid="0">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="1"/>
</Pred>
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
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="1"/>
</Pred>
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="2"/>
</Pred>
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
<By line="26" col="46"/>
</Correctness>
<Constructor kind="K" nr="9" aid="NUMS" relnr="15">
<ArgTypes>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</Constructor>
<Pattern kind="K" nr="9" aid="NUMS" formatnr="29" constrkind="K" constrnr="15" relnr="15">
<ArgTypes>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="M" nr="1">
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
<Definition kind="K" nr="0" vid="0" line="27" col="27">
<Correctness>
<Existence>
<Not>
<For vid="0">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="1"/>
</Pred>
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
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="1"/>
</Pred>
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="2"/>
</Pred>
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
<Proposition line="27" col="46">
<And>
<Not>
<For vid="0">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="1"/>
</Pred>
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
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="1"/>
</Pred>
<Pred kind="R" nr="2">
<Const nr="1" vid="3"/>
<Var nr="2"/>
</Pred>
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
<By line="27" col="46"/>
</Correctness>
<Constructor kind="K" nr="10" aid="NUMS" relnr="16">
<ArgTypes>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</Constructor>
<Pattern kind="K" nr="10" aid="NUMS" formatnr="30" constrkind="K" constrnr="16" relnr="16">
<ArgTypes>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="M" nr="1">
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
<Definition kind="R" nr="0" vid="0" line="28" col="21">
<Constructor kind="R" nr="1" aid="NUMS" relnr="4">
<ArgTypes>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
</Constructor>
<Pattern kind="R" nr="1" aid="NUMS" formatnr="31" constrkind="R" constrnr="4" relnr="5">
<ArgTypes>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="M" nr="1">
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
<EndPosition line="29" col="3"/>
</DefinitionBlock>
<Definiens constrkind="V" constrnr="3" aid="NUMS" defnr="4" relnr="4">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Essentials>
<Int x="1"/>
</Essentials>
<DefMeaning kind="m">
<Pred kind="R" nr="2">
<LocusVar nr="1"/>
<Func kind="K" nr="7"/>
</Pred>
</DefMeaning>
</Definiens>
<Definiens constrkind="V" constrnr="4" aid="NUMS" defnr="5" relnr="5">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Essentials>
<Int x="1"/>
</Essentials>
<DefMeaning kind="m">
<Pred kind="R" nr="1">
<LocusVar nr="1"/>
<LocusVar nr="1"/>
</Pred>
</DefMeaning>
</Definiens>
<Definiens constrkind="V" constrnr="5" aid="NUMS" defnr="6" relnr="6">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Essentials>
<Int x="1"/>
</Essentials>
<DefMeaning kind="m">
<Pred kind="R" nr="2">
<LocusVar nr="1"/>
<Func kind="K" nr="7"/>
</Pred>
</DefMeaning>
</Definiens>
<Definiens constrkind="V" constrnr="6" aid="NUMS" defnr="7" relnr="7">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Essentials>
<Int x="1"/>
</Essentials>
<DefMeaning kind="m">
<Pred kind="R" nr="2">
<LocusVar nr="1"/>
<Func kind="K" nr="8"/>
</Pred>
</DefMeaning>
</Definiens>
<Definiens constrkind="K" constrnr="10" aid="NUMS" defnr="8" relnr="8">
<Typ kind="M" nr="1">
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
<Pred kind="R" nr="2">
<LocusVar nr="1"/>
<LocusVar nr="2"/>
</Pred>
</DefMeaning>
</Definiens>
<Definiens constrkind="K" constrnr="11" aid="NUMS" defnr="9" relnr="9">
<Typ kind="M" nr="1">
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
<Pred kind="R" nr="2">
<LocusVar nr="1"/>
<LocusVar nr="2"/>
</Pred>
</DefMeaning>
</Definiens>
<Definiens constrkind="K" constrnr="12" aid="NUMS" defnr="10" relnr="10">
<Typ kind="M" nr="1">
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
<Pred kind="R" nr="2">
<LocusVar nr="1"/>
<LocusVar nr="2"/>
</Pred>
</DefMeaning>
</Definiens>
<Definiens constrkind="K" constrnr="13" aid="NUMS" defnr="11" relnr="11">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="M" nr="1">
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
<Pred kind="R" nr="2">
<LocusVar nr="1"/>
<LocusVar nr="3"/>
</Pred>
</DefMeaning>
</Definiens>
<Definiens constrkind="K" constrnr="14" aid="NUMS" defnr="12" relnr="12">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="M" nr="1">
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
<Pred kind="R" nr="2">
<LocusVar nr="1"/>
<LocusVar nr="3"/>
</Pred>
</DefMeaning>
</Definiens>
<Definiens constrkind="K" constrnr="15" aid="NUMS" defnr="13" relnr="13">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="M" nr="1">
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
<Pred kind="R" nr="2">
<LocusVar nr="1"/>
<LocusVar nr="3"/>
</Pred>
</DefMeaning>
</Definiens>
<Definiens constrkind="K" constrnr="16" aid="NUMS" defnr="14" relnr="14">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="M" nr="1">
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
<Pred kind="R" nr="2">
<LocusVar nr="1"/>
<LocusVar nr="3"/>
</Pred>
</DefMeaning>
</Definiens>
<Definiens constrkind="R" constrnr="4" aid="NUMS" defnr="15" relnr="15">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<Essentials>
<Int x="1"/>
<Int x="2"/>
</Essentials>
<DefMeaning kind="m">
<Pred kind="R" nr="1">
<LocusVar nr="1"/>
<LocusVar nr="2"/>
</Pred>
</DefMeaning>
</Definiens>
<DefTheorem constrkind="V" constrnr="3">
<Proposition line="29" col="3">
<For vid="3">
<Typ kind="M" nr="1">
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
<Pred kind="R" nr="2">
<Var nr="1"/>
<Func kind="K" nr="7"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Func kind="K" nr="7"/>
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
<DefTheorem constrkind="V" constrnr="4">
<Proposition line="29" col="3">
<For vid="3">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<And>
<Not>
<And>
<Pred kind="V" nr="4">
<Var nr="1"/>
</Pred>
<Not>
<Pred kind="R" nr="1">
<Var nr="1"/>
<Var nr="1"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<And>
<Pred kind="R" nr="1">
<Var nr="1"/>
<Var nr="1"/>
</Pred>
<Not>
<Pred kind="V" nr="4">
<Var nr="1"/>
</Pred>
</Not>
</And>
</Not>
</And>
</For>
</Proposition>
</DefTheorem>
<DefTheorem constrkind="V" constrnr="5">
<Proposition line="29" col="3">
<For vid="3">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<And>
<Not>
<And>
<Pred kind="V" nr="5">
<Var nr="1"/>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Func kind="K" nr="7"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Func kind="K" nr="7"/>
</Pred>
<Not>
<Pred kind="V" nr="5">
<Var nr="1"/>
</Pred>
</Not>
</And>
</Not>
</And>
</For>
</Proposition>
</DefTheorem>
<DefTheorem constrkind="V" constrnr="6">
<Proposition line="29" col="3">
<For vid="3">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<And>
<Not>
<And>
<Pred kind="V" nr="6">
<Var nr="1"/>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Func kind="K" nr="8"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Func kind="K" nr="8"/>
</Pred>
<Not>
<Pred kind="V" nr="6">
<Var nr="1"/>
</Pred>
</Not>
</And>
</Not>
</And>
</For>
</Proposition>
</DefTheorem>
<DefTheorem constrkind="K" constrnr="10">
<Proposition line="29" col="3">
<For vid="3">
<Typ kind="M" nr="1">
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
<Func kind="K" nr="10">
<Var nr="1"/>
</Func>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Var nr="2"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Var nr="2"/>
</Pred>
<Not>
<Pred kind="R" nr="1">
<Var nr="2"/>
<Func kind="K" nr="10">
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
<DefTheorem constrkind="K" constrnr="11">
<Proposition line="29" col="3">
<For vid="3">
<Typ kind="M" nr="1">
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
<Func kind="K" nr="11">
<Var nr="1"/>
</Func>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Var nr="2"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Var nr="2"/>
</Pred>
<Not>
<Pred kind="R" nr="1">
<Var nr="2"/>
<Func kind="K" nr="11">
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
<DefTheorem constrkind="K" constrnr="12">
<Proposition line="29" col="3">
<For vid="3">
<Typ kind="M" nr="1">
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
<Func kind="K" nr="12">
<Var nr="1"/>
</Func>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Var nr="2"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Var nr="2"/>
</Pred>
<Not>
<Pred kind="R" nr="1">
<Var nr="2"/>
<Func kind="K" nr="12">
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
<DefTheorem constrkind="K" constrnr="13">
<Proposition line="29" col="3">
<For vid="3">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<For vid="4">
<Typ kind="M" nr="1">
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
<Func kind="K" nr="13">
<Var nr="1"/>
<Var nr="2"/>
</Func>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Var nr="3"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Var nr="3"/>
</Pred>
<Not>
<Pred kind="R" nr="1">
<Var nr="3"/>
<Func kind="K" nr="13">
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
<DefTheorem constrkind="K" constrnr="14">
<Proposition line="29" col="3">
<For vid="3">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<For vid="4">
<Typ kind="M" nr="1">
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
<Func kind="K" nr="14">
<Var nr="1"/>
<Var nr="2"/>
</Func>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Var nr="3"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Var nr="3"/>
</Pred>
<Not>
<Pred kind="R" nr="1">
<Var nr="3"/>
<Func kind="K" nr="14">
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
<DefTheorem constrkind="K" constrnr="15">
<Proposition line="29" col="3">
<For vid="3">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<For vid="4">
<Typ kind="M" nr="1">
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
<Func kind="K" nr="15">
<Var nr="1"/>
<Var nr="2"/>
</Func>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Var nr="3"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Var nr="3"/>
</Pred>
<Not>
<Pred kind="R" nr="1">
<Var nr="3"/>
<Func kind="K" nr="15">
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
<DefTheorem constrkind="K" constrnr="16">
<Proposition line="29" col="3">
<For vid="3">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<For vid="4">
<Typ kind="M" nr="1">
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
<Func kind="K" nr="16">
<Var nr="1"/>
<Var nr="2"/>
</Func>
</Pred>
<Not>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Var nr="3"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<And>
<Pred kind="R" nr="2">
<Var nr="1"/>
<Var nr="3"/>
</Pred>
<Not>
<Pred kind="R" nr="1">
<Var nr="3"/>
<Func kind="K" nr="16">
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
<DefTheorem constrkind="R" constrnr="4">
<Proposition line="29" col="3">
<For vid="3">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<For vid="4">
<Typ kind="M" nr="1">
<Cluster/>
<Cluster/>
</Typ>
<And>
<Not>
<And>
<Pred kind="R" nr="4">
<Var nr="1"/>
<Var nr="2"/>
</Pred>
<Not>
<Pred kind="R" nr="1">
<Var nr="1"/>
<Var nr="2"/>
</Pred>
</Not>
</And>
</Not>
<Not>
<And>
<Pred kind="R" nr="1">
<Var nr="1"/>
<Var nr="2"/>
</Pred>
<Not>
<Pred kind="R" nr="4">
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

<RegistrationBlock line="31" col="12">
<Registration>
<RCluster aid="NUMS" nr="1">
<ArgTypes/>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Cluster>
<Adjective nr="3"/>
</Cluster>
<Cluster>
<Adjective nr="3"/>
</Cluster>
</RCluster>
<Existence>
<Proposition line="32" col="36">
<Not>
<For>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Not>
<Pred kind="V" nr="3">
<Var nr="1"/>
</Pred>
</Not>
</For>
</Not>
</Proposition>
<By line="32" col="36"/>
</Existence>
</Registration>
<Registration>
<CCluster aid="NUMS" nr="1">
<ArgTypes/>
<Cluster/>
<Typ kind="M" nr="3">
<Cluster/>
<Cluster/>
<Func kind="K" nr="7"/>
</Typ>
<Cluster>
<Adjective nr="3"/>
</Cluster>
<Cluster>
<Adjective nr="3"/>
</Cluster>
</CCluster>
<Coherence>
<Proposition line="33" col="51">
<For>
<Typ kind="M" nr="3">
<Cluster/>
<Cluster/>
<Func kind="K" nr="7"/>
</Typ>
<Pred kind="V" nr="3">
<Var nr="1"/>
</Pred>
</For>
</Proposition>
<By line="33" col="51"/>
</Coherence>
</Registration>
<EndPosition line="34" col="3"/>
</RegistrationBlock>

</Article>
