"""Which references are worth trying on an inference, best first."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from premsel.assistants.mizar.analysis import ByStep, Constant, Fact
from premsel.assistants.mizar.constructors import FUNCTORS, Constructor, Numbering, number
from premsel.assistants.mizar.trials import Reference, Theorems, constructors_in

_RECENCY = 0.3  # the weight of the latest statement, beside a similarity of at most 1
_MISSING = 4.0  # by how much each functor that the inference lacks multiplies a theorem's rank


class Candidates(NamedTuple):
    plain: list[Fact]  # statements about constants that make no cases
    branching: list[Fact]  # those that do, each of which multiplies the checker's work
    general: list[Reference]  # the rest, and theorems


def candidates(
    gap: ByStep,
    visible: Sequence[Fact],
    ranked: Sequence[Reference],
    theorems: Theorems,
    numbering: Numbering,
) -> Candidates:
    """`visible` are the statements of the gap's own proof, and `ranked` all that are not."""
    given = [gap.claim, *gap.linked]
    local = _by_similarity(given, visible, numbering)
    plain = [fact for fact in local if _cases(fact.element) == 1 and not _is_general(fact.element)]
    branching = [fact for fact in local if _cases(fact.element) > 1]
    general = [fact for fact in local if fact not in plain and fact not in branching]
    near, far = (_symbols(facts, numbering) for facts in (given, [*given, *plain[:12]]))
    costs: dict[Reference, float] = {fact: 1 + 2 * at for at, fact in enumerate(general)}
    for rank, each in enumerate(ranked, 3):
        if isinstance(each, Fact):
            parts = _functors(each.element, numbering)
        elif export := theorems.find(each):
            parts = _functors(export.element, export.numbering)
        else:
            continue
        missing = min(len(part - near) / 4 + len(part - far) for part in parts)
        costs[each] = rank * _MISSING**missing
    return Candidates(plain, branching, sorted(costs, key=costs.__getitem__))


def _by_similarity(
    given: Sequence[Fact], facts: Sequence[Fact], numbering: Numbering
) -> list[Fact]:
    wanted, own = _symbols(given, numbering), {fact: _symbols([fact], numbering) for fact in facts}
    counts = Counter(each for symbols in (wanted, *own.values()) for each in symbols)
    weights = {each: math.log(1 + len(facts) / n) for each, n in counts.items()}

    def weight(symbols: set[object]) -> float:
        return sum(map(weights.__getitem__, symbols))

    scores = {
        fact: weight(own[fact] & wanted) / (math.sqrt(weight(own[fact]) * weight(wanted)) or 1)
        + _RECENCY / math.sqrt(age)
        for age, fact in enumerate(reversed(facts), 1)
    }
    return sorted(scores, key=scores.__getitem__, reverse=True)


def _symbols(facts: Sequence[Fact], numbering: Numbering) -> set[object]:
    """Their constants, and their functors and those in the constants' types and values."""
    found: set[object] = set()
    pending = [(fact.element, fact.constant) for fact in facts]
    for element, innermost in pending:
        used = (constructor for _, constructor in constructors_in(element, numbering))
        found.update(each.original.name for each in used if each.kind in FUNCTORS)
        for constant in _constants(element, innermost) - found:
            found.add(constant)
            parts = (constant.type_, constant.value)
            pending += [(part, constant.outer) for part in parts if part is not None]
    return found


def _constants(element: Element, innermost: Constant | None) -> set[Constant]:
    numbers = {number(each) for each in element.iter("Const")}
    return {c for c in innermost.with_outer() if c.number_ in numbers} if innermost else set()


def _functors(formula: Element, numbering: Numbering) -> list[set[object]]:
    """For each conjunct of its conclusion. Mizar instantiates only with terms that it has."""

    def conjuncts(part: Element) -> Iterator[Element]:
        if part.tag == "For":
            yield from conjuncts(part[1])
        elif part.tag == "And":
            yield from (each for child in part for each in conjuncts(child))
        elif part.tag == "Not" and part[0].tag == "And" and part[0][-1].tag == "Not":
            yield from conjuncts(part[0][-1][0])
        else:
            yield part

    def names(part: Element) -> set[object]:
        used: Iterator[Constructor] = (each for _, each in constructors_in(part, numbering))
        return {each.original.name for each in used if each.kind in FUNCTORS}

    return [names(part) for part in conjuncts(formula)] or [set()]


def _is_general(formula: Element) -> bool:
    return formula.tag == "For" or (formula.tag == "PrivPred" and _is_general(formula[-1]))


def _cases(formula: Element, sign: bool = True) -> int:
    """How many conjunctions its disjunctive normal form has."""
    match formula.tag:
        case "Not":
            return _cases(formula[0], not sign)
        case "And":
            parts = [_cases(each, sign) for each in formula]
            return math.prod(parts) if sign else sum(parts)
        case "For" if not sign:
            return _cases(formula[1], sign)
        case "PrivPred":
            return _cases(formula[-1], sign)
    return 1
