"""Trees on disk: those that premsel ships, and a library's own under a hash of their making."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from hashlib import sha256
from itertools import chain
from pathlib import Path
from typing import Any
from uuid import uuid4
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from premsel.kb.shipped_trees import trees_file
from premsel.rankers.gbdt.trees import TreeEnsemble

# Raise this with any change to the features or the training, so that older trees are not used.
VERSION = 3


@cache
def shipped_trees(name: str) -> list[TreeEnsemble]:
    """An ensemble for each stage, or none for the empty name."""
    return _read(trees_file(name)) if name else []


def content_hash(arrays: Iterable[NDArray[Any]]) -> str:
    digest = sha256()
    for array in arrays:
        digest.update(f"{array.dtype}{array.shape}".encode())
        digest.update(np.ascontiguousarray(array).data)
    return digest.hexdigest()[:32]


def cache_path(folder: Path, content: Iterable[NDArray[Any]]) -> Path:
    return folder / f"gbdt-{VERSION}-{content_hash(content)}.npz"


def read_cached(path: Path) -> TreeEnsemble | None:
    """None if the file is missing or damaged."""
    with suppress(OSError, ValueError, TypeError, IndexError, EOFError, BadZipFile):
        return _read(path)[0]
    return None


def write_trees(path: Path, ensembles: Sequence[TreeEnsemble], **more: Any) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{uuid4().hex}.npz")
    try:
        np.savez_compressed(draft, *chain(*ensembles), **more)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _read(path: Path) -> list[TreeEnsemble]:
    with path.open("rb") as file, np.load(file, allow_pickle=False) as stored:
        arrays = [stored[name] for name in stored if name.startswith("arr_")]
    size = len(TreeEnsemble._fields)
    return [TreeEnsemble(*arrays[at : at + size]) for at in range(0, len(arrays), size)]
