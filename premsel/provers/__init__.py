"""Provers: a small adapter for each, and one runner that owns limits and clean-up."""
