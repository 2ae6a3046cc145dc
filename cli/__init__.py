"""The `premsel` command: parse options, call one function, print."""
