"""A library as the field's plain files: lists, features, and a TPTP problem for each theorem."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress
from pathlib import Path

from premsel.attempts.attempt import stored_formula
from premsel.attempts.portfolios import premise_source
from premsel.attempts.slices import ranking_depth, usable
from premsel.formats.lists import list_line, names_text, spell
from premsel.formats.tptp.names import identifier
from premsel.formats.tptp.writer import declaration_line, formula_line, unambiguous
from premsel.kb.bundle_rows import feature_texts
from premsel.kb.errors import PremselError, unknown
from premsel.kb.loading import load_explicit
from premsel.kb.results import PremiseSource
from premsel.kb.rows import Ints, Rows, batched
from premsel.kb.snapshot import FEATURE_KINDS, Snapshot
from premsel.kb.store import Store
from premsel.passes.scope import Scope
from premsel.passes.selections import adviser
from premsel.progress import Progress
from premsel.rankers import DEFAULT_RANKER

PROBLEMS = ("bushy", "chainy", "advised")
_LONGEST_STEM = 100
_SMALLEST_PART = 16  # formulas in a file that chainy problems include
_BATCH = 256  # theorems ranked at once


@dataclass(frozen=True)
class Layout:
    """Which problems to write, and for which theorems. The lists always cover the library."""

    scope: Scope
    problems: Sequence[str] = ("bushy",)
    ranker: str = DEFAULT_RANKER  # of advised problems
    premises: int = 128


def write_layout(
    store: Store, library: str, folder: Path, layout: Layout, progress: Progress
) -> None:
    for kind in set(layout.problems).difference(PROBLEMS):
        raise unknown("kind of problem", kind, PROBLEMS)
    if layout.premises < 1:
        raise PremselError("an advised problem needs at least 1 premise")
    snapshot = layout.scope.applied_to(store.snapshot(library, layout.scope.as_of))
    theorems = layout.scope.select(snapshot)
    with store.read() as connection:
        explicit, texts = load_explicit(connection, snapshot), feature_texts(connection, library)
    writer = _Writer(snapshot)
    for kind in dict.fromkeys(layout.problems):
        progress.start(f"{kind} problems", len(theorems))
        (folder / kind).mkdir()
        if kind == "chainy":
            problems = writer.chainy(theorems, folder / kind)
        elif kind == "bushy":
            problems = writer.bushy(theorems, explicit)
        else:
            problems = writer.advised(theorems, explicit, layout)
        for theorem, axioms in problems:
            lines = [writer.types, axioms, writer.line(theorem, "conjecture")]
            _write(folder / kind / f"{writer.stems[theorem]}.p", lines)
            progress.advance()
    roles = ["axiom" if is_premise else "conjecture" for is_premise in snapshot.is_premise]
    lines = [writer.line(at, role) for at, role in enumerate(roles)]
    _write(folder / "formulas.p", [writer.types, *lines])
    _write_lists(snapshot, explicit, folder)
    _write(folder / "features.txt", _feature_lines(snapshot, texts))


def _write_lists(snapshot: Snapshot, explicit: Rows, folder: Path) -> None:
    names = snapshot.names
    _write(folder / "order.txt", [names_text(names)])
    _write(folder / "theorems.txt", [names_text(compress(names, snapshot.is_theorem))])
    lists = {"explicit": [(at, row) for at, row in enumerate(explicit) if len(row)]}
    for source in ("human", "atp"):
        proofs = snapshot.standing(source)
        lists[source] = list(zip(proofs.theorems.tolist(), proofs.premises, strict=True))
    for source, rows in lists.items():
        lines = (list_line(names[theorem], (names[at] for at in used)) for theorem, used in rows)
        _write(folder / f"{source}.deps", dict.fromkeys(lines))


def _feature_lines(snapshot: Snapshot, texts: Sequence[str]) -> Iterator[str]:
    """Two kinds can have one text, so all but imported features bear their kind."""
    marks = ["" if kind == "imported" else f"{kind}:" for kind in FEATURE_KINDS]
    escape = re.compile(r'(\\.)|["\\]')
    quoted = [
        '"' + marks[kind] + escape.sub(lambda found: found[1] or "\\" + found[0], text) + '"'
        for kind, text in zip(snapshot.feature_kinds.tolist(), texts, strict=False)
    ]
    for name, row in zip(snapshot.names, snapshot.features, strict=True):
        yield f"{spell(name)}:{', '.join([quoted[feature] for feature in row.tolist()])}\n"


def _write(path: Path, lines: Iterable[str]) -> None:
    with path.open("w", encoding="utf-8", newline="\n") as stream:
        stream.writelines(lines)


def _stems(names: Sequence[str]) -> list[str]:
    """File names that are harmless, short, and distinct even where case is ignored."""
    stems = [identifier(name)[:_LONGEST_STEM] for name in names]
    counts = Counter(stem.lower() for stem in stems)
    return [stem if counts[stem.lower()] == 1 else f"{stem}-{at}" for at, stem in enumerate(stems)]


class _Writer:
    """Each kind of problem is a series of theorems, each with the text of its axioms."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._formulas = unambiguous([stored_formula(snapshot, at) for at in range(len(snapshot))])
        self.stems = _stems(snapshot.names)
        sorts_first = sorted(
            snapshot.declarations.items(), key=lambda item: not item[1].endswith("$tType")
        )
        is_higher = any(formula.is_higher for formula in self._formulas)
        self.types = "".join(declaration_line(*each, is_higher) for each in sorts_first)

    def line(self, position: int, role: str) -> str:
        return formula_line(self._formulas[position]._replace(role=role))

    def bushy(self, theorems: Ints, explicit: Rows) -> Iterator[tuple[int, str]]:
        advice = adviser(PremiseSource("human"), self._snapshot, explicit, "human")(theorems, 0)
        for theorem, own in zip(theorems.tolist(), advice, strict=True):
            if own is not None:
                yield theorem, self._axioms(own.premises[::-1].tolist())

    def advised(self, theorems: Ints, explicit: Rows, layout: Layout) -> Iterator[tuple[int, str]]:
        spec, size = premise_source(layout.ranker), layout.premises
        if spec.draw:
            raise PremselError("advised problems take a ranker, and no draw")
        advise = adviser(spec, self._snapshot, explicit, layout.scope.learn_from)
        for batch in batched(theorems, _BATCH):
            advice = advise(batch, ranking_depth([size], len(self._snapshot)))
            for theorem, own in zip(batch.tolist(), advice, strict=True):
                if own is not None:
                    given = usable(self._snapshot, own.premises)[:size]
                    yield theorem, self._axioms(given.tolist())

    def chainy(self, theorems: Ints, folder: Path) -> Iterator[tuple[int, str]]:
        """What precedes a theorem is a file for each binary digit of its position.

        Problems share these files, so all of them take n log n space and not n squared.
        """
        for theorem in theorems.tolist():
            start, includes = 0, []
            while theorem - start >= _SMALLEST_PART:
                end = start + (1 << (theorem - start).bit_length() - 1)
                path = folder / f"{start}-{end - 1}.ax"
                if not path.exists():
                    _write(path, [self._axioms(range(start, end))])
                includes.append(f"include('{path.name}').\n")
                start = end
            yield theorem, "".join(includes) + self._axioms(range(start, theorem))

    def _axioms(self, positions: Iterable[int]) -> str:
        return "".join(self.line(at, "axiom") for at in positions if self._snapshot.is_premise[at])
