"""Vampire."""

from premsel.provers.adapter import Prover
from premsel.tptp.sorts import Arithmetic

# Vampire's own limit is by the clock, so only its schedule, which divides that time, is told of it.
_STRATEGIES = {
    "default": "-sa discount -t 0",
    "casc": "--mode casc --cores 1 -t {seconds}",
}
# Before 5.1 a proof names its premises only with an option that 5.1 no longer knows.
_OUTPUT = "--proof tptp --ignore_missing on --output_axiom_names on"
_INSTALL = "build or download it from github.com/vprover/vampire, and put `vampire` on PATH"


def configured(strategy: str, options: list[str]) -> Prover:
    arguments = (*options, *_OUTPUT.split(), "{problem}")
    return Prover("vampire", strategy, "vampire", arguments, Arithmetic.TPTP, install=_INSTALL)


STRATEGIES = [configured(name, options.split()) for name, options in _STRATEGIES.items()]
