"""A finding, and the list of those that a maintainer has accepted."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from premsel.formats.lists import Lists, list_line, read_lists
from premsel.formats.proofs import Proof
from premsel.kb.errors import located, unknown

KINDS = ("contradiction", "duplicate", "tautology", "instance", "consequence", "hypothesis")


class Finding(NamedTuple):
    kind: str
    formula: str
    detail: str
    proof: Proof | None = None  # checked; a duplicate needs none


def read_accepted(source: Lists) -> set[tuple[str, str]]:
    """Pairs of a kind and a formula. The library need not have the formula any more."""
    accepted = set()
    for entry in read_lists(source):
        for kind in entry.items:
            if kind not in KINDS:
                raise located(entry.path, entry.line, str(unknown("kind of finding", kind, KINDS)))
            accepted.add((kind, entry.name))
    return accepted


def accepted_text(pairs: Iterable[tuple[str, str]]) -> str:
    kinds = defaultdict(set)
    for kind, formula in pairs:
        kinds[formula].add(kind)
    return "".join(list_line(formula, sorted(kinds[formula])) for formula in sorted(kinds))
