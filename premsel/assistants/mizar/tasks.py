"""Mizar's verifier as a task, so that it runs where provers do and under the same limits."""

from dataclasses import dataclass
from pathlib import Path

from premsel.assistants.mizar.verifier import LAST_WORDS, Fault, read_faults
from premsel.provers.adapter import DEFAULT_STRATEGY, Claim, failure
from premsel.provers.checker import Checker
from premsel.provers.runner import Outcome
from premsel.provers.supervisor import Run

STEM = "micro"  # of a task's files
XML_HEAD = '<?xml version="1.0"?>\n'
_SCRIPT = f'MIZFILES="$1" verifier -q -l {STEM} "$2"; echo; cat {STEM}.err'


@dataclass(frozen=True)
class MizarChecker(Checker):
    def read(self, run: Run) -> Claim:
        """The detail of a failure lists the faults."""
        _, ended, rest = run.output.decode("latin-1").partition(LAST_WORDS)
        if not ended:
            return failure(run)
        faults = rest.partition("\n")[2].strip()
        return Claim("gave_up", detail=faults) if faults else Claim("proved", cited=None)


def mizar_checker(installation: Path, option: str) -> MizarChecker:
    """With the option `-c` it checks an analysis, and with `-s` it stops at the first fault."""
    arguments = ("-c", _SCRIPT, "sh", str(installation), option)
    return MizarChecker("mizar", DEFAULT_STRATEGY, "sh", arguments, version_arguments=())


def faults_in(outcome: Outcome) -> list[Fault] | None:
    """None if the verifier did not run to its end."""
    claim = outcome.claim
    return read_faults(claim.detail) if claim.status in ("proved", "gave_up") else None
