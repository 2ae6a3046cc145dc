"""Passes: plan attempts, run them on an executor, and record what came of them."""
