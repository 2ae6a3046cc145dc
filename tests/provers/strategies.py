"""Strategies that differ only in a solver's options get the same text, so one of them will do."""

from premsel.provers.registry import all_provers


def one_for_each_text(higher_order=True):
    """The specs of installed strategies."""
    found = {}
    for prover in all_provers():
        if prover.version() and (higher_order or not prover.is_higher_order):
            encoding, is_steered = (
                getattr(prover, "encoding", ""),
                bool(getattr(prover, "steering", None)),
            )
            found.setdefault(
                (prover.name, encoding, is_steered, prover.is_higher_order), str(prover)
            )
    return list(found.values())
