<?xml version="1.0"?><Registrations><Signature><ArticleID name="HIDDEN"/><ArticleID name="SETS"/><ArticleID name="SHAPES"/></Signature>
<RCluster aid="SHAPES" nr="1"><ArgTypes><Typ kind="M" nr="2"><Cluster/></Typ></ArgTypes><Typ kind="G" nr="1"><Cluster/><LocusVar nr="1"/></Typ><Cluster><Adjective nr="3"><LocusVar nr="1"/></Adjective></Cluster></RCluster>
<RCluster aid="SHAPES" nr="2"><ArgTypes><Typ kind="M" nr="2"><Cluster/></Typ></ArgTypes><Typ kind="G" nr="2"><Cluster/><LocusVar nr="1"/></Typ><Cluster><Adjective nr="4"><LocusVar nr="1"/></Adjective></Cluster></RCluster></Registrations>
