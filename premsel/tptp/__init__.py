"""TPTP formulas: read, written, translated to SMT-LIB; and what provers answer."""
