<?xml version="1.0"?>
<Article aid="SHAPES">
<DefinitionBlock line="8" col="10">
<Let nr="1">
<Typ kind="M" nr="2" vid="3">
<Cluster/>
<Cluster/>
</Typ>
</Let>
<Definition kind="G">
<Constructor kind="V" nr="1" aid="SHAPES" relnr="3">
<Properties propertyarg1="0" propertyarg2="0">
<Abstractness/>
</Properties>
<ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="G" nr="1">
<Cluster/>
<Cluster/>
<LocusVar nr="1"/>
</Typ>
</ArgTypes>
<Typ kind="G" nr="1">
<Cluster/>
<Cluster/>
<LocusVar nr="1"/>
</Typ>
</Constructor>
<Constructor kind="L" nr="1" aid="SHAPES" relnr="1" structmodeaggrnr="1">
<ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
<Fields>
<Field nr="1"/>
<Field nr="2"/>
</Fields>
</Constructor>
<Constructor kind="G" nr="1" aid="SHAPES" relnr="1" aggregbase="1">
<ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="M" nr="3">
<Cluster/>
<Cluster/>
<LocusVar nr="1"/>
</Typ>
</ArgTypes>
<Typ kind="G" nr="1">
<Cluster>
<Adjective nr="3">
<LocusVar nr="1"/>
</Adjective>
</Cluster>
<Cluster>
<Adjective nr="3">
<LocusVar nr="1"/>
</Adjective>
</Cluster>
<LocusVar nr="1"/>
</Typ>
<Fields>
<Field nr="1"/>
<Field nr="2"/>
</Fields>
</Constructor>
<Constructor kind="U" nr="1" aid="SHAPES" relnr="1">
<ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="G" nr="1">
<Cluster/>
<Cluster/>
<LocusVar nr="1"/>
</Typ>
</ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</Constructor>
<Constructor kind="U" nr="2" aid="SHAPES" relnr="2">
<ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="G" nr="1">
<Cluster/>
<Cluster/>
<LocusVar nr="1"/>
</Typ>
</ArgTypes>
<Typ kind="M" nr="3">
<Cluster/>
<Cluster/>
<LocusVar nr="1"/>
</Typ>
</Constructor>
<Registration>
<RCluster aid="SHAPES" nr="1">
<ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
<Typ kind="G" nr="1">
<Cluster/>
<Cluster/>
<LocusVar nr="1"/>
</Typ>
<Cluster>
<Adjective nr="3">
<LocusVar nr="1"/>
</Adjective>
</Cluster>
<Cluster>
<Adjective nr="3">
<LocusVar nr="1"/>
</Adjective>
</Cluster>
</RCluster>
</Registration>
<Pattern kind="L" nr="1" aid="SHAPES" formatnr="18" constrkind="L" constrnr="1" relnr="1">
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
<Pattern kind="V" nr="1" aid="SHAPES" formatnr="1" constrkind="V" constrnr="3" relnr="3">
<ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="G" nr="1">
<Cluster/>
<Cluster/>
<LocusVar nr="1"/>
</Typ>
</ArgTypes>
<Visible>
<Int x="2"/>
</Visible>
</Pattern>
<Pattern kind="U" nr="1" aid="SHAPES" formatnr="19" constrkind="U" constrnr="1" relnr="1">
<ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="G" nr="1">
<Cluster/>
<Cluster/>
<LocusVar nr="1"/>
</Typ>
</ArgTypes>
<Visible>
<Int x="2"/>
</Visible>
</Pattern>
<Pattern kind="U" nr="2" aid="SHAPES" formatnr="20" constrkind="U" constrnr="2" relnr="2">
<ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="G" nr="1">
<Cluster/>
<Cluster/>
<LocusVar nr="1"/>
</Typ>
</ArgTypes>
<Visible>
<Int x="2"/>
</Visible>
</Pattern>
<Pattern kind="G" nr="1" aid="SHAPES" formatnr="21" constrkind="G" constrnr="1" relnr="1">
<ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="M" nr="3">
<Cluster/>
<Cluster/>
<LocusVar nr="1"/>
</Typ>
</ArgTypes>
<Visible>
<Int x="2"/>
<Int x="3"/>
</Visible>
</Pattern>
<Pattern kind="J" nr="1" aid="SHAPES" formatnr="17" constrkind="J" constrnr="1" relnr="1">
<ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="G" nr="1">
<Cluster/>
<Cluster/>
<LocusVar nr="1"/>
</Typ>
</ArgTypes>
<Visible>
<Int x="2"/>
</Visible>
</Pattern>
</Definition>
<EndPosition line="10" col="3"/>
</DefinitionBlock>

<DefinitionBlock line="12" col="10">
<Let nr="1">
<Typ kind="M" nr="2" vid="3">
<Cluster/>
<Cluster/>
</Typ>
</Let>
<Definition kind="G">
<Constructor kind="V" nr="2" aid="SHAPES" relnr="4">
<Properties propertyarg1="0" propertyarg2="0">
<Abstractness/>
</Properties>
<ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="G" nr="2">
<Cluster/>
<Cluster/>
<LocusVar nr="1"/>
</Typ>
</ArgTypes>
<Typ kind="G" nr="2">
<Cluster/>
<Cluster/>
<LocusVar nr="1"/>
</Typ>
</Constructor>
<Constructor kind="L" nr="2" aid="SHAPES" relnr="2" structmodeaggrnr="2">
<ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
<Typ kind="G" nr="1">
<Cluster/>
<Cluster/>
<Func kind="K" nr="3">
<LocusVar nr="1"/>
</Func>
</Typ>
<Fields>
<Field nr="1"/>
<Field nr="2"/>
<Field nr="3"/>
</Fields>
</Constructor>
<Constructor kind="G" nr="2" aid="SHAPES" relnr="2" aggregbase="1">
<ArgTypes>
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
<Typ kind="M" nr="3">
<Cluster/>
<Cluster/>
<Func kind="K" nr="3">
<LocusVar nr="1"/>
</Func>
</Typ>
</ArgTypes>
<Typ kind="G" nr="2">
<Cluster>
<Adjective nr="4">
<LocusVar nr="1"/>
</Adjective>
</Cluster>
<Cluster>
<Adjective nr="4">
<LocusVar nr="1"/>
</Adjective>
</Cluster>
<LocusVar nr="1"/>
</Typ>
<Fields>
<Field nr="3"/>
<Field nr="1"/>
<Field nr="2"/>
</Fields>
</Constructor>
<Constructor kind="U" nr="3" aid="SHAPES" relnr="3">
<ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="G" nr="2">
<Cluster/>
<Cluster/>
<LocusVar nr="1"/>
</Typ>
</ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</Constructor>
<Registration>
<RCluster aid="SHAPES" nr="2">
<ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
</ArgTypes>
<Typ kind="G" nr="2">
<Cluster/>
<Cluster/>
<LocusVar nr="1"/>
</Typ>
<Cluster>
<Adjective nr="4">
<LocusVar nr="1"/>
</Adjective>
</Cluster>
<Cluster>
<Adjective nr="4">
<LocusVar nr="1"/>
</Adjective>
</Cluster>
</RCluster>
</Registration>
<Pattern kind="L" nr="2" aid="SHAPES" formatnr="23" constrkind="L" constrnr="2" relnr="2">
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
<Pattern kind="V" nr="2" aid="SHAPES" formatnr="1" constrkind="V" constrnr="4" relnr="4">
<ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="G" nr="2">
<Cluster/>
<Cluster/>
<LocusVar nr="1"/>
</Typ>
</ArgTypes>
<Visible>
<Int x="2"/>
</Visible>
</Pattern>
<Pattern kind="U" nr="3" aid="SHAPES" formatnr="24" constrkind="U" constrnr="3" relnr="3">
<ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="G" nr="2">
<Cluster/>
<Cluster/>
<LocusVar nr="1"/>
</Typ>
</ArgTypes>
<Visible>
<Int x="2"/>
</Visible>
</Pattern>
<Pattern kind="G" nr="2" aid="SHAPES" formatnr="25" constrkind="G" constrnr="2" relnr="2">
<ArgTypes>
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
<Int x="4"/>
</Visible>
</Pattern>
<Pattern kind="J" nr="2" aid="SHAPES" formatnr="22" constrkind="J" constrnr="2" relnr="2">
<ArgTypes>
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<Typ kind="G" nr="2">
<Cluster/>
<Cluster/>
<LocusVar nr="1"/>
</Typ>
</ArgTypes>
<Visible>
<Int x="2"/>
</Visible>
</Pattern>
</Definition>
<EndPosition line="14" col="3"/>
</DefinitionBlock>

<JustifiedTheorem line="16" col="7">
<Proposition line="17" col="72">
<For vid="3">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
<For vid="4">
<Typ kind="G" nr="2">
<Cluster>
<Adjective nr="4">
<Var nr="1"/>
</Adjective>
</Cluster>
<Cluster>
<Adjective nr="4">
<Var nr="1"/>
</Adjective>
</Cluster>
<Var nr="1"/>
</Typ>
<Is>
<Func kind="U" nr="2">
<Func kind="K" nr="3">
<Var nr="1"/>
</Func>
<Var nr="2"/>
</Func>
<Typ kind="M" nr="3">
<Cluster/>
<Cluster/>
<Func kind="K" nr="3">
<Var nr="1"/>
</Func>
</Typ>
</Is>
</For>
</For>
</Proposition>
<By line="17" col="77"/>
</JustifiedTheorem>

</Article>
