"""Opening a database for use."""

from pathlib import Path
from typing import TYPE_CHECKING

from premsel.kb.file import DatabaseFile

if TYPE_CHECKING:
    from premsel.kb.snapshot import Snapshot


class Store(DatabaseFile):
    def __init__(self, path: str | Path, *, create: bool = False) -> None:
        """Open the file, and store the results that an ended pass left in its journal."""
        super().__init__(path, create=create)
        if any(self.folder.glob("*.journal")):
            from premsel.kb.journal import recover

            recover(self)

    def snapshot(
        self, library: str | None = None, as_of: int | None = None, *, features: bool = True
    ) -> Snapshot:
        """The library now, or as it was when pass `as_of` started."""
        from premsel.kb.loading import load_snapshot  # a query does not load NumPy

        with self.read() as connection:
            return load_snapshot(connection, library, as_of, self.folder / "models", features)
