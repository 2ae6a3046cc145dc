"""Provers that read SMT-LIB and answer with an unsat core."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from premsel.formats.smtlib import smt_problem
from premsel.kb.errors import unknown
from premsel.logic.encodings import Problem, assertions_of
from premsel.logic.steering import Steering
from premsel.provers.adapter import Claim, Prover, failure
from premsel.provers.supervisor import Run

# The answer must come first: after an error in the problem, a solver goes on with the rest of it.
_CORE = re.compile(rb"unsat\s+\(([\w\s]*)\)\s*")
_OTHER = {b"sat": "countersatisfiable", b"unknown": "gave_up", b"timeout": "timeout"}


@dataclass(frozen=True)
class SmtProver(Prover):
    encoding: str = "split"  # see premsel.logic.encodings
    steering: Steering | None = None

    problem_file: ClassVar[str] = "problem.smt2"
    choices: ClassVar[Mapping[str, Sequence[str]]] = {"encoding": ("plain", "goal", "split", "cnf")}

    def varied(self, options: Mapping[str, str]) -> Self:
        if (encoding := options.get("encoding", self.encoding)) not in self.choices["encoding"]:
            raise unknown("encoding", encoding, self.choices["encoding"])
        changes = {k: v for k, v in options.items() if (k, v) != ("encoding", self.encoding)}
        return replace(super().varied(changes), encoding=encoding)

    def write(self, problem: Problem) -> str:
        return smt_problem(assertions_of(problem, self.encoding, self.steering))

    def read(self, run: Run) -> Claim:
        if core := _CORE.fullmatch(run.output):
            labels = core[1].decode().split()
            return Claim("proved", frozenset(labels), derivation=f"unsat core: {' '.join(labels)}")
        status = _OTHER.get(b"".join(run.output.split(None, 1)[:1]))
        if status == "countersatisfiable" and self.steering is not None:
            return Claim("gave_up")  # the clauses that were left out may be false in that model
        return Claim(status) if status else failure(run)
