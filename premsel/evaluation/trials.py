"""What an exploration has found so far, and so what it should try next.

Most theorems are proved by nearly every step or by none, and say little about a step. So a step
gets the theorems that few have proved, and a handful that none has.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import inf

import numpy as np

from premsel.attempts.portfolios import Step, premise_source
from premsel.evaluation.portfolio import cover
from premsel.kb.portfolios import Trial
from premsel.kb.rows import Floats
from premsel.provers.adapter import prover_spec
from premsel.provers.registry import find_prover

_DOUBT = 0.3  # see `cover`
_MOST_TELLING, _MOST_OPEN = 48, 16  # theorems for a new step
_EASY = 0.7  # a theorem tells nothing once this share of at least `_ENOUGH` steps have proved it
_ENOUGH = 3


def step_of(trial: Trial) -> Step:
    prover = find_prover(prover_spec(trial.prover, trial.strategy))
    return Step(premise_source(trial.ranker), trial.premises, prover, trial.time_limit)


class StepResults:
    def __init__(self, theorems: Sequence[int], stored: Iterable[Trial] = ()) -> None:
        self._theorems = theorems
        # By step and theorem: the seconds of its proof. One that is under way counts as failed.
        self._times = defaultdict[Step, dict[int, float]](dict)
        self._tries, self._proofs = Counter[int](), Counter[int]()
        for trial in stored:
            self.begin(step := step_of(trial), trial.theorem)
            if trial.is_proved:
                self.note_proof(step, trial.theorem, trial.cpu_seconds)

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
        tried = defaultdict[Step, list[Step]](list)  # those that differ only in their limits
        for step in self._times:
            tried[replace(step, seconds=0)].append(step)
        steps = [max(alike, key=lambda step: step.seconds) for alike in tried.values()]
        times = np.array([self._least_times(alike) for alike in tried.values()])
        limits = cover(times.reshape(len(steps), len(self._theorems)), budget, _DOUBT)
        return {steps[at]: replace(steps[at], seconds=limit) for at, limit in limits.items()}

    def _least_times(self, steps: Sequence[Step]) -> Floats:
        times = [[self._times[step].get(t, inf) for t in self._theorems] for step in steps]
        return np.asarray(np.min(times, axis=0))
