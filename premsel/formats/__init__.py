"""Text to terms and back: TPTP, TSTP, SMT-LIB and list files."""
