"""A TPTP file with its includes, as formulas and type declarations in file order."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from premsel.files import read_bytes
from premsel.formats.tptp.parser import (
    Declaration,
    Formula,
    Include,
    in_layout,
    is_variant,
    parse_file,
)
from premsel.kb.errors import located
from premsel.limits import MAX_INCLUDE_DEPTH

# Other roles (fi_domain, logic, interpretation, ...) do not assert their formula.
THEOREM_ROLES = frozenset({"conjecture", "negated_conjecture", "theorem", "lemma", "corollary"})
GOAL_ROLES = frozenset({"conjecture", "negated_conjecture"})
_ROLES = THEOREM_ROLES | {"axiom", "hypothesis", "definition", "assumption", "plain", "unknown"}


@dataclass(frozen=True)
class Document:
    """Negated conjectures are one formula here: the goal that they deny, last, under their role.

    Beside conjectures they are assumed in each of those instead.
    """

    formulas: list[Formula]
    declarations: list[Declaration]
    aliases: dict[str, str] = field(default_factory=dict)  # by negated conjecture, its goal's name

    @property
    def goals(self) -> list[Formula]:
        return [formula for formula in self.formulas if formula.role in GOAL_ROLES]


def parse_document(text: str, label: str) -> Document:
    """Text from elsewhere, such as a request. It may not include files."""
    units = []
    for unit in parse_file(text.encode(errors="surrogatepass"), label):
        if isinstance(unit, Include):
            raise located(label, unit.line, "include is not allowed here; send the formulas")
        units.append(unit)
    return _document(units)


@dataclass
class Reader:
    """Reads any number of files, and each included file only once."""

    _included: dict[Path, list[Formula | Declaration]] = field(default_factory=dict)

    def read(self, path: Path) -> Document:
        return _document(self.expand(path))

    def expand(self, path: Path, chain: tuple[Path, ...] = ()) -> list[Formula | Declaration]:
        found: list[Formula | Declaration] = []
        seen = set()
        for unit in parse_file(read_bytes(path), str(path)):
            if not isinstance(unit, Include):
                found.append(unit)
            elif unit[:2] not in seen:
                seen.add(unit[:2])
                found += self.included(unit, (*chain, path.resolve()))
        # Files that include each other in a diamond would otherwise double at each level.
        return list(dict.fromkeys(found)) if chain and len(seen) > 1 else found

    def included(self, include: Include, chain: tuple[Path, ...]) -> list[Formula | Declaration]:
        path = _locate(include)
        real = path.resolve()
        if real in chain:
            raise located(include.path, include.line, f"{include.target} includes itself")
        if len(chain) > MAX_INCLUDE_DEPTH:
            cause = f"includes nest deeper than the limit of {MAX_INCLUDE_DEPTH}"
            raise located(include.path, include.line, cause)
        if real not in self._included:
            self._included[real] = self.expand(path, chain)
        units = self._included[real]
        if include.selection is None:
            return units
        if missing := include.selection - {unit.name for unit in units}:
            cause = f"{include.target} has no formula {min(missing)!r}"
            raise located(include.path, include.line, cause)
        return [u for u in units if isinstance(u, Declaration) or u.name in include.selection]


def _locate(include: Include) -> Path:
    beside = Path() if include.path == "/dev/stdin" else Path(include.path).parent
    folders = [beside, *map(Path, filter(None, [os.environ.get("TPTP")]))]
    for folder in folders:
        if os.path.isfile(folder / include.target):  # noqa: PTH113 (false, not an error, if too long)
            return folder / include.target
    cause = f"cannot find {include.target} beside this file or under the folder in TPTP"
    raise located(include.path, include.line, cause)


def _document(units: Iterable[Formula | Declaration]) -> Document:
    formulas: list[Formula] = []
    denials: list[Formula] = []
    declarations = []
    for unit in units:
        if isinstance(unit, Declaration):
            declarations.append(unit)
        elif unit.role == "question":
            formulas.append(unit._replace(role="conjecture"))
        elif unit.role not in _ROLES:
            cause = f"the role {unit.role} is not supported; use axiom, theorem or conjecture"
            raise located(unit.path, unit.line, cause)
        else:
            (denials if unit.role == "negated_conjecture" else formulas).append(unit)
    if not denials:
        return Document(_with_own_names(formulas), declarations)
    assumed = " & ".join(unit.statement for unit in denials)
    assumed = f"({assumed})" if len(denials) > 1 else assumed

    def stating(goal: Formula, text: str) -> Formula:
        is_typed = any(unit.is_typed for unit in (goal, *denials))
        return goal._replace(statement=in_layout(text), is_typed=is_typed)

    goals = [at for at, formula in enumerate(formulas) if formula.role == "conjecture"]
    for at in goals:
        formulas[at] = stating(formulas[at], f"{assumed} => {formulas[at].statement}")
    formulas = _with_own_names(formulas + ([] if goals else [stating(denials[0], f"~({assumed})")]))
    aliases = {unit.name: formulas[goals[0] if goals else -1].name for unit in denials}
    return Document(formulas, declarations, aliases)


def _with_own_names(formulas: list[Formula]) -> list[Formula]:
    """Some tools give different formulas one name. The later ones get `_2`, `_3` and so on."""
    names = {formula.name for formula in formulas}
    if len(names) == len(formulas):
        return formulas
    by_name: dict[str, dict[str, str]] = {}  # the name that each of its statements gets
    for at, formula in enumerate(formulas):
        known = by_name.setdefault(formula.name, {formula.statement: formula.name})
        if formula.statement not in known:
            first = next(iter(known))
            numbered = (f"{formula.name}_{number}" for number in count(len(known) + 1))
            new = next(name for name in numbered if name not in names)
            known[formula.statement] = formula.name if is_variant(formula.statement, first) else new
            names.add(known[formula.statement])
        formulas[at] = formula._replace(name=known[formula.statement])
    return formulas
