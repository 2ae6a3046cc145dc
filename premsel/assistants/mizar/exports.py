"""An article's exported formulas under MPTP's names, in the order of its text."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from premsel.assistants.mizar.background import REGISTRATIONS
from premsel.assistants.mizar.constructors import Constructors, Numbering, number
from premsel.assistants.mizar.editing import ArticleText
from premsel.assistants.mizar.installation import Installation, reading
from premsel.assistants.mizar.outline import Item
from premsel.kb.errors import PremselError

_FILES = {"the": ("t", "d"), "dcl": ("rc", "fc", "cc"), "did": ("ie",), "drd": ("rd",)}  # by suffix
FROM_PROOFS = ("l", "s")  # the kinds that only the verifier gives: lemmas and instances of schemes


class Export(NamedTuple):
    kind: str  # how its name begins
    name: str
    element: Element  # a formula or a registration
    numbering: Numbering
    path: Path
    item: Item | None = None  # its text, if that is known for sure


def exports(
    installation: Installation,
    article: str,
    constructors: Constructors,
    suffixes: Iterable[str] = _FILES,
) -> list[Export]:
    """Theorems and definitions in their order, then registrations. Cancelled ones keep a number."""
    found = []
    for suffix in suffixes:
        if (root := installation.export(article, suffix)) is None:
            continue
        with reading(path := installation.export_path(article, suffix)):
            numbering, counts = constructors.numbering_of(root), {"t": 0, "d": 0}
            for element in root:
                if element.tag == "Theorem":
                    counts[kind := element.attrib["kind"].lower()] += 1
                    if element[0].tag != "Verum":
                        name = f"{kind}{counts[kind]}_{article}"
                        found.append(Export(kind, name, element[0], numbering, path))
                elif kind := REGISTRATIONS.get(element.tag, ""):
                    name = f"{kind}{number(element)}_{article}"
                    found.append(Export(kind, name, element, numbering, path))
    return found


def require_files(
    installation: Installation,
    article: str,
    found: Sequence[Export],
    items: Mapping[str, list[Item]],
) -> None:
    """Refuse an article whose exports are missing, as far as that can be told."""
    for suffix, kinds in _FILES.items():
        path = installation.export_path(article, suffix)
        if any(map(items.get, kinds)) and not path.exists():
            raise PremselError(
                f"{path} is missing, though the article's text has what belongs in it"
            )
    if not found and not any(path.parent.glob(f"{article}.*")):
        raise PremselError(f"{path.parent} has no file of {article}, which mml.lar lists")


def by_kind(found: Sequence[Export]) -> dict[str, list[Export]]:
    kinds = defaultdict(list)
    for export in found:
        kinds[export.kind].append(export)
    return kinds


def in_text_order(found: Sequence[Export], items: Mapping[str, list[Item]]) -> list[Export]:
    """The text counts for a kind if it has just as many of that kind.

    Registrations that it does not place go last. Theorems and definitions never move, so where
    the text disagrees about those, it does not count at all.
    """
    placed = {
        export.name: export._replace(item=item)
        for kind, own in by_kind(found).items()
        if len(own) == len(items.get(kind, ()))
        for export, item in zip(own, items[kind], strict=True)
    }
    ordered = sorted((placed.get(export.name, export) for export in found), key=_start)
    stated = [export.name for export in found if export.kind in ("t", "d")]
    if stated != [export.name for export in ordered if export.kind in ("t", "d") and export.item]:
        return list(found)
    return ordered


def with_excerpts(
    ordered: Sequence[Export],
    excerpts: Element,
    path: Path,
    numbering: Numbering,
    text: ArticleText,
    statements: Sequence[Item],
) -> list[Export]:
    """A lemma stands where its text does. So does an instance, which is after its proof's theorem.

    `statements` are the article's that are no theorems and outside every block.
    """
    placed = [(_start(export), export) for export in ordered]
    for element in (*excerpts.iterfind("Lemma"), *excerpts.iterfind("Instance")):
        name, item = element.attrib["name"], None
        start = text.offset(number(element, "line"), number(element, "col"))
        if element.tag == "Lemma":
            item = statements[bisect_left(statements, start, key=lambda each: each.end)]
            start = item.start
        placed.append((start, Export(name[0], name, element, numbering, path, item)))
    return [export for _, export in sorted(placed, key=itemgetter(0))]


def _start(export: Export) -> float:
    return export.item.start if export.item else math.inf
