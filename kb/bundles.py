"""Bundles on disk: a Parquet file for each table of `premsel.kb.bundle_rows`, and a manifest."""

import glob
import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, get_args, get_origin, get_type_hints

import duckdb

from premsel.kb.bundle_rows import ROWS, LibraryRows, table_query
from premsel.kb.engine import NO_EXTENSIONS, Reading
from premsel.kb.errors import PremselError, located
from premsel.kb.store import Store, find_library
from premsel.kb.training_sets import list_training_sets

MANIFEST, FORMAT, VERSION = "manifest.json", "premsel bundle", 1
MAX_TABLE_BYTES = 4 << 30  # unpacked; Parquet can hold a great deal in a small file
_MAX_MANIFEST_BYTES = 1 << 20
_TYPES: dict[Any, str] = {
    int: "INTEGER",
    float: "DOUBLE",
    bool: "BOOLEAN",
    str: "VARCHAR",
    bytes: "BLOB",
    datetime: "TIMESTAMP",
    list[int]: "INTEGER[]",
    list[str]: "VARCHAR[]",
}
_SIZES = {
    "VARCHAR": "strlen({})",
    "BLOB": "octet_length({})",
    "INTEGER[]": "8 * len({})",
    "VARCHAR[]": "list_sum([8 + strlen(item) FOR item IN {}])",
}


def table_path(folder: Path, table: str) -> Path:
    return folder / f"{table}.parquet"


def write_bundle(store: Store, library: str | None, folder: Path) -> dict[str, int]:
    """Write one moment of a library into an empty folder. Returns the rows of each table."""
    tables: dict[str, Any] = {}
    # The store's own connection keeps writers out, but may touch no other file.
    with store.read() as sealed, _connect(folder) as connection:
        name, library_id = find_library(sealed, library)
        bases = list_training_sets(sealed, library_id)
        connection.execute(f"ATTACH {_literal(store.path)} AS store (READ_ONLY)")
        listed = ", ".join(f'"{column}" {type_}' for column, type_ in _columns("bases").items())
        connection.execute(f"USE store.premsel_private; CREATE TEMP TABLE bases ({listed})")
        for basis in bases:
            connection.execute(f"INSERT INTO bases VALUES ({', '.join('?' * len(basis))})", basis)
        for table in ROWS:
            path, columns = table_path(folder, table), _columns(table)
            casts = ", ".join(f'"{c}"::{type_} AS "{c}"' for c, type_ in columns.items())
            rows = table if table == "bases" else f"({table_query(table, library_id)})"
            [(count,)] = connection.execute(
                f"COPY (SELECT {casts} FROM {rows}) TO {_literal(path)} "
                "(FORMAT parquet, COMPRESSION zstd)"
            ).fetchall()
            tables[table] = {"rows": count, "sha256": _checksum(path), "columns": columns}
    manifest = {"format": FORMAT, "version": VERSION, "library": name, "tables": tables}
    (folder / MANIFEST).write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")
    return {table: entry["rows"] for table, entry in tables.items()}


def read_bundle(folder: Path, attempts: bool = True) -> LibraryRows:
    """Rows of the right types, from undamaged files. What they say is still to be checked."""
    library, checksums = read_manifest(folder)
    rows: dict[str, Any] = {} if attempts else {"attempts": []}
    for table, checksum in checksums.items():
        if table in rows:
            continue
        path = table_path(folder, table)
        if not path.is_file():
            raise PremselError(f"{path}: the bundle lacks this file")
        if _checksum(path) != checksum:
            raise PremselError(f"{path}: damaged or altered; its checksum is not the manifest's")
        with _connect(path) as connection:
            rows[table] = _read_table(connection, table, path)
    return LibraryRows(
        library, f"{library} (bundle {folder.resolve().name})", is_bundle=True, **rows
    )


def read_manifest(folder: Path) -> tuple[str, dict[str, str]]:
    """The library's name, and the checksum of each table."""
    path = folder / MANIFEST
    if not path.is_file():
        raise PremselError(f"{folder} is not a bundle: it has no {MANIFEST}")
    try:
        with path.open("rb") as stream:
            manifest = json.loads(stream.read(_MAX_MANIFEST_BYTES))
        if manifest["format"] != FORMAT or manifest["version"] < 1:
            raise ValueError
        if manifest["version"] > VERSION:
            raise PremselError(f"{path} was written by a newer release; upgrade premsel")
        if not manifest["library"].encode():
            raise ValueError
        return manifest["library"], {table: manifest["tables"][table]["sha256"] for table in ROWS}
    except json.JSONDecodeError as error:
        raise located(path, error.lineno, f"not JSON: {error.msg}") from None
    except KeyError as error:
        raise PremselError(f"{path}: not the manifest of a bundle: it lacks {error}") from None
    except (ValueError, TypeError, AttributeError, RecursionError):
        raise PremselError(f"{path}: not the manifest of a bundle") from None


def _read_table(connection: Reading, table: str, path: Path) -> list[Any]:
    pattern, columns = _literal(glob.escape(str(path.resolve()))), _columns(table)
    source = f"read_parquet({pattern}, hive_partitioning = false)"
    found = {row[0]: row[1] for row in connection.execute(f"DESCRIBE FROM {source}").fetchall()}
    for column, type_ in columns.items():
        if found.get(column) != type_:
            raise PremselError(f"{path}: needs a column {column} of type {type_}")
    names = {column: f'"{column}"' for column in columns}
    sizes = (f"coalesce({_SIZES.get(columns[c], '8').format(names[c])}, 0)" for c in columns)
    gaps = [f"{names[c]} IS NULL" for c, hint in _hints(table).items() if not _is_optional(hint)]
    gaps += [f"list_count({names[c]}) < len({names[c]})" for c in columns if "[" in columns[c]]
    [(size, has_gaps)] = connection.execute(
        f"SELECT sum({' + '.join(sizes)}), bool_or({' OR '.join(gaps)}) FROM {source}"
    ).fetchall()
    if (size or 0) > MAX_TABLE_BYTES:
        raise PremselError(f"{path}: holds more than the limit of {MAX_TABLE_BYTES >> 30} GiB")
    if has_gaps:
        raise PremselError(f"{path}: a value is missing where one is needed")
    rows = connection.execute(f"SELECT {', '.join(names.values())} FROM {source}").fetchall()
    return list(map(ROWS[table]._make, rows))


@contextmanager
def _connect(about: Path) -> Iterator[Reading]:
    try:
        with duckdb.connect(config=NO_EXTENSIONS | {"temp_directory": ""}) as connection:
            yield connection
    except duckdb.Error as error:
        raise PremselError(f"{about}: {str(error).splitlines()[0]}") from None


def _hints(table: str) -> dict[str, Any]:
    return get_type_hints(ROWS[table], include_extras=True)


def _is_optional(hint: Any) -> bool:
    return get_origin(hint) is UnionType and NoneType in get_args(hint)


def _columns(table: str) -> dict[str, str]:
    """The SQL type of each column, from the annotations of its row."""
    hints = {c: get_args(h)[0] if _is_optional(h) else h for c, h in _hints(table).items()}
    return {
        c: get_args(h)[1] if get_origin(h) is Annotated else _TYPES[h] for c, h in hints.items()
    }


def _literal(text: object) -> str:
    """For ATTACH and COPY, which take no parameters."""
    return "'" + str(text).replace("'", "''") + "'"


def _checksum(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
