"""A Metamath database as a library, in the deep encoding.

Each typecode is a sort, each syntax axiom a function, and each logical typecode a predicate. An
assertion says that its `$d` conditions and its hypotheses imply its conclusion, for all values.
"""

import re
from functools import cache
from itertools import pairwise
from pathlib import Path
from string import ascii_uppercase

from premsel.assistants import Native, SourceLibrary
from premsel.assistants.metamath import store as s
from premsel.assistants.metamath.clauses import variables_of
from premsel.assistants.metamath.grammar import arguments
from premsel.assistants.metamath.reader import Assertion, Hypothesis
from premsel.assistants.metamath.source import Source
from premsel.assistants.metamath.theory import Theory
from premsel.formats.lists import Entry
from premsel.formats.tptp.names import quote
from premsel.formats.tptp.parser import Declaration, Formula
from premsel.formats.tptp.reader import Document
from premsel.kb.records import SourceRow

_VARIABLES = [f"{ascii_uppercase[at % 26]}{at // 26 or ''}" for at in range(s.VARIABLES)]


def read_library(path: Path) -> SourceLibrary:
    return library_of(Theory(Source(path)))


def library_of(theory: Theory) -> SourceLibrary:
    path, encoding, names = Path(theory.source.path), _DeepEncoding(theory), list(theory.positions)
    formulas, proofs = list[Formula](), list[Entry]()
    for at, each in enumerate(theory.assertions):
        role, section = "theorem" if each.proof else "axiom", theory.sections[at] or path.stem
        formulas.append(
            Formula(each.label, encoding.statement(at), True, role, str(path), 0, section)
        )
        if each.proof and not theory.is_gap[at]:
            proofs.append(Entry(path, 0, each.label, [names[used] for used in theory.premises(at)]))
    natives = {each.label: Native("metamath", written(each)) for each in theory.assertions}
    declarations = [Declaration("", *each, str(path), 0) for each in encoding.types.items()]
    return SourceLibrary(
        Document(formulas, declarations), proofs, proofs, {}, natives, None, _rows(theory)
    )


def written(assertion: Assertion) -> str:
    """With its `$d` conditions and its essential hypotheses, a line for each."""

    def line(each: Assertion | Hypothesis, keyword: str) -> str:
        return " ".join([each.label, keyword, each.typecode, *each.symbols])

    own = set(assertion.variables)
    groups = (" ".join(filter(own.__contains__, group)) for group in assertion.scope.groups)
    disjoint = " ".join(f"$d {group} $." for group in dict.fromkeys(groups) if " " in group)
    lines = [disjoint, *(f"{line(each, '$e')} $." for each in assertion.scope.essentials)]
    return "\n".join([*filter(None, lines), line(assertion, "$p" if assertion.proof else "$a")])


def compressed_size(proof: str) -> int | None:
    """Its characters, with single spaces around its labels."""
    labels, bracket, letters = proof.rpartition(")")
    return len(" ".join([*labels.split(), bracket, "".join(letters.split())])) if bracket else None


def _rows(theory: Theory) -> list[SourceRow]:
    """Their texts together are the database."""
    text, labels = theory.source.text, list(theory.positions)
    listed = cache(lambda axioms: " ".join(labels[at] for at in sorted(axioms)))
    ends, rows = [0, *(each.end for each in theory.assertions[:-1]), len(text)], []
    for (at, each), (start, end) in zip(enumerate(theory.assertions), pairwise(ends), strict=False):
        is_fixed = theory.is_gap[at] or theory.is_marked(at, "Proof modification")
        size = None if is_fixed else compressed_size(theory.declared.proof(each))
        rows.append(SourceRow(at, text[start:end], listed(theory.axioms[at]), size))
    return rows


class _DeepEncoding:
    """`types` has the symbols of the statements made so far, and all the syntax."""

    def __init__(self, theory: Theory) -> None:
        store, self._clauses = theory.clauses
        self._theory, self._texts = theory, dict(enumerate(_VARIABLES))
        self._left, self._right = store.rows[: s.size(store), : s.SIZE].T.tolist()
        self.types: dict[str, str] = {}
        for at, axiom in enumerate(theory.grammar.axioms, s.SYNTAX):
            sorts = [each.typecode for each in arguments(axiom)]
            self._texts[at] = self._symbol(axiom.label, sorts, self._sort(axiom.typecode))

    def statement(self, at: int) -> str:
        assertion, clause = self._theory.assertions[at], int(self._clauses[at])
        conclusion, apart, *hypotheses = self._listed(clause)
        sorts = [assertion.scope.floats[name].typecode for name in variables_of(assertion)]
        conditions = []
        for both in reversed(self._listed(apart)):
            sides = sorted((sorts[n], n) for n in (self._left[both], self._right[both]))
            own = [sort for sort, _ in sides]
            name = self._symbol(f"disjoint {' '.join(own)}", own, "$o")
            conditions.append(f"{name}({', '.join(_VARIABLES[n] for _, n in sides)})")
        try:
            parts = zip(assertion.parts, (conclusion, *hypotheses), strict=True)
            text, *assumed = [self._atom(part.typecode, term) for part, term in parts]
        except RecursionError:
            cause = f"{assertion.label} is nested too deeply"
            raise self._theory.source.error(assertion.start, cause) from None
        if conditions := conditions + assumed:
            joined = f"({' & '.join(conditions)})" if len(conditions) > 1 else conditions[0]
            text = f"({joined} => {text})"
        bound = ", ".join(f"{v}: {self._sort(x)}" for v, x in zip(_VARIABLES, sorts, strict=False))
        return f"![{bound}]: {text}" if bound else text

    def _atom(self, typecode: str, term: int) -> str:
        predicate = self._symbol(typecode, [self._theory.grammar.parsed_as[typecode]], "$o")
        return f"{predicate}({self._text(term)})"

    def _listed(self, rest: int) -> list[int]:
        found = []
        while rest != s.NIL:
            found.append(self._left[rest])
            rest = self._right[rest]
        return found

    def _text(self, term: int) -> str:
        if term not in self._texts:
            head, parts = term, []
            while self._left[head] >= 0:
                parts.append(self._text(self._right[head]))
                head = self._left[head]
            self._texts[term] = f"{self._texts[head]}({', '.join(reversed(parts))})"
        return self._texts[term]

    def _symbol(self, name: str, sorts: list[str], result: str) -> str:
        if (word := _word(name)) not in self.types:
            listed = " * ".join(map(self._sort, sorts))
            listed = f"({listed})" if len(sorts) > 1 else listed
            self.types[word] = f"{listed} > {result}" if sorts else result
        return word

    def _sort(self, typecode: str) -> str:
        return self._symbol(typecode, [], "$tType")


@cache
def _word(name: str) -> str:
    return name if re.fullmatch(r"[a-z]\w*", name) else quote(name)
