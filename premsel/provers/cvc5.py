"""cvc5, from its wheel."""

from dataclasses import dataclass, replace
from importlib import metadata
from typing import ClassVar

from premsel.logic.arithmetic import Arithmetic
from premsel.logic.steering import Steering
from premsel.provers.smt import SmtProver

_ENUMERATE = "--full-saturate-quant --cbqi-vo-exp"
_LEARN, _SPLIT = "--ieval=use-learn", "--cond-var-split-quant=agg"
_MULTI, _SINGLE = "--multi-trigger-priority", "--multi-trigger-when-single"
_HIGHER = "--full-saturate-quant --ho-elim"
# Encoding, options and steering, chosen on mizar40 theorems outside the articles of MPTP2078.
_STRATEGIES = {
    "default": ("split", _ENUMERATE, None),
    "conflict": ("split", f"{_ENUMERATE} --cbqi-mode=conflict", None),
    "clausal": ("cnf", _ENUMERATE, None),
    "relational": ("goal", f"{_ENUMERATE} --relational-triggers {_SPLIT} {_MULTI} {_SINGLE}", None),
    "matching": ("split", "--full-saturate-quant --no-cbqi", None),
    "plain": ("plain", "--full-saturate-quant", None),
    "ranked": ("split", f"{_ENUMERATE} {_LEARN} --enum-inst-sum {_SPLIT}", Steering(trusted=48)),
    "stratified": ("goal", f"{_ENUMERATE} {_LEARN} --enum-inst-stratify {_SINGLE}", None),
}


@dataclass(frozen=True)
class Cvc5(SmtProver):
    embedded: ClassVar[str] = "premsel.provers.cvc5_main"

    def find(self) -> str | None:
        return next((self.program for _ in metadata.distributions(name="cvc5")), None)

    def ask_version(self, path: str) -> str:
        return metadata.version("cvc5")


def configured(strategy: str, options: list[str]) -> Cvc5:
    arguments = (*options, "{problem}")
    return Cvc5("cvc5", strategy, "cvc5", arguments, Arithmetic.SMT, install="pip install cvc5")


STRATEGIES = [
    replace(configured(name, options.split()), encoding=encoding, steering=steering)
    for name, (encoding, options, steering) in _STRATEGIES.items()
]
STRATEGIES.append(
    replace(configured("higher", _HIGHER.split()), encoding="plain", is_higher_order=True)
)
