"""DeepMath's layout: a file for each theorem, and a mark before each formula.

`C` marks the theorem, `+` a premise of its ATP proof, and `-` a formula that it does not use.
"""

import re
from collections.abc import Sequence
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from premsel.files import read_bytes
from premsel.formats.lists import Entry
from premsel.formats.tptp.parser import Formula, parse_file
from premsel.formats.tptp.reader import Document
from premsel.kb.errors import PremselError, located

_START = re.compile(rb"(?:\s|%[^\r\n]*)*+C (?:fof|cnf|tff|thf)\(")
_MARK = re.compile(rb"(?<![^\r\n])([C+-]) ")


def is_marked(path: Path) -> bool:
    """Only a regular file is looked at, since a pipe can be read just once."""
    is_text = path.suffix.lower() in ("", ".txt")
    return path.is_file() and is_text and bool(_START.match(read_bytes(path)))


def read_marked(paths: Sequence[Path]) -> tuple[Document, list[Entry]]:
    """With the proofs. Each theorem comes after its premises."""
    formulas: list[Formula] = []
    proofs: list[Entry] = []
    for path in paths:
        marks = _MARK.findall(data := read_bytes(path))
        units = [u for u in parse_file(_MARK.sub(b"  ", data), str(path)) if isinstance(u, Formula)]
        if len(marks) != len(units):
            raise PremselError(f"{path}: each formula needs a line that starts with C, + or -")
        for mark, unit in zip(marks, units, strict=True):
            formulas.append(unit._replace(role="theorem" if mark == b"C" else "axiom"))
            if mark == b"C":
                proofs.append(Entry(path, unit.line, unit.name, []))
            elif mark == b"+":
                proofs[-1].items.append(unit.name)
    order = TopologicalSorter({formula.name: () for formula in formulas})
    for proof in proofs:
        order.add(proof.name, *proof.items)
    try:
        places = {name: at for at, name in enumerate(order.static_order())}
    except CycleError as error:
        raise located(
            paths[0], 1, f"the proofs run in a circle: {' -> '.join(error.args[1])}"
        ) from None
    return Document(sorted(formulas, key=lambda formula: places[formula.name]), []), proofs
