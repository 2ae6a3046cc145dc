"""Looking at a library a formula at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from premsel.kb.file import find_library, stored_installation
from premsel.kb.query import query
from premsel.kb.store import Store

_SEARCH = """
    SELECT name, position, article, is_theorem, statement, is_typed FROM formulas
    WHERE library = $1 AND len([
        w FOR w IN ($2::VARCHAR[])
        IF NOT (contains(lower(name), lower(w)) OR contains(statement, w))
    ]) = 0
    ORDER BY len([w FOR w IN ($2::VARCHAR[]) IF contains(lower(name), lower(w))])
        + (name IS NOT DISTINCT FROM array_to_string($2::VARCHAR[], ' '))::INTEGER DESC, position
    LIMIT $3
"""
_FORMULA = """
    SELECT name, position, article, is_theorem, statement, is_typed FROM formulas
    WHERE library = $1 AND name = $2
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
    ) USING (library_id, position) ORDER BY position
"""
_SMALLEST_PROOFS = """
    WITH smallest AS (
        SELECT t.name AS theorem, arg_min(proof_id, (size, proof_id)) AS proof_id
        FROM premsel_private.standing_proofs p
        JOIN premsel_private.formula_names t
            ON t.library_id = p.library_id AND t.position = p.theorem
        WHERE library = $1 AND list_contains($2, t.name) AND (origin = 'human') = $3 GROUP BY ALL
    )
    SELECT theorem, name AS premise
    FROM premsel_private.premise_rows d JOIN smallest USING (proof_id)
    JOIN premsel_private.formula_names n ON n.library_id = d.library_id AND n.position = d.premise
    ORDER BY list_position($2, theorem), position DESC
"""
_MOST_USERS = 100
_WIDEST = 24  # formulas at one distance in a graph


@dataclass(frozen=True)
class FormulaEntry:
    name: str
    position: int
    article: str
    is_theorem: bool
    statement: str
    is_typed: bool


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


@dataclass(frozen=True)
class DependencyGraph:
    levels: list[list[str]]  # by distance from the theorem, which is alone in the first
    edges: list[tuple[str, str]]  # theorem, premise
    omitted: int  # formulas for which a level had no room


def search(store: Store, library: str, words: Sequence[str], limit: int) -> list[FormulaEntry]:
    """The formulas with every word in their name or statement; those named so come first."""
    return [FormulaEntry(**row) for row in query(store, _SEARCH, [library, list(words), limit])]


def describe(store: Store, library: str, name: str) -> FormulaDetails | None:
    """Human proofs come first, then the smallest; withdrawn ones come last."""
    for row in query(store, _FORMULA, [library, name]):
        proofs = [ProofEntry(**proof) for proof in query(store, _PROOFS, [library, name])]
        users = query(store, _USERS, [library, name]).column("name")
        return FormulaDetails(**row, proofs=proofs, uses=len(users), used_by=users[:_MOST_USERS])
    return None


def dependency_graph(
    store: Store, library: str, name: str, human: bool, depth: int
) -> DependencyGraph:
    """Along each theorem's smallest human proof, or its smallest ATP proof."""
    levels, shown, edges = [[name]], {name}, list[tuple[str, str]]()
    while len(levels) <= depth and levels[-1]:
        found = query(store, _SMALLEST_PROOFS, [library, levels[-1], human]).rows
        edges += [(theorem, premise) for theorem, premise in found]
        levels.append(list(dict.fromkeys(p for _, p in found if p not in shown))[:_WIDEST])
        shown.update(levels[-1])
    omitted = len({premise for _, premise in edges} - shown)
    kept = [edge for edge in edges if edge[1] in shown]
    return DependencyGraph([*filter(None, levels)], kept, omitted)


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
