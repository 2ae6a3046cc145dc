"""Trained trees on disk, under a hash of their training data and settings."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import sha256
from itertools import chain
from pathlib import Path
from typing import Any
from uuid import uuid4
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from premsel.rankers.gbdt.trees import TreeEnsemble

# Raise this with any change to the features or the training, so that older trees are not used.
VERSION = 2


def cached(
    folder: Path | None, content: Iterable[NDArray[Any]], train: Callable[[], list[TreeEnsemble]]
) -> list[TreeEnsemble]:
    """Load or train. A damaged file is replaced, and an unwritable folder means training again."""
    if folder is None:
        return train()
    digest = sha256()
    for array in content:
        digest.update(f"{array.dtype}{array.shape}".encode())
        digest.update(np.ascontiguousarray(array).data)
    path = folder / f"gbdt-{VERSION}-{digest.hexdigest()[:32]}.npz"
    with suppress(OSError, ValueError, TypeError, EOFError, BadZipFile):
        return _read(path)
    ensembles = train()
    with suppress(OSError):
        _write(path, ensembles)
    return ensembles


def _read(path: Path) -> list[TreeEnsemble]:
    with path.open("rb") as file, np.load(file, allow_pickle=False) as stored:
        arrays, size = list(stored.values()), len(TreeEnsemble._fields)
    return [TreeEnsemble(*arrays[at : at + size]) for at in range(0, len(arrays), size)]


def _write(path: Path, ensembles: list[TreeEnsemble]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{uuid4().hex}.npz")
    try:
        np.savez(draft, *chain(*ensembles))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
