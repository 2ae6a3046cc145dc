"""premsel's own prover for first-order logic: instantiation, guided by a neural network.

It keeps a model of the instances that it has made. In each round it matches the premises' clauses
against that model, and adds the few instances that the network expects the proof to need. The
instances of a refutation are its certificate. `search` is the place to start reading.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from premsel.logic.arithmetic import Arithmetic
from premsel.logic.encodings import Problem
from premsel.provers.adapter import Claim, Prover, failure
from premsel.provers.guided.clauses import problem_text
from premsel.provers.guided.refutations import read_refutation
from premsel.provers.guided.settings import read_settings
from premsel.provers.supervisor import Run

# Stored failures are of a version, so raise it with each change to the search or its network.
VERSION = "2"
_STRATEGIES = {
    "default": "",
}


@dataclass(frozen=True)
class Guided(Prover):
    problem_file: ClassVar[str] = "problem.txt"
    embedded: ClassVar[str] = "premsel.provers.guided.main"
    is_compiled: ClassVar[bool] = True
    gives_instances: ClassVar[bool] = True
    choices: ClassVar[Mapping[str, Sequence[str]]] = {
        "batch": ("4", "10", "25"),
        "growth": ("0.05", "0.3", "1.5"),
        "decay": ("1", "1.5", "2.5"),
        "doubt": ("0.5", "1.5", "2.5"),
        "effort": ("100", "300", "1200"),
        "noise": ("0", "0.5", "1"),
        "thrift": ("0", "0.3", "1"),
        "seed": ("0", "1", "2", "3"),
    }

    def varied(self, options: Mapping[str, str]) -> Self:
        """An option that changes nothing is left out, so that one search has one name."""
        *own, problem = self.arguments
        given = {key: f"--{key}={value}" for key, value in sorted(options.items())}
        before = read_settings(own)
        changes = {
            key: word for key, word in given.items() if read_settings([*own, word]) != before
        }
        named = super().varied({key: options[key] for key in changes})
        return replace(named, arguments=(*own, *changes.values(), problem))

    def find(self) -> str:
        return self.program

    def ask_version(self, path: str) -> str:
        return VERSION

    def write(self, problem: Problem) -> str:
        return problem_text(problem)

    def read(self, run: Run) -> Claim:
        answer, _, text = run.output.partition(b"\n")
        if answer == b"unsat" and run.exit_code == 0:
            labels = dict.fromkeys(label for label, _, _ in read_refutation(text).instances)
            derivation = f"instances of: {' '.join(labels)}"
            return Claim(
                "proved", frozenset(labels), derivation=derivation, instances=text.decode()
            )
        return Claim("gave_up") if answer == b"unknown" else failure(run)


def configured(strategy: str, options: list[str]) -> Guided:
    read_settings(options)
    # It takes arithmetic symbols for any others, which is sound since it never claims a model.
    return Guided("guided", strategy, "guided", (*options, "{problem}"), Arithmetic.TPTP)


STRATEGIES = [configured(name, options.split()) for name, options in _STRATEGIES.items()]
