"""Premise selection for large formal libraries."""
