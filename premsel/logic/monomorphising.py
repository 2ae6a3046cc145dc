"""Choosing the types at which polymorphic premises are given to provers.

Starting from the goal, a premise is taken at types that make its symbols ones that occur already.
Its other symbols then occur too, for the next round.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import islice

from premsel.logic import terms as t
from premsel.logic.lambdas import type_instance, type_prefix
from premsel.logic.signatures import CACHED
from premsel.logic.terms import Symbol, Term, Type
from premsel.logic.translation import TypeInstance

_PER_PREMISE = (6, 3, 1)  # new instances in each round
_MOST_LATER, _MOST_TRIED, _LARGEST_TYPE = 200, 64, 40
_ANY = ""  # the name under which the types of terms are listed, beside the uses of symbols

Values = dict[Type, Type]
Uses = dict[str, dict[Type, None]]  # by name; a use is a Type of that name and its type arguments


def monomorphised(goal: Term, premises: Mapping[str, Term]) -> list[TypeInstance]:
    """In the order of the premises, of which the best should come first. Each has at least one."""
    if not any(type_prefix(each)[0] for each in premises.values()):
        return [TypeInstance(name, ()) for name in premises]
    known: Uses = defaultdict(dict)
    chosen: dict[str, dict[tuple[Type, ...], None]] = {
        name: {} if type_prefix(f)[0] else {(): None} for name, f in premises.items()
    }
    found = [use for f in (goal, *premises.values()) for use in _uses(f, f is goal)[1]]
    room = _MOST_LATER
    for number, most in enumerate(_PER_PREMISE):
        for use in found:
            known[use.name][use] = None
        found = []
        for name, premise in premises.items():
            variables, patterns = type_prefix(premise)[0], _uses(premise, False)[0]
            if not variables or (number and room <= 0):
                continue
            is_last_chance = number == len(_PER_PREMISE) - 1 and not chosen[name]
            for types in _best(variables, patterns, known, chosen[name], is_last_chance)[:most]:
                chosen[name][types], values = None, dict(zip(variables, types, strict=True))
                found += [type_instance(each, values) for each in patterns]
                room -= number > 0
    default = next(iter(known[_ANY]), Type(_ANY, (t.INDIVIDUAL,))).arguments
    return [
        TypeInstance(name, types)
        for name, own in chosen.items()
        for types in own or [default * len(type_prefix(premises[name])[0])]
    ]


@lru_cache(CACHED)
def _uses(statement: Term, is_goal: bool) -> tuple[list[Type], list[Type]]:
    """Those with type variables, the most telling first, and those without."""
    variables, body = type_prefix(statement)
    uses: dict[Type, None] = {}
    for term in t.subterms(body) if statement.is_extended or is_goal else ():
        if isinstance(term.head, Symbol) and term.head.type_arguments:
            uses[Type(term.name, term.head.type_arguments)] = None
        if term.type is not t.BOOLEAN:
            uses[Type(_ANY, (term.type,))] = None
    own = set() if is_goal else set(variables)
    open_ = [use for use in uses if not own.isdisjoint(_leaves(use))]
    open_.sort(key=lambda use: (use.name == _ANY, -len(own.intersection(_leaves(use)))))
    return open_, [use for use in uses if use not in open_]


@lru_cache(CACHED)
def _leaves(type_: Type) -> tuple[Type, ...]:
    return tuple([leaf for each in type_.arguments for leaf in _leaves(each)]) or (type_,)


def _best(
    variables: tuple[Type, ...],
    patterns: list[Type],
    known: Uses,
    chosen: Mapping[tuple[Type, ...], None],
    takes_any: bool,
) -> list[tuple[Type, ...]]:
    """New types for the variables. The more of the premise's uses occur already, the earlier."""
    symbols = [each for each in patterns if each.name != _ANY] or patterns
    shares: dict[tuple[Type, ...], float] = {}
    for first in symbols[:8]:
        for values in islice(_completions([first, *patterns], variables, known, {}), _MOST_TRIED):
            types = tuple([values.get(each, t.INDIVIDUAL) for each in variables])
            if types not in chosen and types not in shares:
                uses = (type_instance(each, values) for each in symbols)
                shares[types] = sum(use in known[use.name] for use in uses) / len(symbols)
    small = [each for each in shares if sum(len(_leaves(own)) for own in each) <= _LARGEST_TYPE]
    return sorted((each for each in small if shares[each] or takes_any), key=lambda e: -shares[e])


def _completions(
    patterns: list[Type], variables: tuple[Type, ...], known: Uses, values: Values
) -> Iterator[Values]:
    """Each pattern that has a variable without a value is matched, or else passed over."""
    unknown = set(variables) - values.keys()
    for at, pattern in enumerate(patterns):
        if not unknown.isdisjoint(_leaves(pattern)):
            matches = [
                more
                for use in islice(known[pattern.name], _MOST_TRIED)
                if _matches(pattern, use, variables, more := dict(values))
            ]
            for more in matches:
                yield from _completions(patterns[at + 1 :], variables, known, more)
            if matches or not values:
                return
    yield values


def _matches(pattern: Type, type_: Type, variables: tuple[Type, ...], values: Values) -> bool:
    if pattern in variables:
        return values.setdefault(pattern, type_) is type_
    if (pattern.name, len(pattern.arguments)) != (type_.name, len(type_.arguments)):
        return False
    pairs = zip(pattern.arguments, type_.arguments, strict=True)
    return all(_matches(one, other, variables, values) for one, other in pairs)
