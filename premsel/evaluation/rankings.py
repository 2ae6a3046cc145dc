"""The rankings of a library's theorems, by name or as the lines of a list file."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from premsel import rankers
from premsel.formats.lists import spell
from premsel.jit import kernel
from premsel.kb.rows import Bytes, Ints, batched, offsets
from premsel.kb.store import Store
from premsel.passes.scope import Scope
from premsel.progress import Progress

_BATCH = 512
_COLON, _SPACE, _NEWLINE = b": \n"


class Rankings(NamedTuple):
    """The ranking is done while one of the two forms is read."""

    names: Sequence[str]
    batches: Iterator[tuple[Ints, Ints]]  # theorems, and a row of positions for each

    def by_name(self) -> Iterator[tuple[str, list[str]]]:
        names = np.array(self.names, object)
        for theorems, found in self.batches:
            for theorem, ranking in zip(names[theorems], found, strict=True):
                yield theorem, names[ranking[ranking >= 0]].tolist()

    def text(self) -> Iterator[str]:
        """Lines of `theorem:premise premise ...`, several at a time."""
        spelt = [spell(name).encode() for name in self.names]
        starts, letters = offsets(list(map(len, spelt))), np.frombuffer(b"".join(spelt), np.uint8)
        for theorems, found in self.batches:
            yield str(_lines(starts, letters, np.column_stack([theorems, found])).data, "utf-8")


def rankings(
    store: Store,
    scope: Scope,
    names: Sequence[str],
    progress: Progress,
    ranker: str = rankers.DEFAULT_RANKER,
    n: int = 128,
) -> Rankings:
    """Bad options are refused at once."""
    spec, snapshot = rankers.canonical(ranker), store.snapshot(scope.library, scope.as_of)
    chosen = scope.select(snapshot)
    if names:
        named = snapshot.find(dict.fromkeys(names))
        chosen = named if scope.selection == "all" else named[np.isin(named, chosen)]
    model = rankers.fit(spec, snapshot, scope.learn_from)

    def batches() -> Iterator[tuple[Ints, Ints]]:
        progress.start(spec, len(chosen))
        for batch in batched(chosen.astype(np.int32), _BATCH):
            yield batch, model.rank(snapshot.goals(batch), min(n, len(snapshot)))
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
