"""Storing a new theorem together with the attempt that proved it."""

from premsel.kb import schema
from premsel.kb.additions import Additions, add_to_library, formulas_changed_since
from premsel.kb.passes import add_pass
from premsel.kb.results import Result, add_results
from premsel.kb.snapshot import Snapshot
from premsel.kb.store import Store
from premsel.kb.transaction import now


def add_lemma(
    store: Store, library: Snapshot, additions: Additions, kind: str, settings: str, result: Result
) -> bool:
    """As one revision and one finished pass. False if the library has grown since the snapshot."""
    with store.write(kind) as transaction:
        if formulas_changed_since(transaction, library.library, library.revision):
            return False
        library_id = add_to_library(transaction, library.library, additions)
        number = add_pass(transaction, library_id, kind, settings).number
        add_results(transaction, library_id, number, [result])
        transaction.append(schema.pass_ends, pass_id=number, finished_at=now())
        return True
