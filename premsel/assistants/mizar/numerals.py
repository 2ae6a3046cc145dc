"""What Mizar's checker knows of numbers once an article has the requirements for them.

The rest of the requirements are theorems of the articles `boole`, `subset`, `numerals`, `arithm`
and `real`. The checker computes with any numerals. Here a statement brings the facts about its own,
and there is a table for the smallest numbers.
"""

import operator
from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum
from fractions import Fraction
from itertools import pairwise, permutations, product
from xml.etree.ElementTree import Element

from premsel.assistants.mizar.abstractions import Abstractions
from premsel.assistants.mizar.connectives import Typed, equal, for_all, variable_at
from premsel.assistants.mizar.constructors import Constructor, Constructors, number
from premsel.assistants.mizar.translation import Translator, numeral
from premsel.logic import terms as t
from premsel.logic.encodings import Named
from premsel.logic.terms import Symbol, SymbolKind, Term, joined, negated


class Requirement(IntEnum):
    """The numbers in the `.dre` files, since `object` became a mode. Before, each was one less."""

    EMPTY, ELEMENT, SUBSET_ELEMENT = 5, 7, 10
    ADD, MULTIPLY, AT_MOST, SUCCESSOR = 13, 14, 15, 16
    NEGATE, INVERT, SUBTRACT, DIVIDE = 22, 23, 24, 25
    POSITIVE, NATURAL, IMAGINARY_UNIT, COMPLEX, OMEGA, ZERO, IS_ZERO = 27, 29, 30, 31, 32, 33, 34


R = Requirement
_OPERATIONS: dict[Requirement, tuple[str, Callable[..., Fraction]]] = {
    R.ADD: ("rqRealAdd", operator.add),
    R.MULTIPLY: ("rqRealMult", operator.mul),
    R.SUBTRACT: ("rqRealDiff", operator.sub),
    R.DIVIDE: ("rqRealDiv", operator.truediv),
    R.NEGATE: ("rqRealNeg", operator.neg),
    R.INVERT: ("rqRealInv", lambda value: 1 / value),
    R.SUCCESSOR: ("rqSucc", lambda value: value + 1),
}
_SMALL = [Fraction(halves, 2) for halves in (-4, -2, -1, 0, 1, 2, 4, 6, 8)]
_MOST_COMPARED = 6  # of more numbers in one statement, only neighbours are compared
_WIDEST_RANGE = 100  # as far as the checker expands `P[1] or ... or P[n]`


class Numerals:
    """Each fact is made once, when it is first due."""

    def __init__(self, constructors: Constructors) -> None:
        self._constructors = constructors
        self._required: dict[int, Constructor] = {}
        self._made: set[str] = set()

    def require(self, export: Element) -> Iterator[Named]:
        """Take up an article's `.dre` file."""
        numbering = self._constructors.numbering_of(export)
        shift = "m2_hidden" not in self._constructors.by_name
        for each in export.iterfind("Requirement"):
            constructor = numbering[each.attrib["constrkind"]][number(each, "constrnr") - 1]
            self._required[number(each) + shift] = constructor
        facts = self._laws() if R.COMPLEX in self._required else iter(())
        return self._new([*facts, *self._table()])

    def facts(self, subterms: Iterable[Term]) -> Iterator[Named]:
        """For a statement with these subterms."""
        values, facts = set[Fraction](), list[Named]()
        for term in subterms:
            if not term.contains(SymbolKind.VARIABLE) and (value := self.value(term)) is not None:
                values.add(value)
                facts += self._evaluation(term) if term.parts else []
                facts += self._typing(value) if value >= 0 and value.is_integer() else []
        ordered = sorted(values)
        is_many = len(ordered) > _MOST_COMPARED
        return self._new(
            [*facts, *self._order(pairwise(ordered) if is_many else permutations(ordered, 2))]
        )

    def ranges(self, formula: Element, scope: Translator) -> Iterator[Named]:
        """The values that each `... or ...` and `... & ...` between numerals runs through."""
        for flexary in formula.iter("FlexFrm"):
            bounds = flexary[2:4]
            if all(part.tag in ("Num", "Func") for bound in bounds for part in bound.iter()):
                low, high = (self.value(scope.term(bound)) for bound in bounds)
                if low is not None and high is not None and 0 <= high - low <= _WIDEST_RANGE:
                    yield from self._new([self._range(int(low), int(high))])

    def value(self, term: Term) -> Fraction | None:
        if term.has(SymbolKind.OBJECT):
            return Fraction(term.name)
        if (requirement := self._requirement(term)) is R.ZERO:
            return Fraction(0)
        if requirement not in _OPERATIONS:
            return None
        parts = term.parts[-len(self._required[requirement].loci) :]
        values = [value for part in parts if (value := self.value(part)) is not None]
        return _computed(requirement, values) if len(values) == len(parts) else None

    def _requirement(self, term: Term) -> Requirement | None:
        """The one that this term's functor is, or redefines."""
        if isinstance(term.head, Symbol) and (found := self._constructors.by_name.get(term.name)):
            for requirement in (R.ZERO, *_OPERATIONS):
                if self._required.get(requirement) is found.original:
                    return requirement
        return None

    def _new(self, facts: Iterable[Named]) -> Iterator[Named]:
        for fact in facts:
            if fact.name not in self._made:
                self._made.add(fact.name)
                yield fact

    def _term(self, value: Fraction) -> Term:
        if value.denominator > 1:
            parts = map(Fraction, value.as_integer_ratio())
            return self._required[R.DIVIDE](*map(self._term, parts))
        if value < 0:
            return self._required[R.NEGATE](self._term(-value))
        is_constant = value == 0 and R.ZERO in self._required
        return self._required[R.ZERO]() if is_constant else numeral(int(value))

    def _typing(self, value: Fraction) -> Iterator[Named]:
        required, term = self._required, self._term(value)
        if R.OMEGA not in required:
            return
        signed = negated if value else lambda literal: literal
        yield Named(f"spc{value}_boole", signed(required[R.EMPTY](term)))
        natural = [required[R.ELEMENT](term, required[R.OMEGA]()), required[R.NATURAL](term)]
        natural += [signed(required[R.IS_ZERO](term))] if R.IS_ZERO in required else []
        if R.POSITIVE in required:
            natural += [required[R.POSITIVE](term)] if value else []
            yield Named(f"spc{value}_numerals", joined(t.AND, [*natural, *self._as_real(term)]))
        else:
            yield Named(f"spc{value}_ordinal1", joined(t.AND, natural))

    def _as_real(self, term: Term) -> list[Term]:
        """Older releases redefine `omega` as `NAT`, a subset of `REAL`. Numerals are in both."""
        naturals = self._constructors.by_name.get("k5_numbers")
        if not naturals or naturals.original is not self._required[R.OMEGA]:
            return []
        [subsets] = Translator(naturals.numbering, Abstractions()).arguments(naturals.element[-1])
        element, reals = self._required[R.ELEMENT], subsets.parts[0]
        within = self._required[R.SUBSET_ELEMENT](term, reals, naturals())
        return [within, element(term, naturals()), element(term, reals)]

    def _evaluation(self, term: Term) -> Iterator[Named]:
        requirement = self._requirement(term)
        assert requirement
        parts = term.parts[-len(self._required[requirement].loci) :]
        return self._equation(requirement, [self.value(part) or Fraction(0) for part in parts])

    def _equation(self, requirement: Requirement, values: list[Fraction]) -> Iterator[Named]:
        functor, result = self._required[requirement], _computed(requirement, values)
        if result is not None:
            left, right = functor(*map(self._term, values)), self._term(result)
            if left is not right:
                name = _name(_OPERATIONS[requirement][0], functor, [*values, result])
                yield Named(name, equal(left, right))

    def _order(self, pairs: Iterable[tuple[Fraction, ...]]) -> Iterator[Named]:
        if at_most := self._required.get(R.AT_MOST):
            for pair in pairs:
                for low, high in (pair, pair[::-1]):
                    holds = at_most(self._term(low), self._term(high))
                    name = _name("rqLessOrEqual", at_most, [low, high])
                    yield Named(name, holds if low <= high else negated(holds))

    def _table(self) -> Iterator[Named]:
        for requirement in filter(self._required.__contains__, _OPERATIONS):
            for values in product(_SMALL, repeat=len(self._required[requirement].loci)):
                if _computed(requirement, list(values)) in _SMALL:
                    yield from self._equation(requirement, list(values))
        yield from self._order(product(_SMALL, repeat=2))

    def _range(self, low: int, high: int) -> Named:
        at_most, i = self._required[R.AT_MOST], variable_at(0)
        values = [self._term(Fraction(value)) for value in range(low, high + 1)]
        within = joined(
            t.AND, [self._required[R.NATURAL](i), at_most(values[0], i), at_most(i, values[-1])]
        )
        listed = joined(t.OR, [equal(i, value) for value in values])
        name = _name("rqRange", at_most, [Fraction(low), Fraction(high)])
        return Named(name, for_all([Typed(i, ())], Term(t.IFF, (within, listed))))

    def _laws(self) -> Iterator[Named]:
        """The checker compares polynomials by their normal forms. These laws give those."""
        kinds = R.ADD, R.MULTIPLY, R.SUBTRACT, R.DIVIDE, R.NEGATE, R.INVERT, R.IMAGINARY_UNIT
        add, times, minus, over, neg, inverse, i = (self._required[kind] for kind in kinds)
        (a, b, c), one = map(variable_at, range(3)), numeral(1)
        laws = [
            (add(a, neg(b)), minus(a, b)),
            (times(a, neg(one)), neg(a)),
            (over(one, a), inverse(a)),
            (times(a, over(b, c)), over(times(a, b), c)),
            (times(add(a, b), c), add(times(a, c), times(b, c))),
            (add(add(a, b), c), add(a, add(b, c))),
            (times(times(a, b), c), times(a, times(b, c))),
            (add(neg(a), neg(b)), neg(add(a, b))),
            (minus(neg(a), neg(b)), minus(b, a)),
            (times(inverse(a), inverse(b)), inverse(times(a, b))),
            (over(inverse(a), inverse(b)), over(b, a)),
            (times(a, inverse(b)), over(a, b)),
            (minus(a, a), self._term(Fraction(0))),
            (times(i(), i()), neg(one)),
        ]
        for at, sides in enumerate(laws, 1):
            used = [x for x in (a, b, c) if x in sides[0].free_variables]
            complex_ = [Typed(x, (self._required[R.COMPLEX](x),)) for x in used]
            yield Named(f"spc{at}_arithm", for_all(complex_, equal(*sides)))


def _computed(requirement: Requirement, values: list[Fraction]) -> Fraction | None:
    """None where the checker computes nothing."""
    if requirement in (R.DIVIDE, R.INVERT) and not values[-1]:
        return None
    if requirement is R.SUCCESSOR and (values[0] < 0 or values[0].denominator > 1):
        return None
    return _OPERATIONS[requirement][1](*values)


def _name(kind: str, constructor: Constructor, values: Iterable[Fraction]) -> str:
    """As in MPTP, -1/2 is spelt `rnm1d2`."""
    spelt = (f"n{x.numerator}d{x.denominator}" if x.denominator > 1 else str(x) for x in values)
    return f"{kind}__{constructor.name}__r" + "_r".join(spelt).replace("-", "m")
