<?xml version="1.0"?><Registrations><Signature><ArticleID name="HIDDEN"/><ArticleID name="SETS"/><ArticleID name="NUMS"/></Signature>
<RCluster aid="NUMS" nr="1"><ArgTypes/><Typ kind="M" nr="2"><Cluster/></Typ><Cluster><Adjective nr="3"/></Cluster></RCluster>
<CCluster aid="NUMS" nr="1"><ArgTypes/><Cluster/><Typ kind="M" nr="3"><Cluster/><Func kind="K" nr="7"/></Typ><Cluster><Adjective nr="3"/></Cluster></CCluster></Registrations>
