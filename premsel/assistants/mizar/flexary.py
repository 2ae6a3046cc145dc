"""`P[m] & ... & P[n]`, which Mizar expands to `for i st m <= i & i <= n holds P[i]`.

The XML has the two ends, the two bounds and the expansion. In a definition's theorem, Mizar 8.1
leaves the variables of the bounds with wrong numbers. So the bounds are taken from the ends.
"""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from xml.etree.ElementTree import Element

_CONNECTIVES = ("Not", "And")


def expansion(flexary: Element, variable: int) -> Element:
    """`variable` is the number of `i`."""
    first, last, *_, whole = deepcopy(flexary)
    lower, upper, *body = whole[1][0]
    for end, guard, place in [(first, lower, 0), (last, upper, 1)]:
        for bound in _values(_conjuncts(body), _conjuncts([end]), str(variable)):
            guard[place] = bound
            break
    return whole


def _conjuncts(formulas: Iterable[Element]) -> Iterator[Element]:
    """What is left without the outer connectives, which the expansion has flattened."""
    for formula in formulas:
        yield from _conjuncts(formula) if formula.tag in _CONNECTIVES else [formula]


def _values(general: Iterable[Element], own: Iterable[Element], variable: str) -> Iterator[Element]:
    """The terms that stand in `own` where `general` has the variable."""
    for pattern, part in zip(general, own, strict=False):
        if pattern.tag == "Var" and pattern.get("nr") == variable:
            if next(part.iter("Fraenkel"), None) is None:  # its variables would need new numbers
                yield part
        elif pattern.tag == part.tag:
            yield from _values(pattern, part, variable)
