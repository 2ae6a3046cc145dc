"""What an exploration has found so far, and so what it should try next.

Most theorems are proved by nearly every step or by none, and say little about a step. So a step
gets the theorems that few have proved, and a handful that none has.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from math import inf

import numpy as np

from premsel.attempts.portfolios import Step
from premsel.evaluation.portfolio import cover

_DOUBT = 0.3  # see `cover`
_MOST_TELLING, _MOST_OPEN = 48, 16  # theorems for a new step
_EASY = 0.7  # a theorem tells nothing once this share of at least `_ENOUGH` steps have proved it
_ENOUGH = 3


class StepResults:
    def __init__(self, theorems: Sequence[int]) -> None:
        self._theorems = theorems
        # By step and theorem: the seconds of its proof. One that is under way counts as failed.
        self._times = defaultdict[Step, dict[int, float]](dict)
        self._tries, self._proofs = Counter[int](), Counter[int]()

    def __contains__(self, step: Step) -> bool:
        return step in self._times

    def __len__(self) -> int:
        return len(self._times)

    def begin(self, step: Step, theorem: int) -> None:
        self._times[step][theorem] = inf
        self._tries[theorem] += 1

    def note_proof(self, step: Step, theorem: int, seconds: float) -> None:
        self._times[step][theorem] = seconds
        self._proofs[theorem] += 1

    def due(self, step: Step) -> list[int]:
        """The theorems to try a step on. For one that is not new, those that it has missed."""
        tried, tries, proofs = self._times.get(step, {}), self._tries, self._proofs
        left = [theorem for theorem in self._theorems if theorem not in tried]
        unknown = [t for t in left if tries[t] < (_ENOUGH if proofs[t] else 2)]
        telling = [t for t in left if tries[t] >= _ENOUGH and 0 < proofs[t] < _EASY * tries[t]]
        open_ = [t for t in left if tries[t] >= 2 and not proofs[t]]
        telling.sort(key=lambda theorem: proofs[theorem] / tries[theorem])
        open_.sort(key=tries.__getitem__)
        return unknown + telling[:_MOST_TELLING] + open_[:_MOST_OPEN]

    def best(self, budget: float) -> dict[Step, Step]:
        """A portfolio, from each step as it was tried to that step with the limit that it needs."""
        steps = list(self._times)
        times = np.array(
            [[self._times[step].get(t, inf) for t in self._theorems] for step in steps]
        )
        limits = cover(times.reshape(len(steps), len(self._theorems)), budget, _DOUBT)
        return {steps[at]: replace(steps[at], seconds=limit) for at, limit in limits.items()}
