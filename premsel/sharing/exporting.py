"""Writing a library into a folder, which is touched only once all files are made."""

from pathlib import Path
from tempfile import TemporaryDirectory

from kb.bundles import MANIFEST, read_manifest, write_bundle
from kb.errors import PremselError
from kb.store import Store
from premsel.progress import SILENT, Progress
from premsel.sharing.layout import Layout, write_layout


def export(
    store: Store,
    folder: Path,
    library: str | None = None,
    layout: Layout | None = None,
    progress: Progress = SILENT,
) -> dict[str, int]:
    """Write a bundle, over an earlier one if need be. Returns the rows of each of its tables."""
    library, folder = store.library(library), folder.resolve()
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        if not (folder / MANIFEST).is_file():
            raise PremselError(f"{folder} is neither empty nor a bundle; give a new folder")
        if (held := read_manifest(folder)[0]) != library:
            raise PremselError(f"{folder} holds the bundle of {held!r}; give a new folder")
    folder.parent.mkdir(parents=True, exist_ok=True)
    beside = folder if folder.exists() else folder.parent
    with TemporaryDirectory(prefix=".export-", dir=beside) as scratch:
        staged = Path(scratch, "bundle")
        staged.mkdir()
        if layout:
            write_layout(store, library, staged, layout, progress)
        progress.start("writing")
        rows = write_bundle(store, library, staged)
        if folder.exists():
            _move_into(staged, folder)
        else:
            staged.rename(folder)
    return rows


def _move_into(staged: Path, folder: Path) -> None:
    """The manifest goes last. Until then the old one's checksums refuse a half-written bundle."""
    for path in sorted(staged.rglob("*"), key=lambda path: path.name == MANIFEST):
        if path.is_file():
            target = folder / path.relative_to(staged)
            target.parent.mkdir(exist_ok=True)
            path.replace(target)
