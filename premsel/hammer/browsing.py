"""A formula with its proofs, and the neighbourhood of its dependencies."""

from dataclasses import dataclass

from premsel.kb import lookup
from premsel.kb.store import Store

_MOST_USERS = 100
_WIDEST = 24  # formulas at one distance in a graph


@dataclass(frozen=True)
class Stated:
    name: str
    position: int
    article: str
    is_theorem: bool
    statement: str
    is_typed: bool


@dataclass(frozen=True)
class Proof:
    source: str
    is_human: bool
    pass_number: int | None
    prover: str | None
    verdict: str | None
    premises: list[str]


@dataclass(frozen=True)
class Described(Stated):
    proofs: list[Proof]
    uses: int  # by how many theorems
    used_by: list[str]  # the first of them


@dataclass(frozen=True)
class Graph:
    levels: list[list[str]]  # by distance from the theorem, which is alone in the first
    edges: list[tuple[str, str]]  # theorem, premise
    omitted: int  # formulas for which a level had no room


def describe(store: Store, library: str, name: str) -> Described | None:
    for row in lookup.formula(store, library, name):
        proofs = [Proof(**proof) for proof in lookup.proofs_of(store, library, name)]
        users = lookup.users_of(store, library, name)
        return Described(**row, proofs=proofs, uses=len(users), used_by=users[:_MOST_USERS])
    return None


def dependency_graph(store: Store, library: str, name: str, human: bool, depth: int) -> Graph:
    """Along each theorem's smallest human proof, or its smallest ATP proof."""
    levels, shown, edges = [[name]], {name}, list[tuple[str, str]]()
    while len(levels) <= depth and levels[-1]:
        found = lookup.smallest_proofs(store, library, levels[-1], human).rows
        edges += [(theorem, premise) for theorem, premise in found]
        levels.append(list(dict.fromkeys(p for _, p in found if p not in shown))[:_WIDEST])
        shown.update(levels[-1])
    omitted = len({premise for _, premise in edges} - shown)
    return Graph([*filter(None, levels)], [edge for edge in edges if edge[1] in shown], omitted)
