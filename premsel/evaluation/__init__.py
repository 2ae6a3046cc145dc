"""Recall, reports and portfolios: what the stored results say."""
