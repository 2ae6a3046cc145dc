"""The portfolio that was explored for a library, and the attempts of an exploration."""

from typing import NamedTuple

from premsel.kb import schema
from premsel.kb.file import find_library
from premsel.kb.passes import PassRecord
from premsel.kb.query import query
from premsel.kb.store import Store


class OwnPortfolio(NamedTuple):
    explored_in: int  # the pass
    text: str  # TOML


class Trial(NamedTuple):
    """An attempt of an exploration."""

    theorem: int
    ranker: str
    premises: int
    prover: str
    strategy: str
    time_limit: float
    is_proved: bool
    cpu_seconds: float
    other_seconds: float  # for ranking and certifying


def own_portfolio(store: Store, library: str | None, as_of: int | None) -> OwnPortfolio | None:
    """The library's default, now or when that pass began."""
    text = (
        "SELECT pass, portfolio FROM portfolios WHERE library = $1 "
        "AND ($2 IS NULL OR revision <= (SELECT revision FROM passes WHERE pass = $2)) "
        "ORDER BY revision DESC LIMIT 1"
    )
    with store.read() as connection:
        rows = connection.execute(text, [find_library(connection, library)[0], as_of]).fetchall()
    return OwnPortfolio(*rows[0]) if rows else None


def store_portfolio(store: Store, record: PassRecord, text: str) -> None:
    with store.write("portfolio") as transaction:
        transaction.append(
            schema.portfolios, library_id=record.library_id, pass_id=record.number, portfolio=text
        )


def stored_trials(store: Store, number: int) -> list[Trial]:
    text = (
        "SELECT theorem, ranker, slice, prover, strategy, time_limit, is_proved, cpu_seconds, "
        "seconds_spent - cpu_seconds FROM premsel_private.own_attempts([?])"
    )
    return [Trial(*row) for row in query(store, text, [number]).rows]


def finished_pass(store: Store, settings: str) -> tuple[int, float] | None:
    """The number and CPU seconds of one that has these settings."""
    text = "SELECT pass FROM passes WHERE settings = ? AND finished_at IS NOT NULL"
    for (number,) in query(store, text, [settings]).rows:
        return number, sum(t.cpu_seconds + t.other_seconds for t in stored_trials(store, number))
    return None
