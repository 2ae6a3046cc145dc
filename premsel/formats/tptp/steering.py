"""Telling an SMT solver which premises the ranker believes in.

A solver treats all premises alike, so the many doubtful ones of a long slice drown the few that it
needs. Steering makes a premise less active the further down the slice it stands:

- Z3 gets a weight for each clause, which grows with the logarithm of the rank. An instance costs
  the sum of the weights on the way to it, and cheap instances come first.
- Past the `trusted` premises, a clause is left out unless one term holds all its variables. The
  others match tuples of terms, and those matches are where most of the time goes.
- A clause that has such a function term is triggered by it, and not by a predicate that every term
  of some type satisfies.
- Solvers cannot trigger on an equation. So each disequation of the goal is marked `apart`, and a
  clause that concludes an equation gets a copy that this mark triggers.

No step makes a satisfiable problem unsatisfiable: read `apart` as always true. But a model of what
is left need not be one of the premises.
"""

import math
import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from premsel.formats.tptp.expressions import VARIABLE, Tree, read, written

APART = "(declare-fun apart (U U) Bool)\n"
_WEIGHT = "@"  # stands for it in a clause's text; no name has this character
_SURCHARGE = 2  # on clauses that make new witnesses or match tuples; tuned as the strategies were
_OWN_SYMBOL = re.compile(r"[fp]\d+\.")  # as `translation` spells functions and predicates
_WITNESS = re.compile(r"\((exists |sk\d)")


class _Clause(NamedTuple):
    text: str
    share: float  # of its premise's weight
    surcharge: int
    needs_trust: bool


@dataclass(frozen=True)
class Steering:
    trusted: int
    slope: float = 0.0  # the weight at rank r is 1 + slope * log2(1 + r / knee); 0 for no weights
    knee: int = 1

    def goal(self, negated: str, marks: bool) -> str:
        """`marks` says whether `apart` may be used, which takes a problem of one sort."""
        return _marked_goal(negated) if marks else negated

    def premise(self, assertion: str, rank: int, marks: bool) -> str:
        """The best premise has rank 1."""
        weight = 1 + self.slope * math.log2(1 + rank / self.knee)
        texts = [
            text.replace(_WEIGHT, str(round(weight * share) + surcharge))
            for text, share, surcharge, needs_trust in _clauses(assertion, self.slope > 0, marks)
            if rank <= self.trusted or not needs_trust
        ]
        return f"(and {' '.join(texts)})" if len(texts) > 1 else "".join(texts) or "true"


@lru_cache(maxsize=256)
def _marked_goal(negated: str) -> str:
    return negated if (tree := read(negated)) is None else written(_marked(tree))


def _marked(tree: Tree) -> Tree:
    match tree:
        case ["not", ["=", left, right]]:
            return ["and", tree, ["apart", left, right], ["apart", right, left]]
        case ["and" | "or" as connective, *parts]:
            return [connective, *map(_marked, parts)]
        case ["forall" | "exists" as quantifier, binders, body]:
            return [quantifier, binders, _marked(body)]
    return tree


@lru_cache(maxsize=1 << 15)
def _clauses(assertion: str, weighs: bool, marks: bool) -> tuple[_Clause, ...]:
    if (tree := read(assertion)) is None:
        return (_Clause(assertion, 1, 0, False),)
    attributes = [":weight", _WEIGHT] if weighs else []
    clauses = []
    for part in tree[1:] if tree[0] == "and" else [tree]:
        surcharge = _SURCHARGE * bool(_WITNESS.search(written(part)))
        share = 1 if surcharge or _builds_terms(part) else 0.5
        if part[0] != "forall":
            clauses.append(_Clause(written(_annotated(part, attributes)), share, surcharge, False))
            continue
        _, binders, body = part
        variables = {name for name, _ in binders}
        triggers = _triggers(body, variables)
        functions = [term for term in triggers if term[0][0] == "f"]
        text = _quantified(binders, body, attributes, functions)
        clauses.append(
            _Clause(text, share, surcharge, False)
            if triggers
            else _Clause(text, 1, _SURCHARGE, True)
        )
        if marks and (mark := _wanted_mark(body, variables)):
            text = _quantified(binders, ["or", ["not", mark], body], attributes, [mark])
            clauses.append(_Clause(text, 1, 0, False))
    return tuple(clauses)


def _quantified(binders: Tree, body: Tree, attributes: list[str], triggers: list[Tree]) -> str:
    patterns = [f":pattern ({term})" for term in dict.fromkeys(map(written, triggers))]
    body, own = _annotated(body, attributes), attributes + patterns
    return written(["forall", binders, ["!", body, *own] if own else body])


def _annotated(tree: Tree, attributes: list[str]) -> Tree:
    """With these attributes on each universal quantifier inside."""
    if isinstance(tree, str) or not attributes:
        return tree
    if tree[0] == "forall":
        return ["forall", tree[1], ["!", _annotated(tree[2], attributes), *attributes]]
    return [_annotated(part, attributes) for part in tree]


def _builds_terms(tree: Tree) -> bool:
    if isinstance(tree, str):
        return False
    if isinstance(tree[0], str) and tree[0][0] == "f" and _OWN_SYMBOL.match(tree[0]):
        return "?" in written(tree)
    return any(map(_builds_terms, tree))


def _triggers(tree: Tree, variables: set[str]) -> list[Tree]:
    """The smallest terms and atoms that hold all the variables, outside inner quantifiers."""
    if isinstance(tree, str) or tree[0] in ("forall", "exists"):
        return []
    inner = [term for part in tree[1:] for term in _triggers(part, variables)]
    return inner or ([tree] if _can_match(tree) and _holds(tree, variables) else [])


def _wanted_mark(body: Tree, variables: set[str]) -> Tree | None:
    """`apart` for an equation that holds all the variables, though neither side is a trigger."""
    for literal in body[1:] if body[0] == "or" else ():
        if literal[0] == "=" and _holds(literal, variables) and not _triggers(literal, variables):
            sides = literal[1:]
            if all(map(_can_match, sides)):
                return ["apart", *sides]
    return None


def _can_match(term: Tree) -> bool:
    """Arithmetic and Skolem functions make no patterns."""
    if isinstance(term, str):
        return True
    return bool(_OWN_SYMBOL.match(term[0])) and all(map(_can_match, term[1:]))


def _holds(tree: Tree, variables: set[str]) -> bool:
    return variables <= set(VARIABLE.findall(written(tree)))
