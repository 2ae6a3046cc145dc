"""Storing a new theorem together with the attempt that proved it."""

from premsel.kb.additions import Additions, add_to_library
from premsel.kb.attempts import add_results
from premsel.kb.passes import add_finished_pass
from premsel.kb.results import Result
from premsel.kb.snapshot import Snapshot
from premsel.kb.store import Store


def add_lemma(
    store: Store, library: Snapshot, additions: Additions, settings: str, result: Result
) -> bool:
    """As one revision and one finished pass. False if the library has grown since the snapshot."""
    with store.write("prove") as transaction:
        if (library_id := add_to_library(transaction, library, additions)) is None:
            return False
        number = add_finished_pass(transaction, library_id, "prove", settings).number
        add_results(transaction, library_id, number, [result])
        return True
