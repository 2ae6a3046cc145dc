"""Vampire."""

from dataclasses import dataclass, replace

from premsel.logic.arithmetic import Arithmetic
from premsel.provers.adapter import Claim, Prover
from premsel.provers.supervisor import Run

# Vampire's own limit is by the clock, so only its schedule, which divides that time, is told of it.
_STRATEGIES = {
    "default": "-sa discount -awr 1:5 -s 1010 -nwc 3 -t 0",
    "otter": "-sa otter -t 0",
    "casc": "--mode casc --cores 1 -t {seconds}",
}
# Before 5.1 a proof names its premises only with an option that 5.1 no longer knows.
_OUTPUT = "--proof tptp --ignore_missing on --output_axiom_names on"
_INSTALL = "build or download it from github.com/vprover/vampire, and put `vampire` on PATH"
# Outside its schedules, Vampire gives no SZS status when it stops without an answer.
_ENDINGS = {
    b"Termination reason: Time limit": "timeout",
    b"Termination reason: Memory limit": "out_of_memory",
    b"Termination reason: Refutation not found": "gave_up",
}


@dataclass(frozen=True)
class Vampire(Prover):
    def read(self, run: Run) -> Claim:
        claim = super().read(run)
        if claim.status == "error" and b"SZS status" not in run.output:
            return next((Claim(s) for words, s in _ENDINGS.items() if words in run.output), claim)
        return claim


def configured(strategy: str, options: list[str]) -> Prover:
    arguments = (*options, *_OUTPUT.split(), "{problem}")
    return Vampire("vampire", strategy, "vampire", arguments, Arithmetic.TPTP, install=_INSTALL)


STRATEGIES = [configured(name, options.split()) for name, options in _STRATEGIES.items()]
STRATEGIES.append(replace(configured("higher", ["-t", "0"]), is_higher_order=True))
