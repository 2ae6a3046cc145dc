"""Proving one goal: slices, problems, the portfolio scheduler, shrinking, and executors."""
