"""Looking at a library a formula at a time."""

from collections.abc import Sequence

from premsel.kb.query import Table, query
from premsel.kb.store import Store

_FORMULAS = """
    SELECT name, position, article, is_theorem, statement, is_typed FROM formulas
    WHERE library = $library
"""
_NAMED = """
    WITH named AS NOT MATERIALIZED (
        SELECT library_id, position, f.name FROM premsel_private.formula_rows f
        JOIN premsel_private.library_rows l USING (library_id) WHERE l.name = $library
    )
"""


def search(store: Store, library: str, words: Sequence[str], limit: int) -> Table:
    """The formulas with every word in their name or statement; those named so come first."""
    values = {f"word{at}": word for at, word in enumerate(words)}
    named = [f"contains(lower(name), lower(${key}))" for key in values]
    found = "".join(
        f" AND ({in_name} OR contains(statement, ${key}))"
        for key, in_name in zip(values, named, strict=True)
    )
    order = " + ".join([*(f"{in_name}::INTEGER" for in_name in named), "(name = $text)::INTEGER"])
    values |= {"library": library, "text": " ".join(words)}
    return query(
        store, f"{_FORMULAS}{found} ORDER BY {order} DESC, position LIMIT {limit:d}", values
    )


def formula(store: Store, library: str, name: str) -> Table:
    return query(store, f"{_FORMULAS} AND name = $name", {"library": library, "name": name})


def proofs_of(store: Store, library: str, name: str) -> Table:
    """Human proofs first, then the smallest; withdrawn ones last."""
    return query(
        store,
        f"""{_NAMED}, own AS MATERIALIZED (FROM proofs WHERE library = $library AND theorem = $name)
        SELECT source, is_human, pass AS pass_number, prover, verdict,
               coalesce(premises, []) AS premises
        FROM own LEFT JOIN (
            SELECT proof_id, list(name ORDER BY position) AS premises
            FROM premsel_private.premise_rows d SEMI JOIN own USING (proof_id)
            JOIN named n ON n.library_id = d.library_id AND n.position = d.premise GROUP BY ALL
        ) USING (proof_id) ORDER BY stands DESC, is_human DESC, size, proof_id
        """,
        {"library": library, "name": name},
    )


def users_of(store: Store, library: str, name: str) -> list[str]:
    """The theorems with a standing proof that uses this formula, in library order."""
    return query(
        store,
        f"""{_NAMED} SELECT name FROM named SEMI JOIN (
            SELECT theorem AS position FROM premsel_private.standing_proofs SEMI JOIN (
                FROM premsel_private.premise_rows SEMI JOIN (
                    SELECT library_id, position AS premise FROM named WHERE name = $name
                ) USING (library_id, premise)
            ) USING (proof_id)
        ) USING (position) ORDER BY position
        """,
        {"library": library, "name": name},
    ).column("name")


def smallest_proofs(store: Store, library: str, names: Sequence[str], human: bool) -> Table:
    """`theorem, premise` for the smallest standing proof of each, latest premise first."""
    return query(
        store,
        f"""{_NAMED}, smallest AS (
            SELECT t.name AS theorem, arg_min(proof_id, (size, proof_id)) AS proof_id
            FROM premsel_private.standing_proofs p
            JOIN named t ON t.library_id = p.library_id AND t.position = p.theorem
            WHERE list_contains($names, t.name) AND (origin = 'human') = $human GROUP BY ALL
        )
        SELECT theorem, name AS premise
        FROM premsel_private.premise_rows d JOIN smallest USING (proof_id)
        JOIN named n ON n.library_id = d.library_id AND n.position = d.premise
        ORDER BY list_position($names, theorem), position DESC
        """,
        {"library": library, "names": list(names), "human": human},
    )
