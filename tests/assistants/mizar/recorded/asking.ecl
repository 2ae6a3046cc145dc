<?xml version="1.0"?>
<Registrations aid="ASKING">
</Registrations>
