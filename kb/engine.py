"""Opening the DuckDB file, and saying plainly why that or a write failed."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import duckdb

from premsel.kb.errors import BusyError, PremselError

if TYPE_CHECKING:
    from sqlalchemy import Connection, Engine

Reading = duckdb.DuckDBPyConnection

NO_EXTENSIONS: dict[str, Any] = {
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
}
# Arrays of objects are always text. Left to find that out, DuckDB takes 0.25 s for each.
_WRITING: dict[str, Any] = NO_EXTENSIONS | {"pandas_analyze_sample": 0}
# Users' SQL needs these limits. All reads get them, since DuckDB allows one configuration per file.
_RESTRICTED: dict[str, Any] = NO_EXTENSIONS | {
    "enable_external_access": False,
    "memory_limit": "6GB",
    "temp_directory": "",
    "lock_configuration": True,
}


@contextmanager
def reading(path: Path, timeout: float) -> Iterator[Reading]:
    """Reads use the driver alone, which spares each command SQLAlchemy's start-up."""
    # With a `?` in the name, DuckDB would forbid itself the log. So the limits come afterwards.
    later = ("enable_external_access", "lock_configuration") if "?" in path.name else ()
    config = {name: value for name, value in _RESTRICTED.items() if name not in later}
    connect = partial(duckdb.connect, path, read_only=True, config=config)
    with interruptible(), _open(path, timeout, connect) as connection:
        for name in later:
            with suppress(duckdb.InvalidInputException):  # another connection has locked them
                connection.execute(f"SET {name} = {_RESTRICTED[name]}")
        _make_unambiguous(path, connection.execute)
        yield connection


def _make_unambiguous(path: Path, execute: Callable[[str], object]) -> None:
    """DuckDB names a database after its file, and cannot tell that from a schema of that name."""
    if path.name.lower().lstrip(".").partition(".")[0] == "premsel_private":
        execute("ALTER DATABASE IF EXISTS premsel_private SET ALIAS TO kb")
        execute("USE kb")


@contextmanager
def interruptible() -> Iterator[None]:
    """DuckDB reports Ctrl-C as a RuntimeError. This raises the KeyboardInterrupt behind it."""
    try:
        yield
    except RuntimeError as error:
        if isinstance(error.__cause__, KeyboardInterrupt):
            raise error.__cause__ from None
        raise


def log_of(path: Path) -> Path:
    """Where DuckDB keeps committed changes that are not yet in the file itself."""
    stem, mark, rest = path.name.partition("?")  # DuckDB takes the rest for a URL's query
    return path.with_name(f"{stem}.wal{mark}{rest}")


@contextmanager
def writing(path: Path, timeout: float) -> Iterator[Connection]:
    """One transaction. If the block ends without an error, its changes are in the file itself."""
    from sqlalchemy.exc import DBAPIError

    engine = _writing_engine(path)
    try:
        with interruptible(), _open(path, timeout, engine.connect) as connection:
            with connection.begin():
                _make_unambiguous(path, connection.exec_driver_sql)
            with connection.begin():
                yield connection
            with connection.begin():
                connection.exec_driver_sql("CHECKPOINT")  # closing would hide its failure
    except (DBAPIError, duckdb.Error) as error:
        cause = getattr(error, "orig", error)
        if isinstance(cause, duckdb.OperationalError | duckdb.FatalException):
            rest = f"; keep {log_of(path).name} with it" if log_of(path).exists() else ""
            raise PremselError(f"cannot write {path}: {cause}{rest}") from error
        raise


def _writing_engine(path: Path) -> Engine:
    from sqlalchemy import URL, NullPool, create_engine

    if "?" in str(path.parent):
        raise PremselError(f"DuckDB cannot write in a folder whose path has a `?`: {path.parent}")
    url = URL.create("duckdb", database=str(path))
    return create_engine(url, poolclass=NullPool, connect_args={"config": dict(_WRITING)})


def _open[Opened](path: Path, timeout: float, connect: Callable[[], Opened]) -> Opened:
    deadline = time.monotonic() + timeout
    while True:
        try:
            return connect()
        except Exception as error:
            cause = getattr(error, "orig", error)
            if not isinstance(cause, duckdb.Error):
                raise
            if not isinstance(cause, duckdb.ConnectionException) and "set lock" not in str(cause):
                raise PremselError(f"cannot open {path}: {cause}") from error
            if time.monotonic() >= deadline:
                message = f"another program holds {path}; close its connection and try again"
                raise BusyError(message) from error
            time.sleep(0.05)
