"""Which premises to try for a new conjecture."""

from collections.abc import Sequence

import numpy as np

from premsel.formats.tptp.parser import Formula, parse_statements
from premsel.hammer.context import Context
from premsel.hammer.generalising import constants_of, discharged, generalised
from premsel.kb.rows import Ints, Keys, Rows
from premsel.kb.snapshot import Goals
from premsel.rankers.features import extract, identify

MOST_AT_HAND = 16  # of the user's formulas go into every slice, whatever their rank
ASSUMED = ("hypothesis", "assumption")


class GoalAdvice:
    """The rankings for one conjecture, each made when it is first needed."""

    def __init__(self, context: Context, goal: Formula) -> None:
        self.context, self.goal = context, goal
        at_hand, hypotheses = self._related()
        snapshot = context.theory.snapshot
        # Forbidding a formula forbids its statement, which a library may hold under two names.
        self._banned: Keys = snapshot.statement_keys[list(context.forbidden)]
        allowed = self._allowed(np.array(at_hand, np.int32)).tolist()
        self.given = np.array(list(dict.fromkeys([*context.forced, *allowed])), np.int32)
        self._goals = self._as_stored() or self._as_new(hypotheses)
        self._rankings: dict[str, Ints] = {}

    def ranked(self, spec: str, n: int) -> Ints:
        """The forced premises, then the ranker's best `n` that are not forbidden."""
        n = min(n, self.context.horizon)
        depth = min(n + 2 * len(self._banned), self.context.horizon)
        if spec == "all":
            self._rankings[spec] = np.arange(self.context.horizon, dtype=np.int32)[::-1]
        elif spec not in self._rankings or len(self._rankings[spec]) < depth:
            model = self.context.theory.model(spec) if depth else None
            self._rankings[spec] = model.rank(self._goals, depth)[0] if model else self.given[:0]
        forced = self.given[: len(set(self.context.forced))]
        ranked = self._allowed(self._rankings[spec][:depth])
        return np.concatenate([forced, ranked[~np.isin(ranked, forced)][:n]])

    def _allowed(self, positions: Ints) -> Ints:
        positions = positions[positions >= 0]
        keys = self.context.theory.snapshot.statement_keys[positions]
        return positions[~np.isin(keys, self._banned)]

    def _related(self) -> tuple[list[int], list[Formula]]:
        """The user's formulas for every slice, and the hypotheses that the goal is about."""
        context = self.context
        own, *others = constants_of([self.goal, *context.local]) if context.local else [[]]
        constants = set(context.library.lacking(own, context.base))
        about = [
            position
            for position, theirs in enumerate(others, context.base)
            if context.formula(position).role in ASSUMED or constants.intersection(theirs)
        ][-MOST_AT_HAND:]
        at_hand = list(context.sent) if len(context.sent) <= MOST_AT_HAND else about
        return at_hand, [context.formula(position) for position in about]

    def _as_stored(self) -> Goals | None:
        """A formula of the library, at its own place, is the goal that it is to `rank`."""
        context, snapshot = self.context, self.context.library.snapshot
        if context.local or context.base == len(snapshot):
            return None
        [key] = extract(parse_statements([self.goal.statement])).statement_keys
        is_same = key == snapshot.statement_keys[context.base]
        return snapshot.goals(np.array([context.base])) if is_same else None

    def _as_new(self, hypotheses: Sequence[Formula]) -> Goals:
        """The goal's features, and those of the general lemma that it is an instance of."""
        context, lemma = self.context, discharged(self.goal, hypotheses)
        constants = context.library.lacking(constants_of([lemma])[0], context.base)
        lemma = generalised(lemma, constants, context.types)
        features = extract(
            parse_statements(list(dict.fromkeys([self.goal.statement, lemma.statement])))
        )
        ids = identify(features.keys, context.theory.snapshot.feature_keys)
        rows = Rows(np.array([0, len(ids)]), ids)
        return Goals(np.array([context.horizon], np.int32), rows, features.kinds, [lemma.statement])
