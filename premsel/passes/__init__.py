"""Passes: which theorems to try, with which steps, and storing what came of it."""
