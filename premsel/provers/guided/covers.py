"""Choosing a clause's covers: the sets of patterns whose matches give all its variables a value."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

_MOST_SINGLE, _MOST_JOINT, _MOST_CONSIDERED, _LONGEST = 5, 5, 64, 4

Cover = tuple[int, ...]  # slots


class Pattern(NamedTuple):
    slot: int
    variables: int  # a bit for each
    inside: int  # a bit for the slot of each of its proper subterms
    size: int
    is_guard: bool  # the atom of a negative literal
    is_witness: bool  # it has a Skolem function


def covers(patterns: Sequence[Pattern], variables: int) -> list[Cover]:
    """`patterns` are the subterms that have a variable and are not one, children first.

    They are: the smallest single patterns; a few joint ones, among them one of guards alone, so
    that the clause also works forwards; and one that tries each term for a variable.
    """
    every = (1 << variables) - 1
    smallest = [
        p
        for p in patterns
        if not any(p.inside >> q.slot & 1 and q.variables == p.variables for q in patterns)
    ]
    single = [p for p in smallest if p.variables == every]
    single.sort(key=lambda p: p.is_witness)
    found: list[Cover] = [(p.slot,) for p in single[:_MOST_SINGLE]]
    partial = [p for p in smallest if p.variables != every]
    partial.sort(key=lambda p: (p.is_witness, -p.variables.bit_count(), -p.size))
    joint = sorted(set(islice(_joint(partial, every, ()), _MOST_CONSIDERED)), key=_cost)
    guards = [p for p in patterns if p.is_guard and not p.is_witness]
    forwards = _greedy(guards, every)
    found += [tuple(sorted(p.slot for p in cover)) for cover in joint[:_MOST_JOINT]]
    known = _union(forwards)
    missing = [at for at in range(variables) if not known >> at & 1]
    if len(missing) <= (1 if forwards else 2):
        found.append(tuple(sorted([*missing, *(p.slot for p in forwards)])))
    if not found:
        found.append(tuple(sorted(p.slot for p in _greedy(patterns, every))))
    return list(dict.fromkeys(found))


def _joint(
    patterns: Sequence[Pattern], every: int, chosen: tuple[Pattern, ...]
) -> Iterator[tuple[Pattern, ...]]:
    """Those in which each pattern has a variable that no other has."""
    missing = every & ~_union(chosen)
    if not missing:
        yield tuple(sorted(chosen))
    elif len(chosen) < _LONGEST:
        for pattern in [p for p in patterns if p.variables & missing & -missing][:8]:
            more = (*chosen, pattern)
            if all(p.variables & ~_union([q for q in more if q is not p]) for p in chosen):
                yield from _joint(patterns, every, more)


def _cost(cover: Sequence[Pattern]) -> tuple[object, ...]:
    """Patterns that share variables have fewer matches."""
    shared = sum(p.variables.bit_count() for p in cover)
    witnesses = sum(p.is_witness for p in cover)
    return witnesses, len(cover), -shared, -sum(p.size for p in cover), cover


def _greedy(patterns: Sequence[Pattern], every: int) -> list[Pattern]:
    chosen: list[Pattern] = []
    while useful := [p for p in patterns if p.variables & every]:
        chosen.append(max(useful, key=lambda p: ((p.variables & every).bit_count(), p.size)))
        every &= ~chosen[-1].variables
    return chosen


def _union(patterns: Sequence[Pattern]) -> int:
    found = 0
    for pattern in patterns:
        found |= pattern.variables
    return found
