<?xml version="1.0"?>
<Article aid="ASKING">
<Proposition line="2" col="36">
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
<By line="2" col="36"/>

</Article>
