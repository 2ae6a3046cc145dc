"""Parsing statements by a database's own syntax axioms.

A logical typecode, such as `|-`, is parsed as another: the one that a `$j syntax` comment names,
or else `wff`. The axioms of all other typecodes are the productions of a context-free grammar.
"""

import re
from typing import NamedTuple

import numpy as np

from premsel.assistants.metamath.reader import Assertion, Declared, Hypothesis
from premsel.assistants.metamath.store import SYNTAX, TOO_LARGE, VARIABLES, TermStore, pair
from premsel.jit import int64, kernel
from premsel.kb.rows import Ints
from premsel.limits import MAX_METAMATH_VARIABLES

UNPARSED, AMBIGUOUS = -2, -3  # in place of a term
_CHART = 1 << 18  # constituents of one statement, and partial ones at a place
_PARSED_AS = re.compile(r"syntax\s+'([^']+)'\s+as\s+'([^']+)'\s*;")


class Productions(NamedTuple):
    """As a trie. Its symbols are constants by their numbers, and a typecode `c` as `-1 - c`."""

    edges: Ints  # sorted: 2**32 * a node + a symbol
    targets: Ints
    ending: Ints  # by node: the first production that ends there, or -1
    following: Ints  # by production: the next that ends at the same node, or -1
    typecodes: Ints


class Grammar:
    def __init__(self, declared: Declared) -> None:
        text, assertions = declared.source.text, declared.assertions
        notes = (text[start:end] for start, end in declared.source.comments)
        self.parsed_as: dict[str, str] = {"|-": "wff"}
        for note in (note for note in notes if note[2:40].split(None, 1)[:1] == ["$j"]):
            self.parsed_as.update(_PARSED_AS.findall(note))
        self.numbers = {symbol: at for at, symbol in enumerate(sorted(declared.constants))}
        self.axioms = [a for a in assertions if not a.proof and a.typecode not in self.parsed_as]
        for axiom in self.axioms:
            if cause := _fault(axiom):
                raise declared.source.error(axiom.start, f"the syntax axiom {axiom.label} {cause}")

    def productions(self) -> Productions:
        edges, ending, following = dict[int, int](), [-1], list[int]()
        for at, axiom in enumerate(self.axioms):
            node, floats = 0, axiom.scope.floats
            for each in axiom.symbols:
                symbol = self.numbers[floats[each].typecode if each in floats else each]
                node = edges.setdefault(
                    (node << 32) + (-1 - symbol if each in floats else symbol), len(edges) + 1
                )
            ending += [-1] * (len(edges) + 1 - len(ending))
            following.append(ending[node])
            ending[node] = at
        keys, typecodes = sorted(edges), [self.numbers[axiom.typecode] for axiom in self.axioms]
        columns = keys, [edges[key] for key in keys], ending, following, typecodes
        return Productions(*(np.array(column, np.int64) for column in columns))


def arguments(axiom: Assertion) -> list[Hypothesis]:
    """Its variables in the order of its text, which is that of a term's arguments."""
    return [axiom.scope.floats[each] for each in axiom.symbols if each in axiom.scope.floats]


def _fault(axiom: Assertion) -> str | None:
    if not axiom.symbols:
        return "is empty, so the grammar is ambiguous"
    if axiom.scope.essentials:
        return "has a `$e`; if its typecode is a logical one, say so in a `$j syntax` comment"
    if len(arguments(axiom)) > len(axiom.variables):
        return "has a variable twice, so the grammar is not context-free"
    if len(axiom.variables) > MAX_METAMATH_VARIABLES:
        return f"has more than {MAX_METAMATH_VARIABLES} variables"
    return None


class Chart(NamedTuple):
    found: Ints  # rows of typecode, end, term, and whether it has two parses
    firsts: Ints  # the rows of a place are those from `firsts[place + 1]` to `firsts[place]`
    partial: Ints  # rows of node, place, last argument (in `found`), and the row before


def new_chart(longest: int) -> Chart:
    found, partial = (np.zeros((_CHART, 4), np.int64) for _ in range(2))
    return Chart(found, np.zeros(longest + 2, np.int64), partial)


@kernel
def _target(productions: Productions, node: int, symbol: int) -> int:
    key = (node << 32) + symbol
    at = np.searchsorted(productions.edges, key)
    is_found = at < len(productions.edges) and productions.edges[at] == key
    return int64(productions.targets[at]) if is_found else 0


@kernel
def parse(
    store: TermStore,
    productions: Productions,
    known: int,
    chart: Chart,
    symbols: Ints,
    variables: Ints,
    typecode: int,
) -> int:
    """The term of these symbols, by the first `known` productions.

    variables: by place, the term of a variable, or -1. Its symbol is then its typecode.
    All constituents are found from right to left, so left recursion needs no care.
    """
    found, firsts, partial = chart
    count, end, taken = 0, len(symbols), np.empty(VARIABLES, np.int64)
    for place in range(end - 1, -1, -1):
        firsts[place + 1] = count
        first, extended, made, done = count, count, 0, 0
        if variables[place] >= 0:
            found[count, 0], found[count, 1] = symbols[place], place + 1
            found[count, 2], found[count, 3] = variables[place], 0
            count += 1
        else:
            made = _extend(
                partial, made, _target(productions, 0, symbols[place]), place + 1, -1, -1
            )
        while done < made or extended < count:
            if count + len(productions.typecodes) >= _CHART or made >= _CHART // 2:
                return TOO_LARGE
            if done == made:
                node = _target(productions, 0, -1 - found[extended, 0])
                made = _extend(partial, made, node, found[extended, 1], extended, -1)
                extended += 1
                continue
            node, at = partial[done, 0], partial[done, 1]
            if at < end:
                if variables[at] < 0:
                    target = _target(productions, node, symbols[at])
                    made = _extend(partial, made, target, at + 1, -1, done)
                for row in range(firsts[at + 1], firsts[at]):
                    target = _target(productions, node, -1 - found[row, 0])
                    made = _extend(partial, made, target, found[row, 1], row, done)
            production = productions.ending[node]
            while production >= 0:
                if production < known:
                    term, is_ambiguous = _completed(store, chart, production, done, taken)
                    if term == TOO_LARGE:
                        return TOO_LARGE
                    own, row = productions.typecodes[production], first
                    while row < count and (found[row, 0] != own or found[row, 1] != at):
                        row += 1
                    found[row, 0], found[row, 1], found[row, 2] = own, at, term
                    found[row, 3] = is_ambiguous or row < count
                    count = max(count, row + 1)
                production = productions.following[production]
            done += 1
    for row in range(firsts[1] if end else 0, count):
        if found[row, 0] == typecode and found[row, 1] == end:
            return AMBIGUOUS if found[row, 3] else int64(found[row, 2])
    return UNPARSED


@kernel
def _extend(partial: Ints, made: int, node: int, place: int, argument: int, rest: int) -> int:
    if node == 0 or made == len(partial):
        return made
    partial[made, 0] = node
    partial[made, 1] = place
    partial[made, 2] = argument
    partial[made, 3] = rest
    return made + 1


@kernel
def _completed(
    store: TermStore, chart: Chart, production: int, row: int, taken: Ints
) -> tuple[int, bool]:
    count, is_ambiguous = 0, False
    while row >= 0:
        argument = chart.partial[row, 2]
        if argument >= 0:
            taken[count] = chart.found[argument, 2]
            is_ambiguous = is_ambiguous or chart.found[argument, 3] != 0
            count += 1
        row = chart.partial[row, 3]
    term = SYNTAX + production
    for at in range(count - 1, -1, -1):
        term = TOO_LARGE if term == TOO_LARGE else pair(store, term, taken[at])
    return term, is_ambiguous
