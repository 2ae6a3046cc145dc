"""Bundles on disk: a Parquet file for each table of `bundle_rows`, and a manifest."""

import glob
import hashlib
import json
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import duckdb
from duckdb import ColumnExpression, sqltype

from premsel.kb import bundle_rules
from premsel.kb.bundle_rows import ROWS, LibraryRows, column_types, stored_rows
from premsel.kb.engine import NO_EXTENSIONS, Reading
from premsel.kb.errors import PremselError, located
from premsel.kb.file import find_library
from premsel.kb.store import Store
from premsel.kb.training_sets import list_training_sets

MANIFEST, FORMAT, VERSION = "manifest.json", "premsel bundle", 3
_SINCE_VERSION = {"certificates": 2, "natives": 2, "sources": 3}  # older bundles lack these tables
_MAX_MANIFEST_BYTES = 1 << 20
_TRAINING_SETS = """
    SELECT unnest(?) AS pass_uid, unnest(?) AS formulas, unnest(?) AS theorems,
           unnest(?) AS featured, unnest(?) AS proofs, unnest(?) AS withdrawn
"""


def table_path(folder: Path, table: str) -> Path:
    return folder / f"{table}.parquet"


def write_bundle(store: Store, library: str | None, folder: Path) -> dict[str, int]:
    """Write one moment of a library into an empty folder. Returns the rows of each table."""
    tables: dict[str, Any] = {}
    # The store's own connection keeps writers out, but may touch no other file.
    with store.read() as restricted, scratch_connection(folder) as connection:
        name, library_id = find_library(restricted, library)
        path = str(store.path).replace("'", "''")  # ATTACH takes no parameter
        connection.execute(f"ATTACH '{path}' AS store (READ_ONLY); USE store")
        training_sets = list_training_sets(restricted, library_id)
        for table in ROWS:
            if table == "bases":
                listed = [[row[at] for row in training_sets] for at in range(6)]
                rows = connection.sql(_TRAINING_SETS, params=listed)
            else:
                rows = stored_rows(connection, table, library_id)
            columns, file = column_types(table), table_path(folder, table)
            casts = [ColumnExpression(c).cast(sqltype(t)).alias(c) for c, t in columns.items()]
            rows.select(*casts).write_parquet(str(file), compression="zstd")
            count = len(_open(connection, file))
            tables[table] = {"rows": count, "sha256": _checksum(file), "columns": columns}
    manifest = {"format": FORMAT, "version": VERSION, "library": name, "tables": tables}
    (folder / MANIFEST).write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")
    return {table: entry["rows"] for table, entry in tables.items()}


def read_bundle(folder: Path, left_out: Collection[str] = ()) -> LibraryRows:
    """The rows of undamaged files, each of which has passed the `bundle_rules`."""
    library, checksums = read_manifest(folder)
    rows: dict[str, Any] = {table: [] for table in ROWS}
    with scratch_connection(folder) as connection:
        for table in [t for t in bundle_rules.KEYS if t in checksums and t not in left_out]:
            path = table_path(folder, table)
            if not path.is_file():
                raise PremselError(f"{path}: the bundle lacks this file")
            if _checksum(path) != checksums[table]:
                raise PremselError(f"{path}: damaged or altered; the checksum does not match")
            try:
                rows[table] = bundle_rules.checked_rows(_open(connection, path), table, path, rows)
            except duckdb.Error as error:
                raise PremselError(f"{path}: {str(error).splitlines()[0]}") from None
    label = f"{library} (bundle {folder.resolve().name})"
    return LibraryRows(library, label, is_bundle=True, **rows)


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
        held = [table for table in ROWS if _SINCE_VERSION.get(table, 1) <= manifest["version"]]
        return manifest["library"], {table: manifest["tables"][table]["sha256"] for table in held}
    except json.JSONDecodeError as error:
        raise located(path, error.lineno, f"not JSON: {error.msg}") from None
    except KeyError as error:
        raise PremselError(f"{path}: not the manifest of a bundle: it lacks {error}") from None
    except ValueError, TypeError, AttributeError, RecursionError:
        raise PremselError(f"{path}: not the manifest of a bundle") from None


def _open(connection: Reading, path: Path) -> duckdb.DuckDBPyRelation:
    pattern = glob.escape(str(path.resolve()))
    return connection.read_parquet(pattern, hive_partitioning=False, file_row_number=True)


@contextmanager
def scratch_connection(about: Path) -> Iterator[Reading]:
    try:
        with duckdb.connect(config=NO_EXTENSIONS | {"temp_directory": ""}) as connection:
            yield connection
    except duckdb.Error as error:
        raise PremselError(f"{about}: {str(error).splitlines()[0]}") from None


def _checksum(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
