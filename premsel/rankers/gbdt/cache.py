"""Trained trees on disk, under a hash of all that they were trained on and by."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any
from uuid import uuid4
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from premsel.rankers.gbdt.forest import Forest

# Raise this with any change to the evidence or the training, so that older trees are not used.
VERSION = 2


def cached(
    folder: Path | None, content: Iterable[NDArray[Any]], train: Callable[[], list[Forest]]
) -> list[Forest]:
    """A damaged file is replaced, and a folder that cannot be written just means training again."""
    if folder is None:
        return train()
    digest = sha256()
    for array in content:
        digest.update(f"{array.dtype}{array.shape}".encode())
        digest.update(np.ascontiguousarray(array).data)
    path = folder / f"gbdt-{VERSION}-{digest.hexdigest()[:32]}.npz"
    with suppress(OSError, ValueError, KeyError, EOFError, BadZipFile):
        return _read(path)
    forests = train()
    with suppress(OSError):
        _write(path, forests)
    return forests


def _read(path: Path) -> list[Forest]:
    with path.open("rb") as file, np.load(file, allow_pickle=False) as arrays:
        return [
            Forest(*(arrays[f"{name}{stage}"] for name in Forest._fields))
            for stage in range(len(arrays) // len(Forest._fields))
        ]


def _write(path: Path, forests: list[Forest]) -> None:
    arrays = {
        f"{name}{stage}": array
        for stage, forest in enumerate(forests)
        for name, array in forest._asdict().items()
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{uuid4().hex}.npz")
    try:
        np.savez(draft, **arrays)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
