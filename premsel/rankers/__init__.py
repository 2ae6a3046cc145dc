"""Rankers: name one by a spec, fit it to a snapshot, and ask the model for premises.

Importing this package is cheap. A method's module is loaded when a spec names it.
"""

from premsel.rankers.leaks import find_leaks
from premsel.rankers.protocol import Model, Ranker
from premsel.rankers.registry import DEFAULT_RANKER, canonical, fit

__all__ = ["DEFAULT_RANKER", "Model", "Ranker", "canonical", "find_leaks", "fit"]
