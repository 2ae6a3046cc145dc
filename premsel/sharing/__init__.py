"""Matching two versions of a library by content, carrying results over, and bundles."""
