"""Provers, set up to print their instances and to change no clause beforehand."""

from dataclasses import dataclass, replace

from premsel.logic.encodings import Problem
from premsel.provers import cvc5, e, z3
from premsel.provers.adapter import Claim, Prover
from premsel.provers.smt import SmtProver
from premsel.provers.supervisor import Run


@dataclass(frozen=True)
class _Instantiating(SmtProver):
    """Its derivation is all that it printed, which `formats.printed_instances` reads."""

    def read(self, run: Run) -> Claim:
        if run.output.startswith(b"unsat") and run.exit_code == 0:
            return Claim("proved", derivation=run.output.decode(errors="replace"))
        return super().read(run)


@dataclass(frozen=True)
class _Z3(_Instantiating, z3.Z3):
    def write(self, problem: Problem) -> str:
        return super().write(problem) + "(get-proof)\n"


@dataclass(frozen=True)
class _Cvc5(_Instantiating, cvc5.Cvc5):
    pass


@dataclass(frozen=True)
class _Answering(e.E):
    def read(self, run: Run) -> Claim:
        if b"SZS answers" in run.output:
            return Claim("proved", derivation=run.output.decode(errors="replace"))
        return Claim("gave_up")


# For a problem with answer literals. It unifies, so it finds terms that no solver would guess.
ANSWERING = _Answering(
    "e",
    "answers",
    "eprover",
    ("--satauto", "--answers=1", "--tstp-format", "--silent", "{problem}"),
)
_CVC5_OPTIONS = (
    "--dump-instantiations --produce-proofs --print-inst-full --dag-thresh=0 --no-var-elim-quant "
    "--miniscope-quant=off --prenex-quant=none --cond-var-split-quant=off"
)


def printing_instances(prover: Prover) -> Prover:
    """A solver with the same search, that prints its instances. Other provers stay as they are."""
    *options, problem = prover.arguments
    if isinstance(prover, z3.Z3):
        arguments = (*options, "proof=true", problem)
        return replace(_Z3(**vars(prover)), arguments=arguments, encoding="plain")
    if isinstance(prover, cvc5.Cvc5):
        arguments = (*options, *_CVC5_OPTIONS.split(), problem)
        return replace(_Cvc5(**vars(prover)), arguments=arguments, encoding="plain")
    return prover
