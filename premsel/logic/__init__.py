"""Terms and formulas, and functions from terms to terms. Nothing here reads or writes text."""
