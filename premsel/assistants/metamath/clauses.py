"""A database's logical assertions as clauses in a term store, and the steps of inference on them.

A clause is the list of a conclusion, of the list of pairs that `$d` keeps apart, and of the
hypotheses. One that is proved becomes NIL. The variables are numbered as they first occur.
"""

from collections.abc import Sequence
from itertools import chain

import numpy as np

from premsel.assistants.metamath import grammar as g
from premsel.assistants.metamath import store as s
from premsel.assistants.metamath.grammar import Grammar
from premsel.assistants.metamath.reader import Assertion, Declared, Hypothesis
from premsel.assistants.metamath.store import LEFT, NIL, RIGHT, TOO_LARGE, TermStore
from premsel.jit import int64, kernel
from premsel.kb.rows import Ints, Rows
from premsel.limits import MAX_METAMATH_VARIABLES

_CAUSES = {
    g.UNPARSED: "cannot be parsed by the syntax axioms before it",
    g.AMBIGUOUS: "has two parses, so the grammar is ambiguous",
    TOO_LARGE: "is too long or too ambiguous to parse",
}


def variables_of(assertion: Assertion) -> list[str]:
    """By their numbers in its clause."""
    symbols = dict.fromkeys(chain.from_iterable(part.symbols for part in assertion.parts))
    return [symbol for symbol in symbols if symbol in assertion.scope.floats]


def read_clauses(
    declared: Declared, grammar: Grammar, assertions: Sequence[Assertion]
) -> tuple[TermStore, Ints]:
    numbers, names = grammar.numbers, dict[str, int]()  # a variable is `-1 - its number`
    encoded: dict[str, list[int]] = {}
    texts, typecodes, pairs, owners = list[list[int]](), list[int](), list[list[int]](), list[int]()
    parts: list[Assertion | Hypothesis] = []
    types: list[int] = []

    def number(variable: Hypothesis) -> int:
        if variable.label not in names:
            names[variable.label] = -1 - len(types)
            types.append(numbers[variable.typecode])
        return names[variable.label]

    for at, assertion in enumerate(assertions):
        own = {h.symbols[0]: number(h) for h in assertion.hypotheses if not h.is_essential}
        if len(own) > MAX_METAMATH_VARIABLES:
            cause = f"{assertion.label} has more than {MAX_METAMATH_VARIABLES} variables"
            raise declared.source.error(assertion.start, cause)
        for part in assertion.parts:
            if (typecode := grammar.parsed_as.get(part.typecode, "")) not in numbers:
                cause = f"no `$j syntax` comment says what `{part.typecode}` is parsed as"
                raise declared.source.error(part.start, cause)
            if part.label not in encoded:
                encoded[part.label] = [own.get(each) or numbers[each] for each in part.symbols]
            texts.append(encoded[part.label])
            typecodes.append(numbers[typecode])
            parts.append(part)
            owners.append(at)
        pairs.append([own[each] for both in sorted(assertion.disjoint()) for each in both])
    symbols, disjoint = Rows.of(texts), Rows.of(pairs)
    store = s.new_store(len(grammar.axioms), 4 * len(symbols.values) + len(disjoint.values) + 2**16)
    starts = [axiom.start for axiom in grammar.axioms]
    known = np.searchsorted(starts, [assertion.start for assertion in assertions])
    firsts = np.searchsorted(owners, np.arange(len(assertions) + 1))
    terms, clauses = np.array(typecodes, np.int64), np.zeros(len(assertions), np.int64)
    chart = g.new_chart(int(symbols.lengths.max(initial=0)))
    text = symbols.starts, symbols.values.astype(np.int64), np.array(types, np.int64)
    kept = disjoint.starts, disjoint.values.astype(np.int64)
    failed = _read(store, grammar.productions(), known, chart, text, firsts, kept, terms, clauses)
    if failed >= 0:
        cause = f"{parts[failed].label} {_CAUSES[int(terms[failed])]}"
        raise declared.source.error(parts[failed].start, cause)
    return store, clauses


@kernel
def _read(
    store: TermStore,
    productions: g.Productions,
    known: Ints,
    chart: g.Chart,
    text: tuple[Ints, Ints, Ints],
    firsts: Ints,
    disjoint: tuple[Ints, Ints],
    terms: Ints,
    clauses: Ints,
) -> int:
    """Fills `clauses`, and turns the typecodes in `terms` into terms. Gives the first that fails.

    text: the starts and symbols of each statement, and the typecode of each variable.
    firsts: by assertion, its conclusion among those, which its hypotheses follow.
    """
    starts, symbols, types = text
    names = np.full(len(types), -1, np.int64)
    for at in range(len(clauses)):
        named = 0
        for part in range(firsts[at], firsts[at + 1]):
            own = symbols[starts[part] : starts[part + 1]].copy()
            variables = np.full(len(own), -1, np.int64)
            for place in range(len(own)):
                variable = -1 - own[place]
                if variable >= 0:
                    if names[variable] < 0:
                        names[variable] = named
                        named += 1
                    own[place], variables[place] = types[variable], names[variable]
            terms[part] = g.parse(store, productions, known[at], chart, own, variables, terms[part])
            if terms[part] < 0:
                return part
        clause, apart, kept = int64(NIL), int64(NIL), disjoint[1]
        for part in range(firsts[at + 1] - 1, firsts[at], -1):
            clause = s.pair(store, terms[part], clause)
        for place in range(disjoint[0][at], disjoint[0][at + 1], 2):
            both = s.pair(store, names[-1 - kept[place]], names[-1 - kept[place + 1]])
            apart = s.pair(store, both, apart)
        clauses[at] = s.pair(store, terms[firsts[at]], s.pair(store, apart, clause))
        if clauses[at] == TOO_LARGE:
            terms[firsts[at]] = TOO_LARGE
            return int64(firsts[at])
        for symbol in symbols[starts[firsts[at]] : starts[firsts[at + 1]]]:
            if symbol < 0:
                names[-1 - symbol] = -1
    return -1


@kernel
def hypotheses(rows: Ints, clause: int) -> int:
    """The list of them."""
    return int64(rows[rows[clause, RIGHT], RIGHT])


@kernel
def hypothesis(rows: Ints, clause: int, place: int) -> int:
    rest = hypotheses(rows, clause)
    for _ in range(place):
        rest = rows[rest, RIGHT]
    return int64(rows[rest, LEFT])


@kernel
def fixed(store: TermStore, clause: int) -> int:
    """With variables that cannot be bound, as a theorem is while it is being proved."""
    for variable in range(s.VARIABLES):
        s.unify(store, 2 * variable, 2 * (s.FIXED + variable))
    clause = s.built(store, 2 * clause)
    s.unbind(store)
    return clause


@kernel
def applied(store: TermStore, clause: int, goal: int) -> int:
    """The clause with its conclusion unified with the goal, or TOO_LARGE if there is none."""
    is_unified = s.unify(store, 2 * store.rows[clause, LEFT], 2 * goal + 1)
    clause = s.built(store, 2 * clause) if is_unified else TOO_LARGE
    s.unbind(store)
    return clause


@kernel
def advanced(store: TermStore, clause: int, place: int, proved: int) -> int:
    """The clause after a hypothesis is unified with a proved term, or else TOO_LARGE."""
    rows, before = store.rows, np.empty(place + 2, np.int64)
    for at in range(place + 2):
        before[at], clause = rows[clause, LEFT], rows[clause, RIGHT]
    is_unified = s.unify(store, 2 * rows[clause, LEFT], 2 * proved + 1)
    clause = s.pair(store, int64(NIL), rows[clause, RIGHT]) if is_unified else TOO_LARGE
    for at in range(place + 1, -1, -1):
        clause = TOO_LARGE if clause == TOO_LARGE else s.pair(store, before[at], clause)
    clause = TOO_LARGE if clause == TOO_LARGE else s.built(store, 2 * clause)
    s.unbind(store)
    return clause


@kernel
def chosen(rows: Ints, clause: int) -> tuple[int, int]:
    """The place of the hypothesis to prove next, and of another that is worth trying; or -1.

    One without variables goes first, as it asks for no guess. Of the others, that is best of which
    most is known, and most of all of its last argument, which is often what it concludes.
    """
    best, second, highest, next_highest = -1, -1, -9.0, -9.0
    rest, place = hypotheses(rows, clause), 0
    while rest != NIL:
        term = rows[rest, LEFT]
        if term != NIL:
            if rows[term, s.OPEN] == 0:
                return place, -1
            last = rows[rows[term, RIGHT], s.SIZE] if rows[term, RIGHT] >= 0 else 0
            score = np.log1p(last) + 0.5 * np.log1p(rows[term, s.SIZE] - last)
            if score > highest:
                best, second, highest, next_highest = place, best, score, highest
            elif score > next_highest:
                second, next_highest = place, score
        rest, place = rows[rest, RIGHT], place + 1
    return best, second


@kernel
def keeps_apart(rows: Ints, clause: int, apart: Ints) -> bool:
    """Whether `$d` can still hold. apart: for each of the goal's variables, the bits of those that
    it is kept apart from."""
    rest = rows[rows[clause, RIGHT], LEFT]
    while rest != NIL:
        first, second = rows[rows[rest, LEFT], LEFT], rows[rows[rest, LEFT], RIGHT]
        bits, others = rows[first, s.MENTIONS], rows[second, s.MENTIONS]
        if first == second and rows[first, s.OPEN]:
            return False
        for bit in range(s.LAST_BIT if others else 0):
            if bits >> bit & 1 and others & ~apart[bit]:
                return False
        rest = rows[rest, RIGHT]
    return True
