"""A database file, held only for the moment of each read or write so that processes share it."""

import logging
import math
import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from duckdb import ColumnExpression, ConstantExpression, DuckDBPyRelation

from premsel.kb import upgrade
from premsel.kb.engine import Reading, log_of, reading, writing
from premsel.kb.errors import BusyError, PremselError, unknown
from premsel.kb.locking import locked, may_queue, turn

if TYPE_CHECKING:
    from premsel.kb.transaction import Transaction

_FOREIGN_TIMEOUT = 5.0  # seconds to wait for a program that is not premsel to let go


def work_folder(database: Path) -> Path:
    """For locks, journals, and what can be made again, such as models."""
    database = database.resolve()
    return database.with_name(database.name.replace("?", "%3F") + ".work")


class DatabaseFile:
    def __init__(self, path: str | Path, *, create: bool = False) -> None:
        """Open a database, and upgrade it if it is old."""
        self.path = Path(path).resolve()
        self.folder = work_folder(self.path)
        if not (create or self.path.is_file()):
            raise PremselError(f"there is no database {path}; make one with `premsel import`")
        with self._turn(shared=True):
            is_current = self._revision() == upgrade.REVISIONS[-1]
        if not is_current:
            with self._turn(shared=False):
                if (old := self._revision()) != upgrade.REVISIONS[-1]:
                    upgrade.upgrade(self.path, self.folder / "staging", old, _FOREIGN_TIMEOUT)
        if log_of(self.path).exists() and os.access(self.path, os.W_OK):
            self._fold_log()

    @contextmanager
    def read(self) -> Iterator[Reading]:
        with self._turn(shared=True), reading(self.path, _FOREIGN_TIMEOUT) as connection:
            yield connection

    @contextmanager
    def write(
        self, kind: str, *, token: str | None = None, timeout: float = math.inf
    ) -> Iterator[Transaction]:
        """Commit what the block appends as one revision. Raises BusyError past `timeout`."""
        from premsel.kb.transaction import Transaction  # reading does not load SQLAlchemy

        with (
            self._turn(shared=False, timeout=timeout),
            writing(self.path, min(timeout, _FOREIGN_TIMEOUT)) as connection,
        ):
            transaction = Transaction(connection)
            yield transaction
            transaction.end_revision(kind, token)

    def libraries(self) -> dict[str, int]:
        with self.read() as connection:
            return library_ids(connection)

    def library(self, name: str | None = None) -> str:
        """Check a library's name. With none, the only library's."""
        with self.read() as connection:
            return find_library(connection, name)[0]

    def _fold_log(self) -> None:
        """After a crash or a full disk, make the file complete again, so that it can be moved."""
        try:
            with self._turn(shared=False, timeout=0), writing(self.path, 0):
                pass
        except BusyError:
            pass  # whoever is writing does it
        except PremselError as error:
            logging.getLogger("premsel").warning("%s", error)

    def _turn(self, *, shared: bool, timeout: float = math.inf) -> AbstractContextManager[None]:
        if shared and not may_queue(self.folder):  # an archive, or someone else's database
            lock = self.folder / "lock"
            return locked(lock, shared=True, timeout=timeout) if lock.exists() else nullcontext()
        try:
            self.folder.mkdir(exist_ok=True)
        except OSError as error:
            raise PremselError(f"cannot write beside {self.path}: {error.strerror}") from None
        return turn(self.folder, shared=shared, timeout=timeout)

    def _revision(self) -> str | None:
        if not self.path.exists():
            return None
        with reading(self.path, _FOREIGN_TIMEOUT) as connection:
            return upgrade.stored_revision(connection, self.path)


def library_ids(connection: Reading) -> dict[str, int]:
    query = "SELECT name, library_id FROM premsel_private.library_rows"
    return dict(connection.execute(query).fetchall())


def find_library(connection: Reading, name: str | None) -> tuple[str, int]:
    known = library_ids(connection)
    if name is not None:
        if name not in known:
            raise unknown("library", name, known)
        return name, known[name]
    if not known:
        raise PremselError("the database holds no library; add one with `premsel import`")
    if len(known) > 1:
        raise PremselError(f"say which library with --library: {', '.join(known)}")
    return known.popitem()


def library_rows(connection: Reading, table: str, library_id: int) -> DuckDBPyRelation:
    """Of a private table or view. Unlike a query with parameters, it is read on all cores."""
    is_own = ColumnExpression("library_id") == ConstantExpression(library_id)
    return connection.sql(f"FROM premsel_private.{table}").filter(is_own)


def stored_installation(connection: Reading, library_id: int) -> str | None:
    rows = library_rows(connection, "installation_rows", library_id)
    [(folder,)] = rows.aggregate("arg_max(folder, revision)").fetchall()
    return None if folder is None else str(folder)
