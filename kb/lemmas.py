"""Storing a new theorem together with the attempt that proved it."""

from premsel.kb.additions import Additions, add_to_library, formulas_changed_since
from premsel.kb.attempts import add_results
from premsel.kb.passes import add_finished_pass
from premsel.kb.results import Result
from premsel.kb.snapshot import Snapshot
from premsel.kb.store import Store


def add_lemma(
    store: Store, library: Snapshot, additions: Additions, kind: str, settings: str, result: Result
) -> bool:
    """As one revision and one finished pass. False if the library has grown since the snapshot."""
    with store.write(kind) as transaction:
        if formulas_changed_since(transaction, library.library, library.revision):
            return False
        library_id = add_to_library(transaction, library.library, additions)
        number = add_finished_pass(transaction, library_id, kind, settings).number
        add_results(transaction, library_id, number, [result])
        return True
