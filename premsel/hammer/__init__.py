"""Proving new conjectures from a library, and saving them in it."""
