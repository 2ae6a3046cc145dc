<?xml version="1.0"?>
<Registrations aid="STEPS">
</Registrations>
