"""What the hammer says about a conjecture, as data and as SZS text."""

from collections import Counter
from dataclasses import dataclass, field

from premsel.formats.proofs import Proof
from premsel.formats.tptp.names import tptp_name
from premsel.formats.tptp.parser import Formula
from premsel.formats.tptp.writer import formula_line, unambiguous
from premsel.formats.tstp import szs_block

PROVED = ("Theorem", "Unsatisfiable")


@dataclass(frozen=True)
class Premise:
    name: str
    statement: str
    is_typed: bool
    is_local: bool  # the user's own, not the library's


@dataclass(frozen=True)
class AttemptReport:
    """An attempt that has ended."""

    conjecture: str
    ranker: str
    premises: int
    prover: str
    time_limit: float
    status: str
    cpu_seconds: float
    detail: str


@dataclass(frozen=True)
class Ranking:
    conjecture: str
    premises: list[Premise]  # best first


@dataclass(frozen=True)
class Answer:
    conjecture: str
    status: str  # of the SZS ontology
    seconds: float  # by the clock
    attempts: list[AttemptReport]
    premises: list[Premise] = field(default_factory=list)  # of the proof, or the contradiction
    prover: str | None = None
    derivation: str | None = None  # in TSTP; of a claim, whatever its prover printed
    ranked: list[Premise] = field(default_factory=list)  # if it stays open: the best advice
    new_symbols: list[str] = field(default_factory=list)  # and the symbols that may be mistyped
    saved_as: str | None = None
    note: str | None = None
    problem: str | None = None  # the file's name, where a harness expects the status to be for it
    is_checked: bool = False  # otherwise a proof is only its prover's claim
    proof: Proof | None = None
    was_known: bool = False  # the library had it as `saved_as` already, so nothing was stored

    @property
    def is_proved(self) -> bool:
        return self.status in PROVED


def szs_text(answer: Answer, with_text: bool = False, with_derivation: bool = False) -> str:
    """Comments and formulas in TPTP, and on request the proof in either form."""
    name = answer.problem or tptp_name(answer.conjecture)
    lines = [f"% SZS status {answer.status} for {name}"]
    if answer.prover:
        lines.append(f"% Found by {answer.prover} in {answer.seconds:.2f} s")
    if answer.is_proved:
        lines.append("% The proof is checked" if answer.is_checked else "% The proof is a claim")
    lines += [f"% Note: {answer.note}"] if answer.note else []
    kept = "Already in the library as" if answer.was_known else "Saved as"
    lines += [f"% {kept} {tptp_name(answer.saved_as)}"] if answer.saved_as else []
    if answer.is_proved or answer.premises:
        lines += szs_block("ListOfFormulae", name, _lines(answer.premises))
    else:
        lines += _reasons(answer)
    if with_text and answer.proof:
        lines += szs_block("Proof", name, [answer.proof.text()])
    if with_derivation and answer.derivation:
        lines += szs_block("Derivation", name, [answer.derivation.strip()])
    return "\n".join(lines)


def _reasons(answer: Answer) -> list[str]:
    endings = Counter((tried.prover, tried.status, tried.detail) for tried in answer.attempts)
    lines = [f"% Attempts, in {answer.seconds:.2f} s:"]
    for (prover, status, detail), number in sorted(endings.items()):
        lines.append(f"%   {number} x {prover}: {status}{detail and f' ({detail})'}")
    if answer.new_symbols:
        lines.append(f"% Nothing else mentions: {', '.join(answer.new_symbols)}")
    if answer.ranked:
        lines += ["% Best-ranked premises:", *(f"%   {line}" for line in _lines(answer.ranked))]
    return lines


def _lines(premises: list[Premise]) -> list[str]:
    formulas = [
        Formula(p.name, p.statement, p.is_typed, "hypothesis" if p.is_local else "axiom")
        for p in premises
    ]
    return [formula_line(formula).strip() for formula in unambiguous(formulas)]
