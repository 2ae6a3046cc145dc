"""Which premises to try for a new conjecture."""

from collections.abc import Collection, Sequence

import numpy as np

from premsel.formats.tptp.parser import Formula
from premsel.formats.tptp.statements import forest_for, statement_of
from premsel.hammer.context import Context
from premsel.hammer.generalising import constants_of, generalised
from premsel.kb.rows import Ints, Keys, Rows
from premsel.kb.snapshot import Goals
from premsel.logic.terms import Term
from premsel.rankers.features import extract, identify

MOST_ALWAYS_GIVEN = 16  # of the user's formulas go into every slice, whatever their rank
ASSUMED = ("hypothesis", "assumption")


class GoalAdvice:
    """The rankings for one conjecture, each made when it is first needed."""

    def __init__(self, context: Context, goal: Formula) -> None:
        self.context, self.goal = context, context.extended.attempter.goal(goal)
        always, hypotheses = self._related()
        snapshot = context.extended.snapshot
        # Forbidding a formula forbids its statement, which a library may hold under two names.
        self._banned: Keys = snapshot.statement_keys[list(context.forbidden)]
        allowed = self._allowed(np.array(always, np.int32)).tolist()
        self.given = np.array(list(dict.fromkeys([*context.forced, *allowed])), np.int32)
        self._goals = self._as_stored() or self._as_new(hypotheses)
        self._rankings: dict[str | None, Ints] = {}

    def ranked(self, spec: str | None, n: int) -> Ints:
        """The forced premises, then the best `n` that are not forbidden. With no spec: the last."""
        n = min(n, self.context.horizon)
        depth = min(n + 2 * len(self._banned), self.context.horizon)
        if spec is None:
            self._rankings[spec] = np.arange(self.context.horizon, dtype=np.int32)[::-1]
        elif spec not in self._rankings or len(self._rankings[spec]) < depth:
            model = self.context.extended.model(spec) if depth else None
            self._rankings[spec] = model.rank(self._goals, depth)[0] if model else self.given[:0]
        forced = self.given[: len(set(self.context.forced))]
        ranked = self._allowed(self._rankings[spec][:depth])
        return np.concatenate([forced, ranked[~np.isin(ranked, forced)][:n]])

    def _allowed(self, positions: Ints) -> Ints:
        positions = positions[positions >= 0]
        keys = self.context.extended.snapshot.statement_keys[positions]
        return positions[~np.isin(keys, self._banned)]

    def _related(self) -> tuple[list[int], list[Term]]:
        """The user's formulas for every slice, and the hypotheses that the goal is about."""
        context = self.context
        positions = range(context.base, context.horizon)
        local = [formula for _, formula in context.extended.attempter.premises(positions)]
        constants = set(self._local(constants_of(self.goal.formula))) if local else set()
        about = [
            at
            for at, formula in enumerate(local)
            if context.local[at].role in ASSUMED or constants.intersection(constants_of(formula))
        ][-MOST_ALWAYS_GIVEN:]
        is_short = len(context.sent) <= MOST_ALWAYS_GIVEN
        always = list(context.sent) if is_short else [positions[at] for at in about]
        return always, [local[at] for at in about]

    def _local(self, constants: Collection[str]) -> list[str]:
        return self.context.library.lacking(constants, self.context.base)

    def _as_stored(self) -> Goals | None:
        """A formula of the library, at its own place, is the goal that it is to `rank`."""
        context, library = self.context, self.context.extended
        if context.local or context.base == len(library.snapshot):
            return None
        stored = library.attempter.goal(context.base).formula
        keys = extract(forest_for([self.goal.formula, stored])).statement_keys
        return library.snapshot.goals(np.array([context.base])) if keys[0] == keys[1] else None

    def _as_new(self, hypotheses: Sequence[Term]) -> Goals:
        """The goal's features, and those of the general lemma that it is an instance of."""
        context, lemma = self.context, generalised(self.goal.formula, hypotheses, self._local)
        features = extract(forest_for(list(dict.fromkeys([self.goal.formula, lemma]))))
        ids = identify(features.keys, context.extended.snapshot.feature_keys)
        horizons, rows = np.array([context.horizon], np.int32), Rows(np.array([0, len(ids)]), ids)
        return Goals(
            horizons, rows, features.kinds, [statement_of(lemma)], can_wait=context.can_wait
        )
