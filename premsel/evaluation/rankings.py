"""The rankings of a library's theorems, by name."""

from collections.abc import Iterator, Sequence

import numpy as np

from premsel import rankers
from premsel.formats.lists import spell
from premsel.kb.rows import batched
from premsel.kb.store import Store
from premsel.passes.scope import Scope
from premsel.progress import Progress

_BATCH = 2048


def rankings(
    store: Store,
    scope: Scope,
    names: Sequence[str],
    progress: Progress,
    ranker: str = rankers.DEFAULT_RANKER,
    n: int = 128,
    for_file: bool = False,
) -> Iterator[tuple[str, list[str]]]:
    """Bad options are refused at once, and the ranking is done while the result is read."""
    spec, snapshot = rankers.canonical(ranker), store.snapshot(scope.library, scope.as_of)
    chosen = scope.select(snapshot)
    if names:
        named = snapshot.find(dict.fromkeys(names))
        chosen = named if scope.selection == "all" else named[np.isin(named, chosen)]
    model = rankers.fit(spec, snapshot, scope.learn_from)
    spelt = np.array([*map(spell, snapshot.names)] if for_file else snapshot.names, object)

    def ranked() -> Iterator[tuple[str, list[str]]]:
        progress.start(spec, len(chosen))
        for batch in batched(chosen, _BATCH):
            found = model.rank(snapshot.goals(batch), min(n, len(snapshot)))
            for theorem, ranking in zip(spelt[batch], found, strict=True):
                yield theorem, spelt[ranking[ranking >= 0]].tolist()
            progress.advance(len(batch))

    return ranked()
