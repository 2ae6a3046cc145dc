"""What a theorem rests on, as much of it as a reader can take in."""

from collections import defaultdict
from dataclasses import dataclass

from premsel.kb.query import query
from premsel.kb.store import Store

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
_MOST_OWN, _MOST_FURTHER, _MOST_EDGES = 150, 24, 200  # formulas: in the first level, and in another


@dataclass(frozen=True)
class DependencyGraph:
    levels: list[list[str]]  # by distance from the theorem, which is alone in the first
    edges: list[tuple[str, str]]  # theorem, premise
    omitted: int  # formulas that those shown rest on directly, and that are not shown
    unfinished: list[str]  # those shown whose proofs are not, or not wholly
    goes_deeper: bool  # whether a greater depth would show more


def dependency_graph(
    store: Store, library: str, name: str, human: bool, depth: int
) -> DependencyGraph:
    """Along each theorem's smallest human proof, or its smallest ATP proof.

    A proof is shown with all its premises or with none, unless it is the theorem's own.
    """
    levels, shown, edges = [[name]], {name}, list[tuple[str, str]]()
    left_out, goes_deeper = dict[str, list[str]](), False
    while levels[-1]:
        proofs, level = defaultdict(list), list[str]()
        for theorem, premise in query(store, _SMALLEST_PROOFS, [library, levels[-1], human]).rows:
            proofs[theorem].append(premise)
        for theorem, premises in proofs.items():
            if theorem == name and len(premises) > _MOST_OWN:
                left_out[name], premises = premises[_MOST_OWN:], premises[:_MOST_OWN]
            new = [premise for premise in premises if premise not in shown]
            has_room = (
                len(level + new) <= _MOST_FURTHER and len(edges) + len(premises) <= _MOST_EDGES
            )
            if theorem == name or (has_room and len(levels) <= depth):
                edges += [(theorem, premise) for premise in premises]
                level += new
                shown.update(new)
            else:
                left_out[theorem], goes_deeper = premises, goes_deeper or has_room
        levels.append(level)
    omitted = len({each for premises in left_out.values() for each in premises} - shown)
    return DependencyGraph(levels[:-1], edges, omitted, list(left_out), goes_deeper)
