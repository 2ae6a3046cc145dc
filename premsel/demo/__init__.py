"""A small library of our own, and the whole job run on it."""
