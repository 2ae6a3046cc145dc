"""Two versions of a library, and which formulas of the new one say what each old one said."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from premsel.files import File
from premsel.formats.lists import Lists
from premsel.kb.bundle_rows import ProofRow, load_rows
from premsel.kb.bundles import read_bundle
from premsel.kb.errors import PremselError, unknown
from premsel.kb.rows import Ints, Rows
from premsel.kb.store import Store
from premsel.progress import Progress
from premsel.sharing.classes import statement_classes
from premsel.sharing.opening import check_certificates, check_statements
from premsel.sharing.renaming import Renaming, infer_renaming
from premsel.sharing.symbol_map import read_symbol_map
from premsel.sharing.versions import OldVersion, Version

_STATEMENTS = ("formulas", "declarations")
_RESULTS = ("passes", "proofs", "verdicts")
_SHARED_ONLY = ("attempts", "certificates")  # they are most of a library, and `diff` needs neither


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
        if len(images) == 1 and first is not None:
            return [first] if self.new.formulas[first].is_theorem else []
        if first is None:  # it was dropped as a repeat, so only a later repeat's place will do
            first = min((at for at in images if self.origins.get(at, -1) > formula), default=None)
        later = () if first is None else images[bisect_left(images, first) :]
        return [at for at in later if self.new.formulas[at].is_theorem]

    @cached_property
    def origins(self) -> dict[int, int]:
        return {new: old for old, new in self.counterparts.items()}

    @cached_property
    def _usual(self) -> list[int]:
        """By old formula: its counterpart if that may be a premise, or else the library's end."""
        end, count = len(self.new), len(self.counterparts)
        usual, targets = (
            np.full(len(self.old), end),
            np.fromiter(self.counterparts.values(), int, count),
        )
        is_premise = np.array([formula.is_premise for formula in self.new.formulas], bool)
        usual[np.fromiter(self.counterparts, int, count)] = np.where(
            is_premise[targets], targets, end
        )
        return list(usual.tolist())

    def premise(self, formula: int, theorem: int) -> int | None:
        """An image that the new `theorem` may use: the counterpart, or else the latest."""
        formulas, counterpart = self.new.formulas, self.counterparts.get(formula, theorem)
        if counterpart < theorem and formulas[counterpart].is_premise:
            return counterpart
        images = [] if self.old.is_trivial[formula] else self.images.get(formula, [])
        earlier = (images[at] for at in reversed(range(bisect_left(images, theorem))))
        return next((image for image in earlier if formulas[image].is_premise), None)

    def premises(self, formulas: Sequence[int], theorem: int) -> tuple[list[int], list[int]]:
        """The images of these old premises, and the premises with none. `$true` needs none."""
        if (found := [*map(self._usual.__getitem__, formulas)]) and max(found) < theorem:
            return found, []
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
    store: Store, old: File, new: str, symbols: Lists | None, progress: Progress, for_sharing: bool
) -> Match:
    """`old` is a library of the store or, failing that, the folder of a bundle."""
    progress.start("reading")
    libraries = store.libraries()
    with store.read() as connection:
        theirs = load_rows(connection, new, _STATEMENTS)
        is_library = isinstance(old, str) and old in libraries
        tables = _STATEMENTS + _RESULTS + _SHARED_ONLY * for_sharing
        ours = load_rows(connection, str(old), tables) if is_library else None
    if old == new:
        raise PremselError(f"the old and the new library are both {new!r}")
    if ours is None and isinstance(old, str) and not Path(old).exists():
        raise unknown("library or bundle", old, libraries)
    later = Version(theirs)
    with ThreadPoolExecutor(1) as pool:  # the new version is parsed while the old one is read
        parsing = pool.submit(lambda: later.outlines)
        rows = ours or read_bundle(Path(old), () if for_sharing else _SHARED_ONLY)
        earlier = OldVersion(rows, later)
        if rows.is_bundle:  # a twin is known to be well formed
            check_statements(rows, Path(old), np.flatnonzero(~earlier.has_twin).tolist())
            check_certificates(rows, Path(old), progress)
        progress.start("matching")
        parsing.result()
    return match(earlier, later, symbols)


def match(old: OldVersion, new: Version, symbols: Lists | None = None) -> Match:
    given = read_symbol_map(symbols, old.forms, new.forms) if symbols else {}
    renaming = infer_renaming(old, new, given)
    ours, theirs = statement_classes(old, new, renaming.old)
    sources, targets = _members(ours, len(new)), _members(theirs, len(new))
    is_pair = (sources.lengths == 1) & (targets.lengths == 1)
    firsts = (rows.values[rows.starts[:-1][is_pair]].tolist() for rows in (sources, targets))
    pairs = dict(zip(*firsts, strict=True))
    others = np.flatnonzero(~is_pair & (sources.lengths > 0)).tolist()
    repeated = [(sources[at].tolist(), targets[at].tolist()) for at in others]
    images = {source: [target] for source, target in pairs.items()}
    images |= {source: later for earlier, later in repeated for source in earlier}
    return Match(old, new, given, renaming, images, _counterparts(old, new, repeated, pairs))


def _members(classes: Ints, count: int) -> Rows:
    formulas = np.flatnonzero(classes >= 0)
    return Rows.from_pairs(classes[formulas], formulas, count)


def _counterparts(
    old: Version,
    new: Version,
    classes: Iterable[tuple[list[int], list[int]]],
    pairs: dict[int, int],
) -> dict[int, int]:
    """`pairs`, and more: formulas with one statement pair up by name, then in order.

    Where that leaves a choice, an old formula takes the first new one after the counterpart of
    its predecessor, or else the last, so that its proofs do not move to an earlier place.
    """
    undecided = []
    for sources, targets in classes:
        free = {new.names[target]: target for target in targets}
        pairs |= {at: free.pop(old.names[at]) for at in sources if old.names[at] in free}
        left = [source for source in sources if source not in pairs]
        if len(left) == len(free):
            pairs.update(zip(left, free.values(), strict=True))
        elif not old.is_trivial[sources[0]]:  # nothing tells `$true`s apart
            undecided.append((left, list(free.values())))
    settled = sorted(source for source in pairs if not old.is_trivial[source]) if undecided else []
    for left, places in undecided:
        for source in left[: len(places)]:
            before = bisect_left(settled, source)
            choice = bisect_left(places, pairs[settled[before - 1]] if before else 0)
            pairs[source] = places.pop(min(choice, len(places) - 1))
    return pairs
