"""Z3, as the program that its wheel ships."""

import os
import shutil
import sysconfig
from dataclasses import dataclass, replace

from premsel.logic.arithmetic import Arithmetic
from premsel.logic.steering import Steering
from premsel.provers.smt import SmtProver

_EAGER = "smt.auto_config=false smt.qi.eager_threshold"
_LAZY = "smt.qi.lazy_threshold"
_BY_RELEVANCE = "smt.case_split=3"
# Encoding, options and steering, chosen on mizar40 theorems outside the articles of MPTP2078.
_STRATEGIES = {
    "default": ("split", f"{_EAGER}=3", None),
    "relevant": ("split", f"{_EAGER}=4 {_BY_RELEVANCE}", None),
    "clausal": ("cnf", f"{_EAGER}=3", None),
    "shallow": ("split", f"{_EAGER}=2", None),
    "deep": ("split", f"{_EAGER}=6", None),
    "plain": ("plain", "", None),
    "ranked": ("split", f"{_EAGER}=10 {_LAZY}=36", Steering(trusted=20, slope=1.2, knee=16)),
    "steep": ("cnf", f"{_EAGER}=13 {_LAZY}=32", Steering(trusted=12, slope=2, knee=8)),
    "gentle": (
        "split",
        f"{_EAGER}=10 {_LAZY}=25 {_BY_RELEVANCE}",
        Steering(trusted=64, slope=1.5, knee=24),
    ),
    "weighted": (
        "cnf",
        f"{_EAGER}=8 {_LAZY}=30 {_BY_RELEVANCE}",
        Steering(trusted=256, slope=2, knee=8),
    ),
}


@dataclass(frozen=True)
class Z3(SmtProver):
    def find(self) -> str | None:
        """In this Python's environment first, which need not be on PATH."""
        schemes = (sysconfig.get_default_scheme(), sysconfig.get_preferred_scheme("user"))
        folders = os.pathsep.join(sysconfig.get_path("scripts", scheme) for scheme in schemes)
        return shutil.which(self.program, path=folders) or super().find()


def configured(strategy: str, options: list[str]) -> Z3:
    arguments = ("-nw", *options, "{problem}")
    return Z3("z3", strategy, "z3", arguments, Arithmetic.SMT, install="pip install z3-solver")


STRATEGIES = [
    replace(configured(name, options.split()), encoding=encoding, steering=steering)
    for name, (encoding, options, steering) in _STRATEGIES.items()
]
