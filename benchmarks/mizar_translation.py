"""Whether `import --mizar` gives the formulas that MPTP published for the same release.

    python -m benchmarks.mizar_translation OURS.duckdb PUBLISHED.duckdb

Each formula that both have by name is compared: in Mizar's normal form, and else by Z3 from no
premises. Then a sample of the published ATP proofs is tried on our formulas.
"""

import re
import sys
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import batched

from premsel import Database
from premsel.attempts.attempt import Attempter
from premsel.attempts.executors import Search, drive, open_executor
from premsel.formats.tptp.parser import Formula
from premsel.formats.tptp.statements import read_terms
from premsel.kb.snapshot import Snapshot
from premsel.logic import terms as t
from premsel.logic.encodings import Named
from premsel.logic.terms import Binder, Term
from premsel.provers.registry import find_prover

ABSTRACTION = re.compile(r"\b[ao]_\d+_\d+_\w+")
SAMPLE, SECONDS = 300, 2.0
PROVERS = ("z3", "e", "cvc5")


def anonymous(statement: str) -> str:
    """Fraenkel and choice symbols are numbered in the order in which they first occur."""
    seen: dict[str, int] = {}
    return ABSTRACTION.sub(lambda m: f"{m[0][0]}_{seen.setdefault(m[0], len(seen))}", statement)


def normal(term: Term, sign: bool = True, bound: tuple[Term, ...] = ()) -> Hashable:
    """With negations on atoms, `&` and `|` as sets, and variables as their binders' depths."""
    head, parts = term.head, term.parts
    if head is t.NOT:
        return normal(parts[0], not sign, bound)
    if head is t.IFF:
        both = (Term(t.IMPLIES, parts), Term(t.IMPLIES, parts[::-1]))
        return normal(Term(t.AND, both), sign, bound)
    if head is t.IMPLIES:
        return normal(Term(t.OR, (t.negated(parts[0]), parts[1])), sign, bound)
    if head is t.AND or head is t.OR:
        kind, members = "and" if (head is t.AND) == sign else "or", set[Hashable]()
        for each in (normal(part, sign, bound) for part in parts):
            members |= each[1] if isinstance(each, tuple) and each[0] == kind else {each}
        return kind, frozenset(members)
    if isinstance(head, Binder):
        body = normal(parts[0], sign, bound + head.variables)
        for _ in head.variables:
            body = "all" if (head.quantifier is t.FORALL) == sign else "some", body
        return body
    if term in bound:
        return len(bound) - bound[::-1].index(term)
    return head, sign, tuple(normal(part, True, bound) for part in parts)


def pairs(ours: Snapshot, published: Snapshot, names: Sequence[str]) -> Iterator[tuple[Term, ...]]:
    for part in batched(names, 500, strict=False):
        texts = (
            side.statements[side.positions[name]] for name in part for side in (ours, published)
        )
        yield from batched(
            read_terms([Formula("", anonymous(s)) for s in texts], {}), 2, strict=True
        )


def proves(
    attempter: Attempter, goal: Named, given: list[int], provers: Sequence[str] = PROVERS
) -> Search[tuple[str, bool]]:
    for prover in map(find_prover, provers):
        attempt = yield from attempter.attempt(goal, given, prover, SECONDS)
        if attempt.status in ("proved", "countersatisfiable"):
            break
    return goal.name, attempt.status == "proved"


def compare(ours: Snapshot, published: Snapshot) -> None:
    names = [n for n in published.names if n in ours.positions and not re.search(r"_[ao]_\d", n)]
    attempter, both = Attempter(ours), zip(names, pairs(ours, published, names), strict=True)
    goals = [Named(name, Term(t.IFF, pair)) for name, pair in both if len({*map(normal, pair)}) > 1]
    with open_executor() as executor:
        results = dict(drive(executor, (proves(attempter, goal, []) for goal in goals)))
    verdicts = {
        name: {None: "same", True: "equivalent"}.get(results.get(name), "other") for name in names
    }
    for label, is_stated in [("theorems and definitions", True), ("background", False)]:
        chosen = [name for name in names if bool(re.match(r"[td]\d", name)) == is_stated]
        print(label, len(chosen), dict(Counter(map(verdicts.get, chosen))))
        print("  other:", *(name for name in chosen if verdicts[name] == "other"))


def reprove(ours: Snapshot, published: Snapshot) -> None:
    """Our Fraenkel and choice axioms stand in for theirs, by the symbols that the problem has."""
    attempter, proofs, at = Attempter(ours), published.standing("atp"), ours.positions
    problems = []
    for theorem, premises in zip(proofs.theorems.tolist(), proofs.premises, strict=True):
        names = [published.names[position] for position in (theorem, *premises.tolist())]
        kept = [name for name in names if not re.search(r"_[ao]_\d", name)]
        if all(name in at for name in kept):
            problems.append([at[name] for name in kept])
    print(f"{len(problems)} of {len(proofs)} published proofs have all their premises here")
    searches = []
    for theorem, *given in problems[:: max(1, len(problems) // SAMPLE)]:
        for position in (needed := [theorem, *given]):
            for symbol in ABSTRACTION.findall(ours.statements[position]):
                axiom = at.get(f"fraenkel_{symbol}", at.get(f"dt_{symbol}", theorem))
                needed += [axiom] * (axiom not in needed)
        searches.append(proves(attempter, attempter.goal(theorem), needed[1:]))
    with open_executor() as executor:
        failed = [name for name, is_proved in drive(executor, searches) if not is_proved]
    print(f"{len(searches) - len(failed)} of a sample of {len(searches)} re-prove; not:", *failed)


def main(ours: str, published: str) -> None:
    snapshots = Database(ours).snapshot(), Database(published).snapshot()
    compare(*snapshots)
    reprove(*snapshots)


if __name__ == "__main__":
    main(*sys.argv[1:])
