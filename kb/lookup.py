"""Looking at a library a formula at a time."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from pathlib import Path

from premsel.kb.file import find_library, stored_installation
from premsel.kb.query import query
from premsel.kb.store import Store
from premsel.kb.table import Records, Table

_ENTRY = "name, position, article, is_theorem, statement, is_typed, native"
_SEARCH = f"""
    WITH texts AS (
        SELECT *, replace(lower(name), ' ', '') AS title,
            translate(lower(concat_ws(chr(1), name, statement, native)), ' ' || chr(10), '') AS text
        FROM formulas WHERE library = $1
    ), found AS MATERIALIZED (
        SELECT position, len([w FOR w IN ($2::VARCHAR[]) IF contains(title, w)])
            + (title IS NOT DISTINCT FROM array_to_string($2::VARCHAR[], ''))::INTEGER AS merit
        FROM texts WHERE len([w FOR w IN ($2::VARCHAR[]) IF NOT contains(text, w)]) = 0
    )
    SELECT total, {_ENTRY} FROM (SELECT count(*) AS total FROM found)
    LEFT JOIN (
        FROM (FROM found ORDER BY merit DESC, position LIMIT $3 OFFSET $4)
        JOIN (FROM formulas WHERE library = $1) USING (position)
    ) ON true ORDER BY merit DESC, position
"""
_AROUND_MARKS = re.compile(r"\s*([^\w\s]+)\s*")
_FORMULAS = f"""
    SELECT {_ENTRY} FROM formulas WHERE library = $1 AND name IN (SELECT unnest($2::VARCHAR[]))
    ORDER BY position
"""
_PROOFS = """
    WITH own AS MATERIALIZED (FROM proofs WHERE library = $1 AND theorem = $2)
    SELECT source, is_human, pass AS pass_number, prover, verdict,
           coalesce(premises, []) AS premises
    FROM own LEFT JOIN (
        SELECT proof_id, list(name ORDER BY position) AS premises
        FROM premsel_private.premise_rows d SEMI JOIN own USING (proof_id)
        JOIN premsel_private.formula_names n
            ON n.library_id = d.library_id AND n.position = d.premise GROUP BY ALL
    ) USING (proof_id) ORDER BY stands DESC, is_human DESC, size, proof_id
"""
_USERS = """
    SELECT name FROM premsel_private.formula_names SEMI JOIN (
        SELECT library_id, theorem AS position FROM premsel_private.standing_proofs SEMI JOIN (
            FROM premsel_private.premise_rows SEMI JOIN (
                SELECT library_id, position AS premise FROM premsel_private.formula_names
                WHERE library = $1 AND name = $2
            ) USING (library_id, premise)
        ) USING (proof_id)
    ) USING (library_id, position) ORDER BY position LIMIT $3 OFFSET $4
"""
_MOST_USERS = 100


@dataclass(frozen=True)
class FormulaEntry:
    name: str
    position: int
    article: str
    is_theorem: bool
    statement: str
    is_typed: bool
    native: str | None  # as its proof assistant writes it


@dataclass(frozen=True)
class ProofEntry:
    source: str
    is_human: bool
    pass_number: int | None
    prover: str | None
    verdict: str | None
    premises: list[str]


@dataclass(frozen=True)
class FormulaDetails(FormulaEntry):
    proofs: list[ProofEntry]
    uses: int  # by how many theorems
    used_by: list[str]  # the first of them


class Matches(Records[FormulaEntry]):
    """A page of a search's results."""

    def __init__(self, page: Iterable[FormulaEntry], total: int) -> None:
        super().__init__([each.name for each in fields(FormulaEntry)], page)
        self.total = total


def search(store: Store, library: str, text: str, limit: int, offset: int) -> Matches:
    """Some of the formulas with every word in their name or statement.

    Those named so come first. Letter case does not count, nor does space beside a mark.
    """
    words = _AROUND_MARKS.sub(r"\1", text.lower()).split()
    rows = query(store, _SEARCH, [library, words, limit, offset]).rows
    return Matches([FormulaEntry(*row) for _, *row in rows if row[0] is not None], rows[0][0])


def entries(store: Store, library: str, names: Sequence[str]) -> list[FormulaEntry]:
    return [FormulaEntry(**row) for row in query(store, _FORMULAS, [library, list(names)])]


def describe(store: Store, library: str, name: str) -> FormulaDetails | None:
    """Human proofs come first, then the smallest; withdrawn ones come last."""
    for row in query(store, _FORMULAS, [library, [name]]):
        proofs = [ProofEntry(**proof) for proof in query(store, _PROOFS, [library, name])]
        users = users_of(store, library, name)
        return FormulaDetails(**row, proofs=proofs, uses=len(users), used_by=users[:_MOST_USERS])
    return None


def users_of(
    store: Store, library: str, name: str, limit: int | None = None, offset: int = 0
) -> list[str]:
    """The theorems with a standing proof that uses a formula."""
    return query(store, _USERS, [library, name, limit, offset]).column("name")


def contradictions_of(store: Store, library: str) -> Table:
    """The sets of formulas that refute each other, each with the pass that found it."""
    text = """SELECT contradiction_id, pass, list(formula ORDER BY formula) AS formulas
        FROM contradictions WHERE library = ? GROUP BY ALL ORDER BY ALL"""
    return query(store, text, [library])


def assistant_of(store: Store, library: str) -> str | None:
    """The proof assistant that the library's statements are from."""
    text = """SELECT assistant FROM premsel_private.native_rows
        JOIN premsel_private.library_rows USING (library_id) WHERE name = ? LIMIT 1"""
    return next(iter(query(store, text, [library]).column("assistant")), None)


def installation_of(store: Store, library: str) -> Path | None:
    """The proof assistant's folder that the library was imported from."""
    with store.read() as connection:
        folder = stored_installation(connection, find_library(connection, library)[1])
    return Path(folder) if folder else None


def first_formulas(store: Store, library: str) -> dict[str, str]:
    """By article, in the library's order."""
    text = """SELECT article, arg_min(name, position) FROM formulas WHERE library = ?
        GROUP BY article ORDER BY min(position)"""
    return {row[0]: row[1] for row in query(store, text, [library]).rows}
