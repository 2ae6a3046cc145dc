<?xml version="1.0"?>
<Formats>
 <Format kind="V" nr="1" symbolnr="1" argnr="1"/>
 <Format kind="M" nr="2" symbolnr="2" argnr="0"/>
 <Format kind="M" nr="3" symbolnr="1" argnr="0"/>
 <Format kind="R" nr="4" symbolnr="1" argnr="2" leftargnr="1"/>
 <Format kind="R" nr="5" symbolnr="2" argnr="2" leftargnr="1"/>
 <Format kind="R" nr="6" symbolnr="3" argnr="2" leftargnr="1"/>
 <Format kind="M" nr="7" symbolnr="3" argnr="1"/>
 <Format kind="M" nr="8" symbolnr="4" argnr="1"/>
 <Format kind="V" nr="9" symbolnr="2" argnr="1"/>
 <Format kind="V" nr="10" symbolnr="3" argnr="1"/>
 <Format kind="R" nr="11" symbolnr="4" argnr="2" leftargnr="1"/>
 <Format kind="O" nr="12" symbolnr="2" argnr="2" leftargnr="1"/>
 <Format kind="O" nr="13" symbolnr="1" argnr="0" leftargnr="0"/>
 <Format kind="O" nr="14" symbolnr="3" argnr="1" leftargnr="0"/>
 <Format kind="O" nr="15" symbolnr="4" argnr="2" leftargnr="1"/>
 <Format kind="O" nr="16" symbolnr="5" argnr="2" leftargnr="1"/>
 <Format kind="V" nr="17" symbolnr="7" argnr="1"/>
 <Priority kind="O" symbolnr="1" value="64"/>
 <Priority kind="O" symbolnr="2" value="64"/>
 <Priority kind="O" symbolnr="3" value="64"/>
 <Priority kind="O" symbolnr="4" value="64"/>
 <Priority kind="O" symbolnr="5" value="64"/>
 <Priority kind="O" symbolnr="6" value="64"/>
 <Priority kind="O" symbolnr="7" value="64"/>
 <Priority kind="O" symbolnr="8" value="64"/>
 <Priority kind="O" symbolnr="9" value="64"/>
 <Priority kind="O" symbolnr="10" value="32"/>
 <Priority kind="O" symbolnr="11" value="64"/>
 <Priority kind="O" symbolnr="12" value="32"/>
 <Priority kind="O" symbolnr="13" value="64"/>
 <Priority kind="O" symbolnr="14" value="128"/>
</Formats>
