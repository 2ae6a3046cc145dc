"""The hammer: prove new conjectures from a library, as a function and over HTTP."""
