"""The steps that an exploration tries: shipped ones, changes to good ones, and any at random."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from premsel.attempts.portfolios import Step, premise_source
from premsel.kb.results import PremiseSource
from premsel.provers.adapter import Prover
from premsel.provers.registry import with_options
from premsel.settings import MIN_SECONDS

RANKERS = {"gbdt": 8, "knn": 2, "nb": 1, "comb(knn, sine)": 1}  # with how often each is drawn
SIZES = (16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024)
_SHARES = (0.015, 0.03, 0.06, 0.12)  # of a theorem's budget, for one attempt
_DRAWS = 4


class Proposals:
    def __init__(self, provers: Sequence[Prover], budget: float, random: Random) -> None:
        """`provers` are the strategies that are installed."""
        self._provers, self._random = provers, random
        self._limits = [max(MIN_SECONDS, round(share * budget, 3)) for share in _SHARES]

    def adapted(self, step: Step) -> Step:
        """With the first of the limits that is longer than its own."""
        return replace(
            step, seconds=next((s for s in self._limits if s > step.seconds), self._limits[-1])
        )

    def any_step(self) -> Step:
        choice = self._random.choice
        name = choice(sorted({prover.name for prover in self._provers}))
        prover = self._with_option(self._strategy_of(name))
        return Step(self._source(), choice(SIZES), prover, choice(self._limits[:2]))

    def changed(self, step: Step) -> Step:
        """With one or two of its ranker, slice, strategy, options and limit drawn again."""
        random = self._random
        for what in random.sample(range(5), random.choice((1, 2, 2))):
            near = [size for size in SIZES if step.premises / 3 <= size <= 3 * step.premises]
            step = (
                replace(step, source=self._source()),
                replace(step, premises=random.choice(near or SIZES)),
                replace(step, prover=self._with_option(self._strategy_of(step.prover.name))),
                replace(step, prover=self._with_option(step.prover)),
                replace(step, seconds=random.choice(self._limits)),
            )[what]
        return step

    def _source(self) -> PremiseSource:
        [ranker] = self._random.choices(list(RANKERS), list(RANKERS.values()))
        draw = self._random.randint(-2 * _DRAWS, _DRAWS)
        return premise_source(ranker)._replace(draw=draw if draw > 0 else None)

    def _strategy_of(self, name: str) -> Prover:
        return self._random.choice([prover for prover in self._provers if prover.name == name])

    def _with_option(self, prover: Prover) -> Prover:
        """With new values for some of its options."""
        options, chance = dict[str, str](), min(0.4, 2 / (1 + len(prover.choices)))
        for key, values in prover.choices.items():
            if self._random.random() < chance:
                options[key] = self._random.choice(values)
        return with_options(prover, options)
