"""A Metamath database as its logical assertions, numbered in order, and what each may use."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable
from functools import cached_property

import numpy as np

from premsel.assistants.metamath.clauses import read_clauses
from premsel.assistants.metamath.grammar import Grammar
from premsel.assistants.metamath.proofs import Skeletons, read_skeletons
from premsel.assistants.metamath.reader import Assertion, read_statements
from premsel.assistants.metamath.source import Source
from premsel.assistants.metamath.store import TermStore
from premsel.kb.errors import unknown
from premsel.kb.rows import Bools, Ints

_HEADING = re.compile(r"[\r\n](####|#\*#\*)\S*\s+(\S[^\r\n]*?)\s+\1")  # of a part or a section
_MATHBOX = "Mathbox for "


class Theory:
    def __init__(self, source: Source) -> None:
        self.source, self.declared = source, read_statements(source)
        self.grammar = Grammar(self.declared)
        logical = self.grammar.parsed_as
        self.assertions = [each for each in self.declared.assertions if each.typecode in logical]
        self.positions = {each.label: at for at, each in enumerate(self.assertions)}

    @cached_property
    def clauses(self) -> tuple[TermStore, Ints]:
        return read_clauses(self.declared, self.grammar, self.assertions)

    @cached_property
    def skeletons(self) -> Skeletons:
        return read_skeletons(self.declared, self.assertions)

    @cached_property
    def is_gap(self) -> list[bool]:
        return ["?" in self.declared.proof(each) for each in self.assertions]

    def premises(self, theorem: int) -> list[int]:
        """The assertions in its proof's logical steps."""
        starts, rules, *_ = self.skeletons
        return [
            at
            for at in dict.fromkeys(rules[starts[theorem] : starts[theorem + 1]].tolist())
            if at >= 0
        ]

    def logical(self, used: Iterable[Assertion]) -> list[int]:
        return [self.positions[each.label] for each in used if each.label in self.positions]

    def description(self, at: int) -> tuple[int, int] | None:
        """The span of the comment right before it."""
        start, comments = self.assertions[at].start, self.source.comments
        before = bisect_left(comments, (start, 0))
        is_adjacent = before and not self.source.code[comments[before - 1][1] : start].strip()
        return comments[before - 1] if is_adjacent else None

    def is_marked(self, at: int, words: str) -> bool:
        """Whether its description says that these are discouraged."""
        comment = self.source.text[slice(*self.description(at) or (0, 0))]
        return "discouraged" in comment and f"({words} is discouraged.)" in " ".join(
            comment.split()
        )

    @cached_property
    def sections(self) -> list[str]:
        """Of each assertion. Before the first heading, it is empty."""
        text, comments = self.source.text, self.source.comments
        found = [each for span in comments for each in _HEADING.finditer(text, *span)]
        starts, titles = [each.start() for each in found], ["", *(each[2] for each in found)]
        return [titles[bisect_right(starts, each.start)] for each in self.assertions]

    @cached_property
    def _limits(self) -> tuple[Bools, Ints]:
        """Whether each one's new usage is discouraged, and the number of its mathbox or 0."""
        boxes = {each: at for at, each in enumerate(dict.fromkeys(self.sections), 1)}
        marks = [self.is_marked(at, "New usage") for at in range(len(self.assertions))]
        owners = [boxes[each] * each.startswith(_MATHBOX) for each in self.sections]
        return np.array(marks, bool), np.array(owners, np.int64)

    def usable(self, theorem: int) -> Bools:
        """For each assertion before it, whether the library's rules let its proof use that."""
        is_discouraged, owners = (column[: theorem + 1] for column in self._limits)
        is_allowed: Bools = ~is_discouraged & ((owners == 0) | (owners == owners[-1]))
        return is_allowed[:-1]

    def find(self, labels: Collection[str]) -> list[int]:
        for label in (label for label in labels if label not in self.positions):
            raise unknown("assertion", label, self.positions)
        return [self.positions[label] for label in labels]

    def resting_on(self, assertions: Collection[int]) -> Bools:
        """These, and all whose proofs lead to one of them."""
        found = np.zeros(len(self.assertions), bool)
        found[list(assertions)] = True
        for at in range(min(assertions, default=len(found)), len(found)):
            found[at] |= found[self.premises(at)].any()
        return found

    @cached_property
    def axioms(self) -> list[frozenset[int]]:
        """Those that each rests on. A theorem without a whole proof counts as one, and a
        definition, whose label begins with `df-`, does not."""
        found, known = list[frozenset[int]](), dict[frozenset[int], frozenset[int]]()
        for at, each in enumerate(self.assertions):
            is_axiom = self.is_gap[at] or not (each.proof or each.label.startswith("df-"))
            own = frozenset([at] * is_axiom).union(*{found[used] for used in self.premises(at)})
            found.append(known.setdefault(own, own))
        return found
