"""Files to a checked library."""
