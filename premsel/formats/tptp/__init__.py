"""TPTP: reading files, and writing statements and problems."""
