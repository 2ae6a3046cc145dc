<?xml version="1.0"?>
<Article aid="GENERAL">
<Proposition line="2" col="44">
<For vid="1">
<Typ kind="M" nr="2">
<Cluster/>
<Cluster/>
</Typ>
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
<Pred kind="R" nr="3">
<Var nr="1"/>
<Var nr="2"/>
</Pred>
</Not>
</And>
</Not>
</For>
</For>
</Proposition>
<By line="2" col="44"/>

</Article>
