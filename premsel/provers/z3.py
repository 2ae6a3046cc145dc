"""Z3, as the program that its wheel ships."""

import os
import shutil
import sysconfig
from dataclasses import dataclass, replace

from premsel.provers.smt import SmtProver
from premsel.tptp.sorts import Arithmetic

_EAGER = "smt.auto_config=false smt.qi.eager_threshold"
# Encoding and options, chosen on mizar40 theorems outside the articles of MPTP2078.
_STRATEGIES = {
    "default": ("split", f"{_EAGER}=3"),
    "relevant": ("split", f"{_EAGER}=4 smt.case_split=3"),
    "clausal": ("cnf", f"{_EAGER}=3"),
    "shallow": ("split", f"{_EAGER}=2"),
    "deep": ("split", f"{_EAGER}=6"),
    "plain": ("plain", ""),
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
    replace(configured(name, options.split()), encoding=encoding)
    for name, (encoding, options) in _STRATEGIES.items()
]
