"""Terms for kernels. Each is a row of an array and exists once, so equal terms have equal numbers.

A term is an atom or a pair, and `f(a, b)` is the pair of `(f, a)` and `b`. The first rows are the
atoms: the variables that unification may bind, then those of the goal, which it may not, then the
end of a list, and then the syntax axioms. A term that unification has is `2 * row + side`, since
the variables of its two sides are different ones.
"""

from typing import NamedTuple

import numpy as np

from premsel.jit import int64, kernel
from premsel.kb.rows import Ints
from premsel.logic.hashing import mix

VARIABLES = 256
FIXED, NIL, SYNTAX = VARIABLES, 2 * VARIABLES, 2 * VARIABLES + 1  # where each kind of atom starts
TOO_LARGE = -1  # in place of a term

LEFT, RIGHT = 0, 1  # -1 in an atom
SIZE, OPEN = 2, 3  # how many of its atoms are no variables, and how many are
MENTIONS, REPEATS = 4, 5  # a bit for each of the goal's variables: at least once, at least twice
NOVEL = 6  # how many of its pairs without variables the goal lacks
# Hashes in which the goal's variables are all alike: of the head alone, down to the depths 2, 3
# and 4, and of the whole term.
HEAD, DEPTH_2, DEPTH_3, DEPTH_4, WHOLE = range(7, 12)
GOAL = 12  # its row among a search's goals, or 0
LAST_BIT = 62  # all further variables of the goal share it

_MOST_ATOMS = 1 << 20  # counted in a term
_DEPTH = 1 << 14  # of a stack, and the most pairs that one operation visits
_COUNT, _TRAIL_SIZE = range(2)  # places in `work`, which then has these arrays:
_VALUES, _NAMES, _TRAIL, _RENAMED = (8 + 2 * VARIABLES * at for at in range(4))
_STACK, _OTHER_STACK, _RESULTS = (8 + 8 * VARIABLES + 2 * _DEPTH * at for at in range(3))


class TermStore(NamedTuple):
    rows: Ints
    table: Ints  # open addressing, by the two parts
    work: Ints


def new_store(syntax_axioms: int, room: int) -> TermStore:
    atoms = SYNTAX + syntax_axioms
    store = _empty(atoms + room, np.zeros(_RESULTS + 2 * _DEPTH, np.int64))
    rows, _, work = store
    rows[:atoms, :SIZE], rows[:VARIABLES, OPEN], rows[FIXED:atoms, SIZE] = -1, 1, 1
    rows[FIXED:NIL, MENTIONS] = 1 << np.minimum(np.arange(VARIABLES), LAST_BIT)
    kinds = np.concatenate([np.repeat([1, 2], VARIABLES), 3 + np.arange(1 + syntax_axioms)])
    rows[:atoms, HEAD:GOAL] = kinds[:, None]
    work[_COUNT], work[_VALUES:_TRAIL] = atoms, -1
    return store


def with_room(store: TermStore, room: int) -> TermStore:
    """A copy that can take so many further terms."""
    used = size(store)
    other = _empty(used + room, store.work.copy())
    other.rows[:used] = store.rows[:used]
    _enter(other)
    return other


def _empty(count: int, work: Ints) -> TermStore:
    table = np.zeros(1 << (3 * count // 2).bit_length(), np.int32)
    return TermStore(np.zeros((count, GOAL + 1), np.int64), table, work)


@kernel
def _enter(store: TermStore) -> None:
    rows, table, work = store
    for term in range(work[_COUNT]):
        if rows[term, LEFT] >= 0:
            table[_slot(rows, table, rows[term, LEFT], rows[term, RIGHT])] = term


@kernel
def size(store: TermStore) -> int:
    return int64(store.work[_COUNT])


@kernel
def _slot(rows: Ints, table: Ints, left: int, right: int) -> int:
    slot = (mix(left, right) >> 20) & (len(table) - 1)
    while table[slot] and (rows[table[slot], LEFT] != left or rows[table[slot], RIGHT] != right):
        slot = (slot + 1) & (len(table) - 1)
    return slot


@kernel
def novelty(rows: Ints, term: int) -> int:
    """Of a pair that the goal lacks."""
    parts = rows[rows[term, LEFT], NOVEL] + rows[rows[term, RIGHT], NOVEL]
    return int64(min(parts + (rows[term, OPEN] == 0), _MOST_ATOMS))


@kernel
def pair(store: TermStore, left: int, right: int) -> int:
    rows, table, work = store
    slot = _slot(rows, table, left, right)
    if table[slot]:
        return int64(table[slot])
    new = int64(work[_COUNT])
    if new == len(rows):
        return TOO_LARGE
    work[_COUNT] += 1
    table[slot], rows[new, LEFT], rows[new, RIGHT] = new, left, right
    for column in (SIZE, OPEN):
        rows[new, column] = min(rows[left, column] + rows[right, column], _MOST_ATOMS)
    rows[new, NOVEL] = novelty(rows, new)
    shared = rows[left, MENTIONS] & rows[right, MENTIONS]
    rows[new, MENTIONS] = rows[left, MENTIONS] | rows[right, MENTIONS]
    rows[new, REPEATS] = rows[left, REPEATS] | rows[right, REPEATS] | shared
    rows[new, HEAD], rows[new, GOAL] = rows[left, HEAD], 0
    for column in range(DEPTH_2, WHOLE):
        rows[new, column] = mix(rows[left, column], rows[right, column - 1])
    rows[new, WHOLE] = mix(rows[left, WHOLE], rows[right, WHOLE])
    return new


@kernel
def shrink(store: TermStore, count: int) -> None:
    """Forgets all but the first terms. The latest goes first, so no search of the table breaks."""
    rows, table, work = store
    for term in range(work[_COUNT] - 1, count - 1, -1):
        table[_slot(rows, table, rows[term, LEFT], rows[term, RIGHT])] = 0
    work[_COUNT] = count


@kernel
def unbind(store: TermStore) -> None:
    """Undoes all bindings."""
    work = store.work
    for at in range(work[_TRAIL_SIZE]):
        work[_VALUES + work[_TRAIL + at]] = -1
    work[_TRAIL_SIZE] = 0


@kernel
def _value(work: Ints, term: int) -> int:
    while term < 2 * VARIABLES and work[_VALUES + term] >= 0:
        term = work[_VALUES + term]
    return term


@kernel
def _occurs(rows: Ints, work: Ints, variable: int, term: int) -> bool:
    top, work[_OTHER_STACK] = 1, term
    for _ in range(_DEPTH):
        if top == 0:
            return False
        top -= 1
        term = _value(work, work[_OTHER_STACK + top])
        if term == variable:
            return True
        if term >= 2 * VARIABLES and rows[term >> 1, OPEN]:
            work[_OTHER_STACK + top] = 2 * rows[term >> 1, LEFT] + (term & 1)
            work[_OTHER_STACK + top + 1] = 2 * rows[term >> 1, RIGHT] + (term & 1)
            top += 2
    return True


@kernel
def unify(store: TermStore, first: int, second: int) -> bool:
    """Of terms with their sides. It leaves bindings, also if it fails."""
    rows, _, work = store
    top, work[_STACK], work[_STACK + 1] = 2, first, second
    for _ in range(_DEPTH - 2):
        if top == 0:
            return True
        top -= 2
        a, b = _value(work, work[_STACK + top]), _value(work, work[_STACK + top + 1])
        a, b = min(a, b), max(a, b)
        if a == b:
            continue
        if a < 2 * VARIABLES:
            if b >= 2 * VARIABLES and rows[b >> 1, OPEN] and _occurs(rows, work, a, b):
                return False
            work[_VALUES + a], work[_TRAIL + work[_TRAIL_SIZE]] = b, a
            work[_TRAIL_SIZE] += 1
        elif not (rows[a >> 1, OPEN] or rows[b >> 1, OPEN]):
            if a >> 1 != b >> 1:
                return False
        elif rows[a >> 1, HEAD] != rows[b >> 1, HEAD] or rows[a >> 1, LEFT] < 0:
            return False
        else:
            for part in (RIGHT, LEFT):
                work[_STACK + top] = 2 * rows[a >> 1, part] + (a & 1)
                work[_STACK + top + 1] = 2 * rows[b >> 1, part] + (b & 1)
                top += 2
    return False


@kernel
def built(store: TermStore, term: int) -> int:
    """A term with its side, under the bindings. Its variables are numbered as they first occur."""
    rows, _, work = store
    top, done, named, work[_STACK] = 1, 0, 0, term
    for _ in range(_DEPTH):
        if top == 0:
            break
        top -= 1
        term = work[_STACK + top]
        if term < 0:  # both parts are made
            done -= 2
            made = pair(store, work[_RESULTS + done], work[_RESULTS + done + 1])
        else:
            term = _value(work, term)
            made = term >> 1
            if term < 2 * VARIABLES:
                if work[_NAMES + term] < 0:
                    work[_NAMES + term], work[_RENAMED + named] = named, term
                    named += 1
                made = work[_NAMES + term] if named <= VARIABLES else TOO_LARGE
            elif rows[made, OPEN]:
                work[_STACK + top] = -1
                work[_STACK + top + 1] = 2 * rows[made, RIGHT] + (term & 1)
                work[_STACK + top + 2] = 2 * rows[made, LEFT] + (term & 1)
                top += 3
                continue
        if made == TOO_LARGE:
            top = 1
            break
        work[_RESULTS + done] = made
        done += 1
    for at in range(named):
        work[_NAMES + work[_RENAMED + at]] = -1
    return TOO_LARGE if top else int64(work[_RESULTS])
