<?xml version="1.0"?>
<Registrations aid="SINGLE">
</Registrations>
