"""A formula as provers need it: checked for sorts, in SMT-LIB and in TPTP, with what it declares.

In SMT-LIB every name is escaped and marked, so none can be a keyword. Untyped numerals and
"distinct objects" are constants that differ from each other, as TPTP says. Provers get them as
plain constants, and each problem states that they differ. Untyped TPTP lets one word serve with
two arities; most provers do not, so in a problem each further use gets a name of its own.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import combinations, count
from typing import NamedTuple

import numpy as np

from premsel.formats.tptp.names import identifier
from premsel.formats.tptp.parser import Formula, parse_statements
from premsel.formats.tptp.printer import print_nodes
from premsel.formats.tptp.sorts import (
    BOOLEAN,
    INDIVIDUAL,
    NUMERIC,
    SORT,
    Arithmetic,
    check_sort,
    operation,
    signature,
)
from premsel.kb.errors import PremselError, located
from premsel.logic import forest as node
from premsel.logic.forest import Forest

_CONNECTIVES = {node.NOT: "not", node.AND: "and", node.OR: "or", node.IMPLIES: "=>"}
_SMT_SORTS = {INDIVIDUAL: "U", BOOLEAN: "Bool", "$int": "Int", "$real": "Real", "$rat": "Real"}
_MOST_CACHED = 200_000  # formulas
_BATCH = 5000
MOST_PAIRWISE = 16  # terms whose difference is stated pair by pair


@dataclass(frozen=True, eq=False, slots=True)
class Symbol:
    """One use of a word. A translator makes each once, so identity is equality."""

    smt: str
    result: str
    arguments: tuple[str, ...]
    smt_declaration: str
    tptp_declaration: str = ""  # empty where TPTP's default type holds
    tptp: str = ""
    is_distinct: bool = False


class Translation(NamedTuple):
    smt: str
    statement: str
    uses: tuple[tuple[int, Symbol], ...]  # the symbol at each node that has one
    compared: tuple[tuple[int, str], ...]  # the sort at each `$distinct`
    symbols: tuple[Symbol, ...]  # each sort before the symbols that use it
    arithmetic: Arithmetic


@dataclass
class Translator:
    """Translates the formulas of one library, each once."""

    types: Mapping[str, str]
    _done: dict[tuple[str, bool], Translation] = field(default_factory=dict)
    _symbols: dict[tuple[str, int, int], Symbol] = field(default_factory=dict)

    def translate(self, formulas: Sequence[Formula]) -> list[Translation]:
        if len(self._done) > _MOST_CACHED:
            self._done = {}
        done = self._done
        if missing := [f for f in formulas if (f.statement, f.is_typed) not in done]:
            forest = parse_statements([formula.statement for formula in missing])
            for index, formula in enumerate(missing):
                try:
                    done[formula.statement, formula.is_typed] = self._one(forest, index, formula)
                except PremselError as error:
                    raise located(formula.path, formula.line, f"{formula.name}: {error}") from None
        return [done[formula.statement, formula.is_typed] for formula in formulas]

    def check(self, formulas: Sequence[Formula]) -> None:
        """Refuse the first ill-typed formula."""
        for start in range(0, len(formulas), _BATCH):
            self.translate(formulas[start : start + _BATCH])

    def _one(self, forest: Forest, index: int, formula: Formula) -> Translation:
        texts: list[str] = []  # a stack: the SMT-LIB of finished subtrees
        sorts: list[str] = []  # and their sorts
        bound: list[str] = []  # the sorts of the variables in scope
        used: dict[Symbol, None] = {}
        uses: list[tuple[int, Symbol]] = []
        compared: list[tuple[int, str]] = []
        needs = Arithmetic.NONE
        for at, (kind, word, arity, link) in enumerate(forest.nodes(index)):
            name, sort, parts, given = forest.spellings[word], BOOLEAN, [], []
            if arity:
                parts, given = texts[-arity:], sorts[-arity:]
                del texts[-arity:], sorts[-arity:]
            if kind == node.VARIABLE:
                text, sort = f"?{name}", bound[-1 - link]
            elif kind == node.BINDER:
                sort = forest.spellings[link] if link >= 0 else INDIVIDUAL
                text = f"(?{name} {self._sort(sort, used)})"
                bound.append(sort)
            elif kind in _CONNECTIVES:
                text = f"({_CONNECTIVES[kind]} {' '.join(parts)})"
            elif kind == node.IFF:  # not `=`, which `clauses` could not tell from that of terms
                text = f"(not (xor {parts[0]} {parts[1]}))"
            elif kind == node.IMPLIED:
                text = f"(=> {parts[1]} {parts[0]})"
            elif kind in (node.FORALL, node.EXISTS):
                # Of two binders of one name the later hides the earlier; SMT-LIB allows only one.
                binders = {binder.partition(" ")[0]: binder for binder in parts[:-1]}.values()
                quantifier = "forall" if kind == node.FORALL else "exists"
                text = f"({quantifier} ({' '.join(binders)}) {parts[-1]})"
                del bound[1 - arity :]
            elif kind in (node.TRUE, node.FALSE):
                text = name[1:]
            elif kind == node.EQUAL or name == "$distinct":
                if len(set(given)) != 1 or arity < 2:
                    raise PremselError(f"cannot compare terms of sorts ({', '.join(given)})")
                text = f"({'=' if kind == node.EQUAL else 'distinct'} {' '.join(parts)})"
                compared += [(at, given[0])] * (kind != node.EQUAL)
            elif kind == node.NUMBER and formula.is_typed:
                text, sort = _numeral(name)
            elif name[0] == "$":
                sort, form = operation(name, given)
                text = form.format(" ".join(parts))
                needs = needs if form else Arithmetic.TPTP
            else:
                symbol = self._symbols.get((name, kind, arity)) or self._symbol(name, kind, arity)
                if tuple(given) != symbol.arguments:
                    wanted, got = ", ".join(symbol.arguments), ", ".join(given)
                    raise PremselError(f"{name} takes ({wanted}), but is given ({got})")
                if symbol.tptp_declaration:
                    for needed in (*symbol.arguments, symbol.result):
                        self._sort(needed, used)
                uses.append((at, symbol))
                used[symbol] = None
                text, sort = (
                    f"({symbol.smt} {' '.join(parts)})" if arity else symbol.smt,
                    symbol.result,
                )
            if kind in (node.FUNCTION, node.PREDICATE) and (sort == BOOLEAN) != (
                kind == node.PREDICATE
            ):
                raise PremselError(f"{name} gives {sort}, which cannot stand where it does")
            if sort in NUMERIC:
                needs = max(needs, Arithmetic.TPTP if sort == "$rat" else Arithmetic.SMT)
            texts.append(text)
            sorts.append(sort)
        return Translation(
            texts[0], formula.statement, tuple(uses), tuple(compared), tuple(used), needs
        )

    def _sort(self, sort: str, used: dict[Symbol, None]) -> str:
        """A sort's name in SMT-LIB. A declared one joins `used`."""
        if sort in _SMT_SORTS:
            return _SMT_SORTS[sort]
        if (key := (sort, node.BINDER, 0)) not in self._symbols:
            check_sort(sort, self.types)
            name = f"sort.{identifier(sort)}"
            symbol = Symbol(
                name, SORT, (), f"(declare-sort {name} 0)\n", declared(sort, SORT), sort
            )
            self._symbols.setdefault(key, symbol)
        used[self._symbols[key]] = None
        return self._symbols[key].smt

    def _symbol(self, word: str, kind: int, arity: int) -> Symbol:
        arguments, result = (INDIVIDUAL,) * arity, BOOLEAN if kind == node.PREDICATE else INDIVIDUAL
        name, declaration, respelt = identifier(word), "", word
        if kind == node.NUMBER:
            name = identifier(str(Fraction(word)))  # equal values are one constant
            respelt = f"number_{name}"
        elif kind == node.OBJECT:
            respelt = f"object_{name}"
        elif word in self.types:
            arguments, result = signature(self.types[word])
            declaration = declared(word, self.types[word])
            if result == SORT:
                raise PremselError(f"the sort {word} stands where a term or formula must")
        smt = f"{'fnop'[kind - node.FUNCTION]}{arity}.{name}"
        *taken, given = (self._sort(sort, {}) for sort in (*arguments, result))
        declare = f"(declare-fun {smt} ({' '.join(taken)}) {given})\n"
        is_distinct = kind in (node.NUMBER, node.OBJECT)
        symbol = Symbol(smt, result, arguments, declare, declaration, respelt, is_distinct)
        symbol = self._symbols.setdefault((smt, -1, 0), symbol)
        return self._symbols.setdefault((word, kind, arity), symbol)


def declared(word: str, type_: str) -> str:
    return f"tff(type_{identifier(word)}, type, {word}: {type_}).\n"


def _numeral(text: str) -> tuple[str, str]:
    value = Fraction(text)
    if text.lstrip("+-").isdigit():
        size, sort = str(abs(value)), "$int"
    else:
        size = f"(/ {abs(value.numerator)}.0 {value.denominator}.0)"
        sort = "$rat" if "/" in text else "$real"
    return f"(- {size})" if value < 0 else size, sort


def respell(statement: str, respelt: dict[int, str], sorts: Mapping[int, str] | None = None) -> str:
    """The statement with other words at these nodes, and `$distinct`, which E lacks, spelt out.

    For a typed problem, `sorts` has the sort that each `$distinct` compares.
    """
    forest = parse_statements([statement])
    forest.words[list(respelt)] = range(len(forest.spellings), len(forest.spellings) + len(respelt))
    forest.spellings.extend(respelt.values())
    variable = next(name for n in count() if (name := f"X{n}") not in forest.spellings)
    for at, word in enumerate(forest.words.tolist()):
        if word >= 0 and forest.spellings[word] == "$distinct":
            binder = variable if sorts is None else f"{variable}: {sorts[at]}"
            terms = print_nodes(forest, np.array(forest.children(at)))
            forest.words[at], forest.arities[at] = len(forest.spellings), 0
            forest.spellings.append(all_different(terms, binder))
    return print_nodes(forest if sorts is None else with_default_sorts(forest), forest.roots)[0]


def with_default_sorts(forest: Forest) -> Forest:
    """With `: $i` on each unsorted variable. E would give it the sort that its name had last."""
    is_unsorted = (forest.kinds == node.BINDER) & (forest.links < 0)
    links = np.where(is_unsorted, len(forest.spellings), forest.links).astype(forest.links.dtype)
    return replace(forest, links=links, spellings=[*forest.spellings, INDIVIDUAL])


def all_different(terms: Sequence[str], binder: str) -> str:
    """Of many terms: for each bit, nothing equals a term whose place has it and one without."""
    if len(terms) <= MOST_PAIRWISE:
        return f"({' & '.join(map(' != '.join, combinations(terms, 2)))})"

    def none(bit: int, value: int) -> str:
        chosen = (term for at, term in enumerate(terms) if at >> bit & 1 == value)
        return " & ".join(f"{binder.partition(':')[0]} != {term}" for term in chosen)

    bits = range((len(terms) - 1).bit_length())
    return f"![{binder}]: ({' & '.join(f'(({none(b, 0)}) | ({none(b, 1)}))' for b in bits)})"
