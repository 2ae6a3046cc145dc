"""What premsel knows of a prover: how to find it, its version, its command, and its answers."""

import math
import os
import re
import shutil
import signal
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import ClassVar, Self

from premsel.files import content_hash
from premsel.formats.tptp.writer import tptp_problem
from premsel.formats.tstp import read_output
from premsel.kb.errors import unknown
from premsel.logic.arithmetic import Arithmetic
from premsel.logic.encodings import Problem
from premsel.provers.supervisor import Run

DEFAULT_STRATEGY = "default"
_SZS = {
    "CounterSatisfiable": "countersatisfiable",
    "Satisfiable": "countersatisfiable",
    "Timeout": "timeout",
    "CPUTimeout": "timeout",
    "WCTimeout": "timeout",
    "ResourceOut": "timeout",
    "MemoryOut": "out_of_memory",
    "GaveUp": "gave_up",
    "Incomplete": "gave_up",
    "Inappropriate": "gave_up",
    **dict.fromkeys(("Unknown", "NoSuccess", "Stopped", "Forced", "User", "Open"), "gave_up"),
    **dict.fromkeys(("FinitelyCounterSatisfiable", "CounterTheorem"), "countersatisfiable"),
    "FinitelySatisfiable": "countersatisfiable",
}


@dataclass(frozen=True)
class Claim:
    """What a prover said. `premsel.attempts.attempt` checks what it cites."""

    status: str
    cited: frozenset[str] | None = frozenset()  # labels; None from a checker, which accepts all
    detail: str = ""
    derivation: str = ""
    instances: str = ""  # the guided prover's refutation, from which a certificate is made


@dataclass(frozen=True)
class Prover:
    """A program that reads TPTP and answers in SZS and TSTP, with one strategy."""

    name: str
    strategy: str
    program: str
    arguments: tuple[str, ...]  # may hold {problem}, {seconds} (rounded up) and {memory} (MiB)
    arithmetic: Arithmetic = Arithmetic.NONE
    install: str = "put it on PATH"
    version_arguments: tuple[str, ...] = ("--version",)
    fingerprint: str = ""  # of the command line, if a user wrote it; it is part of the version
    directory: str = ""
    is_higher_order: bool = False  # whether it gets TH0 in place of a first-order translation

    problem_file: ClassVar[str] = "problem.p"
    embedded: ClassVar[str] = ""  # a module that runs in place of a program
    is_own: ClassVar[bool] = False  # whether it is the search of the library's own assistant
    # Whether its first use compiles it, for half a minute. Each supervisor loads it for a second.
    is_compiled: ClassVar[bool] = False
    gives_instances: ClassVar[bool] = False  # whether its claims have `instances`

    # The options that a spec may add to a strategy, with the values that an exploration tries.
    choices: ClassVar[Mapping[str, Sequence[str]]] = {}

    def __str__(self) -> str:
        return prover_spec(self.name, self.strategy)

    @property
    def is_built_in(self) -> bool:
        return not self.fingerprint

    def varied(self, options: Mapping[str, str]) -> Self:
        """With these options. They become part of its strategy's name."""
        for key in sorted(options.keys() - self.choices.keys()):
            raise unknown(f"option of {self.name}", key, ["strategy", *self.choices])
        named = [self.strategy, *(f"{key}={value}" for key, value in sorted(options.items()))]
        return replace(self, strategy=", ".join(named))

    def find(self) -> str | None:
        return shutil.which(self.program)

    def version(self) -> str | None:
        """None if it is not installed."""
        return _version(self)

    def ask_version(self, path: str) -> str:
        return _ask(path, self.version_arguments) if self.version_arguments else "unknown"

    def command(self, seconds: float, memory: int) -> list[str]:
        values = {
            "{problem}": f"{{folder}}/{self.problem_file}",
            "{seconds}": str(math.ceil(seconds)),
            "{memory}": str(memory),
        }
        marks = re.compile("|".join(map(re.escape, values)))
        filled = [marks.sub(lambda mark: values[mark[0]], text) for text in self.arguments]
        return [_found(self) or self.program, *filled]

    def write(self, problem: Problem) -> str:
        return tptp_problem(problem)

    def read(self, run: Run) -> Claim:
        answer = read_output(run.output)
        if answer.inputs is not None:
            return Claim("proved", frozenset(answer.inputs), derivation=answer.derivation)
        if answer.status in _SZS:
            return Claim(_SZS[answer.status])
        return Claim("error", detail=answer.fault) if answer.fault else failure(run)


def prover_spec(name: str, strategy: str) -> str:
    options = f"strategy={strategy}".removeprefix(f"strategy={DEFAULT_STRATEGY}, ")
    return name if strategy == DEFAULT_STRATEGY else f"{name}({options})"


def failure(run: Run) -> Claim:
    """For output that says nothing we understand."""
    text = " ".join(run.output[-300:].decode(errors="replace").split())
    if re.search(r"bad_alloc|out of memory|MemoryError", text, re.IGNORECASE):
        return Claim("out_of_memory")
    crashed = run.exit_code < 0
    end = signal.strsignal(-run.exit_code) if crashed else f"exit code {run.exit_code}"
    return Claim("error", detail=f"{end}: {text or 'no output'}")


@cache
def _found(prover: Prover) -> str | None:
    return prover.find()


@cache
def _version(prover: Prover) -> str | None:
    path = _found(prover)
    if path is None:
        return None
    # A user's script can change without saying so.
    scripts = [path, *filter(os.path.isabs, prover.arguments)] if prover.fingerprint else []
    content = content_hash(Path(script) for script in scripts)
    return prover.ask_version(path) + prover.fingerprint + (f".{content}" if content else "")


@cache
def _ask(path: str, arguments: tuple[str, ...]) -> str:
    try:
        done = subprocess.run(
            [path, *arguments], stdin=subprocess.DEVNULL, capture_output=True, timeout=20
        )
    except OSError, subprocess.TimeoutExpired:
        return "unknown"
    number = re.search(rb"\d+(\.\d+)+", done.stdout + done.stderr)
    return number[0].decode() if number else "unknown"
