"""The statements of a Metamath database, by the specification in the Metamath book."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import combinations
from operator import attrgetter
from typing import NamedTuple, NoReturn

from premsel.assistants.metamath.source import Source

_STATEMENT = re.compile(
    r"(?a)\s*+(?:(\$[{}])|(?:([^\s$]++)\s++)?(\$[cvdfeap])(?!\S)([^$]*+)"
    r"(?:(?<!\S)\$=(?!\S)([^$]*+))?(?<!\S)\$\.)(?!\S)"
)
_LABEL = re.compile(r"(?a)[\w.-]+")
_FORBIDDEN = re.compile(r"[^ -~\t\r\n\f]")


class Hypothesis(NamedTuple):
    label: str
    typecode: str
    symbols: list[str]
    is_essential: bool  # `$e`, and not `$f`
    start: int
    end: int


class Active(NamedTuple):
    """What is active. A block's changes end with it."""

    variables: frozenset[str] = frozenset()
    floats: Mapping[str, Hypothesis] = {}  # by variable
    essentials: tuple[Hypothesis, ...] = ()
    mentioned: frozenset[str] = frozenset()  # the variables of those
    groups: tuple[list[str], ...] = ()  # of `$d`


@dataclass(frozen=True, eq=False, slots=True)
class Assertion:
    label: str
    typecode: str
    symbols: list[str]
    hypotheses: list[Hypothesis]  # the mandatory ones, in order
    scope: Active = field(repr=False)
    start: int
    end: int
    proof: tuple[int, int] | None  # its span. An axiom has none

    @property
    def variables(self) -> list[str]:
        return [each.symbols[0] for each in self.hypotheses if not each.is_essential]

    @property
    def parts(self) -> list[Assertion | Hypothesis]:
        """Itself, and then its essential hypotheses."""
        return [self, *self.scope.essentials]

    def disjoint(self, mandatory: bool = True) -> set[tuple[str, str]]:
        """The pairs of variables that `$d` keeps apart, each in sorted order."""
        own = set(self.variables) if mandatory and self.scope.groups else self.scope.variables
        groups = (sorted(own.intersection(group)) for group in self.scope.groups)
        return {pair for group in groups for pair in combinations(group, 2)}


@dataclass(eq=False)
class Declared:
    """All that a database declares."""

    source: Source
    constants: set[str] = field(default_factory=set)
    assertions: list[Assertion] = field(default_factory=list)
    labels: dict[str, Assertion | Hypothesis] = field(default_factory=dict)

    def proof(self, theorem: Assertion) -> str:
        return self.source.code[slice(*theorem.proof)] if theorem.proof else ""


def read_statements(source: Source) -> Declared:
    return _StatementReader(source).all()


class _StatementReader:
    def __init__(self, source: Source) -> None:
        self._source, self._found, self._at = source, Declared(source), 0
        self._scope, self._outer = Active(), list[tuple[Active, int]]()
        self._variables: set[str] = set()  # also those that are no longer active

    def all(self) -> Declared:
        includes = self._source.includes[::-1]
        for found in self._matches():
            bracket, label, keyword, symbols, proof = found.groups()
            while includes and includes[-1] < found.end():
                if self._outer or includes.pop() > self._at:
                    self._refuse("an include must stand between statements, and outside all blocks")
            if bracket == "${":
                self._outer.append((self._scope, self._at))
            elif bracket:
                if not self._outer:
                    self._refuse("this `$}` closes no block")
                self._scope = self._outer.pop()[0]
            elif (keyword == "$p") != (proof is not None):
                self._refuse("just a `$p` has a proof, after `$=`")
            elif (keyword in ("$c", "$v", "$d")) != (label is None):
                self._refuse(f"a `{keyword}` {'has no' if label else 'needs a'} label")
            elif label is None:
                self._declare(keyword, symbols.split())
            else:
                self._state(found, symbols.split())
        if self._outer:
            raise self._source.error(self._outer[-1][1], "this `${` has no `$}`")
        return self._found

    def _matches(self) -> Iterator[re.Match[str]]:
        code, end = self._source.code, 0
        if forbidden := _FORBIDDEN.search(code):
            self._at = forbidden.start()
            self._refuse("outside comments, only printable ASCII and plain spaces are allowed")
        while found := _STATEMENT.match(code, end):
            self._at = found.start(1 if found[1] else 2 if found[2] else 3)
            yield found
            end = found.end()
        if rest := re.compile(r"(?a)\S+").search(code, end):
            self._at = rest.start()
            self._refuse(f"no whole statement begins with {rest[0][:40]!r}; is a `$.` missing?")

    def _refuse(self, cause: str) -> NoReturn:
        raise self._source.error(self._at, cause)

    def _declare(self, keyword: str, symbols: list[str]) -> None:
        scope, constants = self._scope, self._found.constants
        if len(set(symbols)) < len(symbols):
            self._refuse(f"this `{keyword}` has a symbol twice")
        if keyword == "$d":
            if not scope.variables.issuperset(symbols):
                self._refuse(f"{min(set(symbols) - scope.variables)!r} is no active variable")
            self._scope = scope._replace(groups=(*scope.groups, symbols))
            return
        taken = self._variables if keyword == "$c" else scope.variables
        for symbol in symbols:
            if symbol in constants or symbol in taken or symbol in self._found.labels:
                self._refuse(f"{symbol!r} is declared already")
        if keyword == "$v":
            self._variables.update(symbols)
            self._scope = scope._replace(variables=scope.variables.union(symbols))
        elif self._outer:
            self._refuse("a `$c` must stand outside all blocks")
        else:
            constants.update(symbols)

    def _state(self, found: re.Match[str], symbols: list[str]) -> None:
        (label, keyword), scope, known = found.group(2, 3), self._scope, self._found
        if not _LABEL.fullmatch(label):
            self._refuse(f"the label {label!r} has more than letters, digits, `-`, `_` and `.`")
        if label in known.labels or label in known.constants or label in self._variables:
            self._refuse(f"the label {label!r} is taken")
        if not symbols or symbols[0] not in known.constants:
            self._refuse(f"{label} must begin with a constant, its typecode")
        typecode, *symbols = symbols
        variables, span = set(symbols) - known.constants, (self._at, found.end())
        if keyword == "$f":
            if len(symbols) != 1 or symbols[0] not in scope.variables or symbols[0] in scope.floats:
                self._refuse(f"{label} must give a typecode to one active variable that has none")
            known.labels[label] = own = Hypothesis(label, typecode, symbols, False, *span)
            self._scope = scope._replace(floats={**scope.floats, symbols[0]: own})
        elif untyped := [each for each in variables if each not in scope.floats]:
            cause = "has no `$f`" if min(untyped) in scope.variables else "is not declared"
            self._refuse(f"the symbol {min(untyped)!r} of {label} {cause}")
        elif keyword == "$e":
            known.labels[label] = own = Hypothesis(label, typecode, symbols, True, *span)
            mentioned = scope.mentioned | variables
            self._scope = scope._replace(essentials=(*scope.essentials, own), mentioned=mentioned)
        else:
            floats = map(scope.floats.__getitem__, variables | scope.mentioned)
            hypotheses = sorted([*floats, *scope.essentials], key=attrgetter("start"))
            proof = found.span(5) if keyword == "$p" else None
            assertion = Assertion(label, typecode, symbols, hypotheses, scope, *span, proof)
            known.assertions.append(assertion)
            known.labels[label] = assertion
