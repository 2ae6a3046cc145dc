"""The source that a Metamath library keeps, which its proofs are checked against."""

from premsel.kb.bundle_rows import stored_rows
from premsel.kb.file import find_library, library_rows
from premsel.kb.store import Store


def has_source(store: Store, library: str) -> bool:
    with store.read() as connection:
        rows = library_rows(connection, "source_rows", find_library(connection, library)[1])
        return bool(rows.select("position").limit(1).fetchall())


def source_text(store: Store, library: str) -> str:
    with store.read() as connection:
        rows = stored_rows(connection, "sources", find_library(connection, library)[1])
        return "".join(text for (text,) in rows.select("text").fetchall())
