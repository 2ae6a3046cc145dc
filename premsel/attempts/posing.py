"""The problem that a prover gets for a goal and its premises, in a logic that it reads."""

from collections.abc import Iterable, Mapping, Sequence, Set
from functools import lru_cache
from typing import NamedTuple

from premsel.formats.tptp.names import identifier
from premsel.logic.encodings import Named, Problem
from premsel.logic.lambdas import instance_at, type_prefix
from premsel.logic.monomorphising import monomorphised
from premsel.logic.raising import monomorphic
from premsel.logic.signatures import CACHED
from premsel.logic.terms import Term
from premsel.logic.translation import Translation, TypeInstance, name_of


class ProverInput(NamedTuple):
    problem: Problem
    names: Mapping[str, str]  # by label. A translated premise has a name of its own
    origins: Mapping[str, TypeInstance | None] | None  # by those names, if it is translated

    @property
    def is_translated(self) -> bool:
        """Then a counter-model says nothing."""
        return self.origins is not None

    def sources(self, cited: Set[str]) -> list[TypeInstance]:
        """The premises behind the labels that a proof cites, in their order."""
        needed = self.problem.needed_for(cited)
        names = [name for label, name in self.names.items() if label in needed]
        if self.origins is None:
            return [TypeInstance(name, ()) for name in names]
        return list(dict.fromkeys(filter(None, map(self.origins.get, names))))


def posed(goal: Named, premises: Mapping[str, Term], is_higher_order: bool = False) -> ProverInput:
    """For a first-order prover, or for one that reads TH0. The best premises should come first."""
    if not (goal.formula.is_extended or any(each.is_extended for each in premises.values())):
        return _labelled(goal, premises.items(), None)
    instances = monomorphised(goal.formula, premises)
    if not is_higher_order:
        return posed_translation(goal.name, Translation(goal.formula, premises, instances))
    origins = {name_of(each): each for each in instances}
    formulas = [monomorphic(instance_at(premises[name], types)) for name, types in origins.values()]
    own = Named(goal.name, monomorphic(type_prefix(goal.formula)[1]))
    return _labelled(own, zip(origins, formulas, strict=True), origins)


def posed_translation(name: str, translation: Translation) -> ProverInput:
    origins = translation.origins if translation.is_extended else None
    return _labelled(Named(name, translation.goal), translation.premises.items(), origins)


def _labelled(
    goal: Named,
    premises: Iterable[tuple[str, Term]],
    origins: Mapping[str, TypeInstance | None] | None,
) -> ProverInput:
    listed: Sequence[tuple[str, Term]] = list(premises)
    names, label = {label_of(name): name for name, _ in listed}, label_of(goal.name)
    own = Named("goal" if label in names else label, goal.formula)  # a conjecture may reuse a name
    return ProverInput(
        Problem(own, [Named(label_of(n), formula) for n, formula in listed]), names, origins
    )


@lru_cache(2 * CACHED)
def label_of(name: str) -> str:
    """What a formula is called in a problem: a plain word in both TPTP and SMT-LIB."""
    return f"n_{identifier(name)}"
