"""The knowledge base: the only code that knows SQL."""
