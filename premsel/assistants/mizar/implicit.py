"""The formulas that Mizar uses without a reference, as far as some statements can need them.

A formula about a constructor joins when that is mentioned. Any other joins when all its symbols
are, but for the predicates that a registration concludes. Of the registrations, just those stay
whose conclusion something asks for. A redefinition counts as its original.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from typing import NamedTuple
from xml.etree.ElementTree import Element

from premsel.assistants import Statements
from premsel.assistants.mizar.background import REGISTRATIONS
from premsel.assistants.mizar.constructors import Constructors, Numbering, number
from premsel.assistants.mizar.installation import Installation
from premsel.assistants.mizar.references import requirements_for
from premsel.logic import terms as t
from premsel.logic.signatures import signature_of
from premsel.logic.terms import Binder, Term

_TYPINGS = ("dt", "redefinition", "existence", "free", "fraenkel")  # which Mizar always has
_DEFINITION = re.compile(r"[de]\d")  # a draft's own statements begin with e
_CLUSTER = re.compile(r"[cf]c\d")


def implicit_name(element: Element, installation: Installation) -> str | None:
    """MPTP's, of a registration or an exported definiens."""
    article = element.get("aid", "").lower()
    if element.tag == "Definiens":
        return next(iter(installation.definitions(article)[number(element, "defnr") - 1 :]), None)
    kind = REGISTRATIONS.get(element.tag)
    return kind and f"{kind}{number(element)}_{article}"


def properties(constructors: Element) -> Iterator[tuple[Element, str, str]]:
    """Each in a file of constructors, with its formula's name and that of its constructor."""
    for each in constructors.iter("Constructor"):
        symbol = f"{each.attrib['kind']}{number(each)}_{each.attrib['aid']}".lower()
        for own in each.iterfind("Properties/*"):
            yield own, f"{own.tag.lower()}_{symbol}", symbol


def triggers(
    files: Iterable[Element], numbering: Numbering, installation: Installation
) -> dict[str, str | None]:
    """The formulas in these files, each with the constructor that it is about, if it has one."""
    found: dict[str, str | None] = {}
    for root in files:
        found |= {name: symbol for _, name, symbol in properties(root)}
        for each in root.iter():
            if name := implicit_name(each, installation):
                found[name] = defined(each, numbering) if each.tag == "Definiens" else None
    return found


def defined(definition: Element, numbering: Numbering) -> str:
    return numbering[definition.attrib["constrkind"]][number(definition, "constrnr") - 1].name


class _Sides(NamedTuple):
    needed: set[str]  # symbols
    concluded: set[str]  # the predicates that a cluster gives, or the result of a computation


class Implicit:
    """It remembers the symbols of formulas by their names, so it is for one library."""

    def __init__(self, constructors: Constructors) -> None:
        self._constructors, self._known = constructors, dict[str, _Sides]()

    def of(
        self,
        symbols: set[str],
        library: Statements,
        environment: Mapping[str, str | None],
        requirements: Set[str],
    ) -> list[str]:
        """For statements with these symbols. `environment` is as `triggers` gives it."""
        about, stated = defaultdict[str, list[str]](list), self._originals(symbols)
        for name, symbol in environment.items():
            if symbol and _DEFINITION.match(
                name
            ):  # only the statements' own predicates are expanded
                original = self._original(symbol)
                about[original] += [name] * (original[0] == "k" or original in stated)
            else:
                about[symbol or ""].append(name)
        required = [
            n for n in library.names if (own := requirements_for(n)) and own <= requirements
        ]
        general = self._sides([*about.pop("", []), *required], library)
        needs = {name: self._originals(sides.needed) for name, sides in general.items()}
        joined, present, new = dict[str, _Sides](), set[str](), symbols | stated
        while new:
            present |= new
            names = [f"{kind}_{symbol}" for symbol in sorted(new) for kind in _TYPINGS]
            names += [name for symbol in sorted(new) for name in about[symbol]]
            due = self._sides(names, library)
            due |= {n: general[n] for n in general if n not in joined and needs[n] <= present}
            joined |= due
            new = {symbol for sides in due.values() for side in sides for symbol in side}
            new = (new | self._originals(new)) - present
        return _asked_for(joined, symbols)

    def _sides(self, names: Sequence[str], library: Statements) -> dict[str, _Sides]:
        names = [name for name in names if name in library.names]
        formulas = library.terms([name for name in names if name not in self._known])
        self._known |= {name: _sides_of(name, formula) for name, formula in formulas.items()}
        return {name: self._known[name] for name in names}

    def _original(self, symbol: str) -> str:
        found = self._constructors.by_name.get(symbol)
        return found.original.name if found else symbol

    def _originals(self, symbols: Iterable[str]) -> set[str]:
        return set(map(self._original, symbols))


def _asked_for(joined: Mapping[str, _Sides], symbols: set[str]) -> list[str]:
    kept, asked = set[str](), set(symbols)
    while due := [
        name
        for name, (_, concluded) in joined.items()
        if name not in kept and (not concluded or concluded & asked)
    ]:
        kept.update(due)
        asked.update(*(joined[name].needed for name in due))
    return [name for name in joined if name in kept]


def symbols_of(*formulas: Term) -> set[str]:
    return {symbol.name for formula in formulas for symbol in signature_of(formula).symbols}


def _sides_of(name: str, formula: Term) -> _Sides:
    if name.startswith("rq") and formula.head is t.EQUAL:  # it gives a further numeral
        return _Sides(*map(symbols_of, formula.parts))
    if not _CLUSTER.match(name):
        return _Sides(symbols_of(formula), set())
    conditions = []
    while isinstance(formula.head, Binder) or formula.head is t.IMPLIES:
        *more, formula = formula.parts
        conditions += more
    concluded = {each.name for each in signature_of(formula).symbols if each.name[0] == "v"}
    return _Sides(symbols_of(*conditions) | symbols_of(formula) - concluded, concluded)
