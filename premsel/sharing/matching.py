"""Two versions of a library, and which formulas of the new one say what each old one said."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from premsel.files import File
from premsel.formats.tptp.parser import parse_statements
from premsel.formats.tptp.statements import read_types
from premsel.kb.bundle_rows import LibraryRows, ProofRow, load_rows
from premsel.kb.errors import PremselError, unknown
from premsel.kb.store import Store
from premsel.logic.canonical import encode
from premsel.logic.unordered import unordered_forms
from premsel.progress import Progress
from premsel.sharing.opening import check_certificates, open_bundle
from premsel.sharing.renaming import Renaming, alike, infer_renaming
from premsel.sharing.symbol_map import read_symbol_map

_BATCH = 20_000  # formulas parsed at once
_STATEMENTS = ("formulas", "declarations")
_RESULTS = ("passes", "proofs", "verdicts")
_SHARED_ONLY = ("attempts", "certificates")  # they are most of a library, and `diff` needs neither


class Version:
    def __init__(self, rows: LibraryRows) -> None:
        self.rows, self.formulas = rows, rows.formulas
        self.names = [formula.name for formula in self.formulas]
        parts = (self.formulas[at : at + _BATCH] for at in range(0, len(self.formulas), _BATCH))
        batches = (
            (parse_statements([f.statement for f in part]), np.array([f.is_typed for f in part]))
            for part in parts
        )
        self.forms = unordered_forms(batches, read_types(dict(rows.declarations)))
        self.is_trivial: list[bool] = self.forms.is_trivial.tolist()


@dataclass(frozen=True)
class Match:
    old: Version
    new: Version
    given: dict[int, int | None]  # the part of the renaming that the user gave
    renaming: Renaming
    images: dict[int, list[int]]  # by old formula: all new ones with its statement, in order
    counterparts: dict[int, int]  # one-to-one: the image that takes its place

    def theorems(self, formula: int) -> list[int]:
        """The new theorems that may get an old formula's proofs.

        They have its statement and stand no earlier than it does. Otherwise the theorems in
        between would learn from a proof that comes after them.
        """
        images, first = self.images.get(formula, ()), self.counterparts.get(formula)
        if first is None:  # it was dropped as a repeat, so only a later repeat's place will do
            first = min((at for at in images if self.origins.get(at, -1) > formula), default=None)
        later = () if first is None else images[bisect_left(images, first) :]
        return [at for at in later if self.new.formulas[at].is_theorem]

    @cached_property
    def origins(self) -> dict[int, int]:
        return {new: old for old, new in self.counterparts.items()}

    def premise(self, formula: int, theorem: int) -> int | None:
        """An image that the new `theorem` may use: the counterpart, or else the latest."""
        formulas, counterpart = self.new.formulas, self.counterparts.get(formula, theorem)
        if counterpart < theorem and formulas[counterpart].is_premise:
            return counterpart
        images = [] if self.old.is_trivial[formula] else self.images.get(formula, [])
        earlier = (images[at] for at in reversed(range(bisect_left(images, theorem))))
        return next((image for image in earlier if formulas[image].is_premise), None)

    def premises(self, formulas: Iterable[int], theorem: int) -> tuple[list[int], list[int]]:
        """The images of these old premises, and the premises with none. `$true` needs none."""
        found, lost = [], []
        for formula in formulas:
            if (image := self.premise(formula, theorem)) is not None:
                found.append(image)
            elif not self.old.is_trivial[formula]:
                lost.append(formula)
        return found, lost

    def carried(self, proof: ProofRow) -> Iterator[tuple[int, list[int]]]:
        """Each new theorem that an old proof proves, with its premises there in order."""
        for theorem in self.theorems(proof.theorem):
            found, lost = self.premises(proof.premises, theorem)
            if not lost:
                yield theorem, sorted(set(found))


def match_versions(
    store: Store, old: File, new: str, symbols: File | None, progress: Progress, for_sharing: bool
) -> Match:
    """`old` is a library of the store or, failing that, the folder of a bundle."""
    progress.start("reading")
    libraries = store.libraries()
    with store.read() as connection:
        theirs = load_rows(connection, new, (*_STATEMENTS, "proofs"))
        is_library = isinstance(old, str) and old in libraries
        tables = _STATEMENTS + _RESULTS + _SHARED_ONLY * for_sharing
        ours = load_rows(connection, str(old), tables) if is_library else None
    if old == new:
        raise PremselError(f"the old and the new library are both {new!r}")
    if ours is None:
        if isinstance(old, str) and not Path(old).exists():
            raise unknown("library or bundle", old, libraries)
        ours = open_bundle(Path(old), () if for_sharing else _SHARED_ONLY)
        check_certificates(ours, Path(old), progress)
    progress.start("matching")
    return match(Version(ours), Version(theirs), Path(symbols) if symbols else None)


def match(old: Version, new: Version, symbols: Path | None = None) -> Match:
    given = read_symbol_map(symbols, old.forms, new.forms) if symbols else {}
    renaming = infer_renaming(old.forms, new.forms, (old.names, new.names), given)
    ours, theirs = alike(old.forms, new.forms, renaming)
    classes: dict[bytes, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
    versions = ((old, ours, renaming.old), (new, theirs, renaming.new))
    for side, (version, formulas, labels) in enumerate(versions):
        codes = encode(version.forms, formulas, labels).codes
        for formula, code in zip(formulas.tolist(), codes, strict=True):
            classes[code][side].append(formula)
    matched = [sides for sides in classes.values() if all(sides)]
    images = {source: targets for sources, targets in matched for source in sources}
    return Match(old, new, given, renaming, images, _counterparts(old, new, matched))


def _counterparts(
    old: Version, new: Version, classes: Iterable[tuple[list[int], list[int]]]
) -> dict[int, int]:
    """Formulas with one statement pair up by name, then in order.

    Where that leaves a choice, an old formula takes the first new one after the counterpart of
    its predecessor, or else the last, so that its proofs do not move to an earlier place.
    """
    pairs, undecided = dict[int, int](), []
    for sources, targets in classes:
        free = {new.names[target]: target for target in targets}
        pairs |= {at: free.pop(old.names[at]) for at in sources if old.names[at] in free}
        left = [source for source in sources if source not in pairs]
        if len(left) == len(free):
            pairs.update(zip(left, free.values(), strict=True))
        elif not old.is_trivial[sources[0]]:  # nothing tells `$true`s apart
            undecided.append((left, list(free.values())))
    settled = sorted(source for source in pairs if not old.is_trivial[source])
    for left, places in undecided:
        for source in left[: len(places)]:
            before = bisect_left(settled, source)
            choice = bisect_left(places, pairs[settled[before - 1]] if before else 0)
            pairs[source] = places.pop(min(choice, len(places) - 1))
    return pairs
