"""Writing a library into a folder, which is touched only once all files are made."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from premsel.kb.bundles import MANIFEST, read_manifest, write_bundle
from premsel.kb.errors import PremselError
from premsel.kb.locking import locked
from premsel.kb.store import Store
from premsel.progress import Progress
from premsel.sharing.layout import Layout, write_layout

_SCRATCH = ".export-"
_COMPLETE = f"{_SCRATCH}complete"
_LOCK = ".premsel.lock"


def export(
    store: Store, folder: Path, library: str | None, layout: Layout | None, progress: Progress
) -> dict[str, int]:
    """Write a bundle, over an earlier one if need be. Returns the rows of each of its tables."""
    library, folder = store.library(library), folder.resolve()
    if folder.exists() and not folder.is_dir():
        raise PremselError(f"{folder} is neither empty nor a bundle; give a new folder")
    is_new = not folder.exists()
    folder.mkdir(parents=True, exist_ok=True)
    with _alone_in(folder, is_new):
        _clean_up(folder)
        if any(path.name != _LOCK for path in folder.iterdir()):
            if not (folder / MANIFEST).is_file():
                raise PremselError(f"{folder} is neither empty nor a bundle; give a new folder")
            if (held := read_manifest(folder)[0]) != library:
                raise PremselError(f"{folder} holds the bundle of {held!r}; give a new folder")
        staged = folder / f"{_SCRATCH}writing"
        try:
            staged.mkdir()
            if layout:
                write_layout(store, library, staged, layout, progress)
            progress.start("writing")
            rows = write_bundle(store, library, staged)
            staged.rename(folder / _COMPLETE)
        finally:
            _clean_up(folder)
    return rows


@contextmanager
def _alone_in(folder: Path, is_new: bool) -> Iterator[None]:
    """By a lock file, since NFS cannot lock a folder. Neither stays if nothing was written."""
    with locked(folder / _LOCK, timeout=0):
        try:
            yield
        finally:
            (folder / _LOCK).unlink(missing_ok=True)
            if is_new:
                with suppress(OSError):  # it is not empty
                    folder.rmdir()


def _clean_up(folder: Path) -> None:
    """Put a complete export in its place, and remove any other, such as a killed one."""
    _move_into(folder / _COMPLETE, folder)
    for scratch in folder.glob(f"{_SCRATCH}*"):
        shutil.rmtree(scratch)


def _move_into(staged: Path, folder: Path) -> None:
    """The manifest goes last. Until then the old one's checksums refuse a half-written bundle."""
    for path in sorted(staged.rglob("*"), key=lambda path: path.name == MANIFEST):
        if path.is_file():
            target = folder / path.relative_to(staged)
            target.parent.mkdir(exist_ok=True)
            path.replace(target)
