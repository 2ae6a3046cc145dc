<?xml version="1.0"?>
<Article aid="WRONG">
<Proposition line="2" col="5">
<ErrorFrm/>
</Proposition>
<By line="2" col="5"/>

</Article>
