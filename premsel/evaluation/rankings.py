"""The rankings of a library's theorems, by name or as the lines of a list file."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from premsel import rankers
from premsel.formats.lists import spell
from premsel.jit import kernel
from premsel.kb.rows import Bytes, Floats, Ints, batched, offsets
from premsel.kb.store import Store
from premsel.kb.table import Table
from premsel.passes.scope import Scope
from premsel.progress import Progress
from premsel.rankers.scores import scored

_BATCH = 512
_COLON, _SPACE, _NEWLINE = b": \n"


class Rankings(NamedTuple):
    """The ranking is done while one of the forms is read."""

    names: Sequence[str]
    batches: Iterator[tuple[Ints, Ints, Floats | None]]  # theorems; rows of positions and scores

    def by_name(self) -> Iterator[tuple[str, list[str]]]:
        names = np.array(self.names, object)
        for theorems, found, _ in self.batches:
            for theorem, ranking in zip(names[theorems], found, strict=True):
                yield theorem, names[ranking[ranking >= 0]].tolist()

    def table(self) -> Table:
        """A row for each premise of each ranking."""
        names, rows = np.array(self.names, object), list[tuple[object, ...]]()
        for theorems, found, scores in self.batches:
            assert scores is not None
            owners, places = np.nonzero(found >= 0)
            values = np.where(np.isnan(scores), None, scores)[owners, places]  # type: ignore[call-overload]
            columns = names[theorems[owners]], places + 1, names[found[owners, places]], values
            rows += zip(*(column.tolist() for column in columns), strict=True)
        return Table(("theorem", "rank", "premise", "score"), rows)

    def text(self) -> Iterator[str]:
        """Lines of `theorem:premise premise ...`, several at a time."""
        spelt = [spell(name).encode() for name in self.names]
        starts, letters = offsets(list(map(len, spelt))), np.frombuffer(b"".join(spelt), np.uint8)
        for theorems, found, _ in self.batches:
            yield str(_lines(starts, letters, np.column_stack([theorems, found])).data, "utf-8")


def rankings(
    store: Store,
    scope: Scope,
    names: Sequence[str],
    progress: Progress,
    ranker: str = rankers.DEFAULT_RANKER,
    n: int = 128,
    scores: bool = False,
) -> Rankings:
    """Bad options are refused at once."""
    spec, snapshot = rankers.canonical(ranker), store.snapshot(scope.library, scope.as_of)
    snapshot = scope.applied_to(snapshot)
    chosen = scope.select(snapshot)
    if names:
        named = snapshot.find(dict.fromkeys(names))
        chosen = named if scope.selection == "all" else named[np.isin(named, chosen)]
    model = rankers.fit(spec, snapshot, scope.learn_from)

    def batches() -> Iterator[tuple[Ints, Ints, Floats | None]]:
        progress.start(spec, len(chosen))
        for batch in batched(chosen.astype(np.int32), _BATCH):
            goals, depth = snapshot.goals(batch), min(n, len(snapshot))
            found = scored(model, goals, depth) if scores else (model.rank(goals, depth), None)
            yield batch, found[0], found[1]
            progress.advance(len(batch))

    return Rankings(snapshot.names, batches())


@kernel
def _lines(starts: Ints, letters: Bytes, rows: Ints) -> Bytes:
    """Each row is a theorem, its premises and then -1s. Name p is letters[starts[p]:starts[p + 1]].

    Costs O(the length of the text).
    """
    size, end = len(rows), np.uint64(0)
    for position in rows.ravel():
        if position >= 0:
            size += starts[position + 1] - starts[position] + 1
    text, one = np.empty(size, np.uint8), np.uint64(1)
    for row in rows:
        for column, position in enumerate(row):
            if position < 0:
                break
            if column > 1:
                text[end] = _SPACE
                end += one
            for at in range(starts[position], starts[position + 1]):
                text[end] = letters[np.uint64(at)]
                end += one
            if column == 0:
                text[end] = _COLON
                end += one
        text[end] = _NEWLINE
        end += one
    return text[:end]
