"""Z3, as the program that its wheel ships."""

import os
import shutil
import sysconfig
from dataclasses import dataclass

from premsel.provers.smt import SmtProver
from premsel.tptp.sorts import Arithmetic

_STRATEGIES = {
    "default": "",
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


STRATEGIES = [configured(name, options.split()) for name, options in _STRATEGIES.items()]
