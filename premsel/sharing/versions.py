"""A version of a library, with its statements in a form that can be compared.

Most statements of an old version stand in the new one letter for letter. Such a *twin* is not
parsed a second time.
"""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property

import numpy as np

from premsel.formats.tptp.parser import parse_statements
from premsel.formats.tptp.statements import read_types
from premsel.kb.bundle_rows import FormulaRow, LibraryRows
from premsel.kb.rows import Bools, Ints
from premsel.logic.canonical import outlines
from premsel.logic.unordered import UnorderedForms, joined_forms, unordered_forms
from premsel.rankers.threads import cores

_BATCH = 2000  # formulas parsed at once; the arrays of more would each need fresh memory


class Version:
    def __init__(self, rows: LibraryRows) -> None:
        self.rows, self.formulas = rows, rows.formulas
        self.names = [formula.name for formula in self.formulas]

    def __len__(self) -> int:
        return len(self.formulas)

    @cached_property
    def forms(self) -> UnorderedForms:
        return self._parsed(self.formulas)

    @cached_property
    def is_trivial(self) -> list[bool]:
        return list(self.forms.is_trivial.tolist())

    @cached_property
    def outlines(self) -> Ints:
        """With each symbol's number as its label."""
        return outlines(self.forms, np.arange(len(self)), np.arange(len(self.forms.symbols)))

    @cached_property
    def first_twins(self) -> Ints:
        """By formula: the first that is written the same, which may be itself."""
        return self.twins_of(self)

    def twins_of(self, other: Version) -> Ints:
        """By its formula: our first that is written the same and has the same types, or -1."""
        if dict(other.rows.declarations) != dict(self.rows.declarations):
            return np.full(len(other), -1)
        untyped, typed = self._firsts
        found = ((typed if f.is_typed else untyped).get(f.statement, -1) for f in other.formulas)
        return np.fromiter(found, np.int64, len(other))

    @cached_property
    def _firsts(self) -> list[dict[str, int]]:
        return [
            {f.statement: f.position for f in reversed(self.formulas) if f.is_typed == is_typed}
            for is_typed in (False, True)
        ]

    def _parsed(self, formulas: Sequence[FormulaRow]) -> UnorderedForms:
        types = read_types(dict(self.rows.declarations))

        def parse(start: int) -> UnorderedForms:
            part = formulas[start : start + _BATCH]
            forest = parse_statements([formula.statement for formula in part])
            return unordered_forms(forest, np.array([each.is_typed for each in part]), types)

        with ThreadPoolExecutor(cores()) as pool:
            return joined_forms(list(pool.map(parse, range(0, len(formulas), _BATCH))))


class OldVersion(Version):
    def __init__(self, rows: LibraryRows, new: Version) -> None:
        super().__init__(rows)
        self._new, self.twins = new, new.twins_of(self)

    @property
    def has_twin(self) -> Bools:
        return self.twins >= 0

    @cached_property
    def forms(self) -> UnorderedForms:
        if np.array_equal(self.twins, self._new.first_twins):
            return self._new.forms
        rest = np.flatnonzero(~self.has_twin)
        parsed, places = self._parsed([self.formulas[at] for at in rest]), self.twins.copy()
        places[rest] = len(self._new) + np.arange(len(rest))
        return joined_forms([self._new.forms, parsed]).take(places).trimmed()
