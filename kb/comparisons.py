"""What a comparison of two versions found, and storing it for the views."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b

from sqlalchemy import Table

from premsel.kb import schema
from premsel.kb.file import find_library
from premsel.kb.records import Breakage, Change, SymbolRenaming
from premsel.kb.store import Store


@dataclass(frozen=True)
class Comparison:
    old_library: str
    new_library: str
    changes: list[Change]
    renamings: list[SymbolRenaming]
    breakages: list[Breakage]

    @property
    def differs(self) -> bool:
        changed = any(each.change != "unchanged" for each in self.changes)
        return changed or bool(self.renamings or self.breakages)


def store_comparison(store: Store, comparison: Comparison) -> None:
    """Unless the views show just this already."""
    tables: list[tuple[Table, Sequence[str], Sequence[object]]] = [
        (schema.changes, Change._fields, comparison.changes),
        (schema.renamings, SymbolRenaming._fields, comparison.renamings),
        (schema.breakages, Breakage._fields, comparison.breakages),
    ]
    content = [comparison.old_library, comparison.new_library, *(rows for *_, rows in tables)]
    digest = blake2b(json.dumps(content, check_circular=False).encode(), digest_size=16).hexdigest()
    with store.write("diff") as transaction:
        query = "SELECT 1 FROM premsel_private.latest_comparisons WHERE digest = ?"
        if transaction.reading.execute(query, [digest]).fetchall():
            return
        number = transaction.next_id(schema.comparisons, "comparison_id")
        transaction.append(
            schema.comparisons,
            comparison_id=number,
            old_library=comparison.old_library,
            library_id=find_library(transaction.reading, comparison.new_library)[1],
            digest=digest,
        )
        for table, fields, rows in tables:
            transaction.append_rows(table, fields, rows, comparison_id=number)
