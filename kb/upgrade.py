"""Creating and upgrading a database. Both work on a copy, which then takes the file's place."""

import os
import shutil
from importlib.resources import files
from pathlib import Path

import duckdb

from premsel.kb.engine import Reading, log_of, writing
from premsel.kb.errors import PremselError

# Read from the file names, because importing Alembic costs more than most commands do.
REVISIONS = sorted(
    entry.name[1:5]
    for entry in files("premsel.migrations.versions").iterdir()
    if entry.name[0] == "r"
)


def stored_revision(connection: Reading, path: Path) -> str:
    try:
        [(found,)] = connection.execute("SELECT version_num FROM alembic_version").fetchall()
        connection.execute("SELECT 1 FROM premsel_private.revisions LIMIT 0")
    except duckdb.CatalogException, ValueError:
        raise PremselError(f"{path} is not a premsel database") from None
    if found not in REVISIONS:
        raise PremselError(f"{path} was written by a newer release; upgrade premsel")
    return str(found)


def upgrade(path: Path, staging: Path, old: str | None, timeout: float) -> None:
    """Bring `path` from revision `old` (None: no file yet) to the newest, under the lock."""
    if old is None and log_of(path).exists():
        raise PremselError(
            f"{log_of(path)} holds changes of a database that was moved or deleted; "
            "move it to that database, or delete it"
        )
    shutil.rmtree(staging, ignore_errors=True)
    staging.mkdir()
    copy = staging / "staged.duckdb"
    try:
        if old is not None:
            with writing(path, timeout):
                pass  # this folds the log in, so there is one file to copy
            shutil.copy2(path, staging / "backup")
            shutil.copy2(path, copy)
            _publish(staging / "backup", path.with_name(f"{path.name}.{old}.bak"))
        _migrate(copy)
        _publish(copy, path)
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _migrate(path: Path) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(files("premsel.migrations")).replace("%", "%%"))
    with writing(path, 0) as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
        for views in sorted(files("premsel.kb").joinpath("views").iterdir(), key=str):
            connection.exec_driver_sql(views.read_text(encoding="utf-8"))


def _publish(source: Path, target: Path) -> None:
    with source.open("rb") as stream:
        os.fsync(stream.fileno())
    source.replace(target)
