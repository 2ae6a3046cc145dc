"""A user's command that accepts or rejects a set of premises, as a proof assistant does."""

import shlex
from dataclasses import dataclass
from pathlib import Path

from premsel.kb.errors import PremselError
from premsel.logic.arithmetic import Arithmetic
from premsel.provers.adapter import DEFAULT_STRATEGY, Claim, Prover, failure
from premsel.provers.supervisor import Run

DEPS_FILE = "problem.deps"


@dataclass(frozen=True)
class Checker(Prover):
    def command(self, seconds: float, memory: int) -> list[str]:
        argv = super().command(seconds, memory)
        return [argument.replace("{deps}", f"{{folder}}/{DEPS_FILE}") for argument in argv]

    def read(self, run: Run) -> Claim:
        if run.exit_code == 0:
            return Claim("proved", cited=None)
        return Claim("gave_up") if 0 < run.exit_code < 126 else failure(run)


def read_checker(command: str) -> Checker:
    """No shell runs it. Without {problem} or {deps}, the problem is its last argument."""
    try:
        program, *arguments = shlex.split(command)
    except ValueError as error:
        raise PremselError(f"cannot read the checker's command {command!r}: {error}") from None
    if "{problem}" not in command and "{deps}" not in command:
        arguments.append("{problem}")
    return Checker(
        "checker",
        DEFAULT_STRATEGY,
        program,
        tuple(arguments),
        Arithmetic.TPTP,
        install=f"there is no program {program!r}",
        version_arguments=(),
        directory=str(Path.cwd()),
        is_higher_order=True,
    )
