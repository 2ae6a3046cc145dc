"""New formulas and their features, in batches of bounded size, numbered on from a library's."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from premsel.formats.tptp.parser import Formula, parse_statements
from premsel.importing.conventions import article_of
from premsel.kb.additions import NewFeatures, NewFormulas
from premsel.kb.rows import Keys, offsets
from premsel.kb.snapshot import Snapshot
from premsel.logic.hashing import text_keys
from premsel.progress import SILENT, Progress
from premsel.rankers.features import IMPORTED, extract, identify, number

_BATCH_BYTES = 4 << 20  # of statements; features take about forty times that while being made

OwnFeatures = Mapping[int, Sequence[str]]  # those of a user's file, by position


def batches(
    library: Snapshot, new: Sequence[Formula], imported: OwnFeatures, progress: Progress = SILENT
) -> Iterator[NewFormulas | NewFeatures]:
    made = _batches(library, new, imported, progress)
    # The next batches are made while the caller stores this one; both mostly release the GIL.
    with ThreadPoolExecutor(1) as pool:
        ahead = deque(pool.submit(next, made, None) for _ in range(2))
        while (batch := ahead.popleft().result()) is not None:
            ahead.append(pool.submit(next, made, None))
            yield batch


def _batches(
    library: Snapshot, new: Sequence[Formula], imported: OwnFeatures, progress: Progress
) -> Iterator[NewFormulas | NewFeatures]:
    known = library.feature_keys
    sizes = offsets([len(formula.statement) for formula in new])[:-1]
    starts = np.unique(sizes // _BATCH_BYTES, return_index=True)[1].tolist()
    progress.start("features", len(new))
    for start, end in zip(starts, [*starts[1:], len(new)], strict=False):
        formulas, first = new[start:end], len(library) + start
        statements = [formula.statement for formula in formulas]
        features = extract(parse_statements(statements))
        yield NewFormulas(
            first,
            [formula.name for formula in formulas],
            [each.article or article_of(each.name, each.path) for each in formulas],
            statements,
            features.statement_keys,
            np.array([formula.is_typed for formula in formulas]),
            np.array([formula.role != "negated_conjecture" for formula in formulas]),
        )
        ids = identify(features.keys, known)
        unseen = np.flatnonzero(ids >= len(known))
        yield NewFeatures(
            first + features.rows.owners,
            ids[features.rows.values],
            len(known),
            features.kinds[unseen],
            features.keys[unseen],
            features.texts(unseen),
        )
        known = np.concatenate([known, features.keys[unseen]])
        progress.advance(len(formulas))
    if imported:
        yield _imported(library, known, imported)


def _imported(library: Snapshot, known: Keys, imported: OwnFeatures) -> NewFeatures:
    positions = np.array(sorted(imported), np.int64)
    lists = [imported[position] for position in positions.tolist()]
    texts = [text for features in lists for text in features]
    keys = text_keys(f"imported {text}" for text in texts)
    rows, firsts = number(keys.view(np.int64), offsets([len(features) for features in lists]))
    ids = identify(keys[firsts], known)
    unseen = firsts[ids >= len(known)]
    owners, values = positions[rows.owners], ids[rows.values]
    stored = library.feature_kinds[library.features.values] == IMPORTED
    stored_pairs = library.features.owners[stored].astype(np.int64) << 32
    new = ~np.isin(owners << 32 | values, stored_pairs | library.features.values[stored])
    kinds = np.full(len(unseen), IMPORTED, np.int8)
    return NewFeatures(
        owners[new], values[new], len(known), kinds, keys[unseen], [texts[at] for at in unseen]
    )
