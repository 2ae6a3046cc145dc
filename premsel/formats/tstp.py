"""What a TPTP prover answered: its SZS status and, from its refutation, the inputs that it used."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from premsel.formats.tptp import lexer
from premsel.formats.tptp.names import unquote

_PROOF_CLAIMS = frozenset({"Theorem", "Unsatisfiable", "ContradictoryAxioms"})
_STATUS = re.compile(rb"^[%#].*?SZS status:? +(\w+)|^SZS status +(\w+)", re.MULTILINE)
_START = re.compile(rb"^.*SZS output start +(?:CNF)?(?:Refutation|Proof).*$", re.MULTILINE)
_END = re.compile(rb"^.*SZS output end", re.MULTILINE)
_RESULT = re.compile(rb"^% Result +: (\w+)", re.MULTILINE)
_STEP = re.compile(rb"^(?:fof|cnf|tff|tcf|thf)\(", re.MULTILINE)
_COMMENT = re.compile(rb"^%.*$", re.MULTILINE)
_STAMP = re.compile(rb"^(?:% *)?\d+\.\d+/\d+\.\d+[ \t]+", re.MULTILINE)  # StarExec's, on each line
_REMARK = re.compile(rb"^#.*$", re.MULTILINE)  # E's comments before 3.3


@dataclass(frozen=True)
class ProverOutput:
    status: str | None
    inputs: dict[str, str] | None = None  # name -> role; None without a readable refutation
    fault: str = ""  # why there is none, though a proof was claimed
    derivation: str = ""

    @property
    def claims_proof(self) -> bool:
        return self.status in _PROOF_CLAIMS


class DerivationStep(NamedTuple):
    name: str
    role: str
    input: str  # of a leaf, whose source is `file(path, name)` or none: its name in the problem
    source: list[str]  # all the words there, among them its parents' names
    is_false: bool


def read_output(output: bytes) -> ProverOutput:
    output = output.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    if (header := _RESULT.search(output)) and (solution := _solution(output, header)):
        return solution
    output = _STAMP.sub(b"", output)
    statuses = [b"".join(found).decode() for found in _STATUS.findall(output)]
    # A schedule may report several strategies' failures around its one success.
    status = next((s for s in statuses if s in _PROOF_CLAIMS), statuses[-1] if statuses else None)
    if status not in _PROOF_CLAIMS:
        return ProverOutput(status)
    start = _START.search(output)
    end = start and _END.search(output, start.end())
    if not (start and end):
        return ProverOutput(status, fault="claims a proof, but holds no complete SZS refutation")
    return _refutation(status, output[start.end() : end.start()])


def _solution(output: bytes, header: re.Match[bytes]) -> ProverOutput | None:
    """In the TSTP library, a header gives the status, and the derivation follows it unmarked.

    None if the file holds only the prover's own output, in comments.
    """
    status, derivation = header[1].decode(), output.partition(b"%----ORIGINAL SYSTEM OUTPUT")[0]
    if status not in _PROOF_CLAIMS:
        return ProverOutput(status)
    return _refutation(status, _COMMENT.sub(b"", derivation)) if _STEP.search(derivation) else None


def _refutation(status: str, text: bytes) -> ProverOutput:
    derivation = _REMARK.sub(b"", text).strip()
    try:
        return ProverOutput(status, _inputs(derivation), "", derivation.decode(errors="replace"))
    except ValueError as error:
        return ProverOutput(status, fault=str(error))


def szs_block(form: str, name: str, lines: list[str]) -> list[str]:
    return [f"% SZS output start {form} for {name}", *lines, f"% SZS output end {form} for {name}"]


def _inputs(derivation: bytes) -> dict[str, str]:
    steps = list(read_steps(derivation))
    inputs = {step.input: step.role for step in steps if step.input and step.role != "type"}
    if not (inputs and any(step.is_false for step in steps)):
        raise ValueError("its refutation does not lead from named inputs to $false")
    return inputs


def read_steps(derivation: bytes, with_sources: bool = False) -> Iterator[DerivationStep]:
    """Raises ValueError if it is not TSTP."""
    tokens = lexer.tokenize(derivation)
    kinds = tokens.kinds
    depth = np.cumsum(np.isin(kinds, (lexer.OPEN, lexer.OPEN_LIST)), dtype=np.int64)
    depth -= np.cumsum(np.isin(kinds, (lexer.CLOSE, lexer.CLOSE_LIST)))
    is_mark = ((kinds == lexer.COMMA) & (depth == 1)) | ((kinds == lexer.DOT) & (depth == 0))
    if depth[-1] or (kinds == lexer.BAD).any():
        raise ValueError("its refutation cannot be read as TSTP")

    def word(at: int) -> str:
        is_word = at < len(kinds) and lexer.WORD <= kinds[at] <= lexer.NUMBER
        return unquote(tokens.spelling(at)) if is_word else ""

    commas: list[int] = []
    for mark in np.flatnonzero(is_mark).tolist():
        if kinds[mark] == lexer.COMMA:
            commas.append(mark)
            continue
        if len(commas) < 2:
            raise ValueError("its refutation cannot be read as TSTP")
        name, role = word(commas[0] - 1), word(commas[0] + 1)
        end = commas[2] if len(commas) > 2 else mark
        inside = range(commas[1] + 1, end) if end - commas[1] < 12 else ()
        is_false = [word(at) for at in inside if int(kinds[at]) not in b"()"] == ["$false"]
        source, input_ = end + 1 + (len(commas) > 2 and kinds[end + 1] == lexer.OPEN_LIST), name
        if len(commas) > 2 and word(source) == "file" and kinds[source + 1] == lexer.OPEN:
            input_ = word(source + 4) if kinds[source + 3] == lexer.COMMA else name
            if input_ in ("unknown", ""):
                raise ValueError("it names no premises; run Vampire with --output_axiom_names on")
        elif len(commas) > 2 and word(source) != "unknown":
            input_ = ""  # derived, or introduced by the prover
        words = [word(at) for at in range(source, mark)] if with_sources else []
        yield DerivationStep(name, role, input_, words, is_false)
        commas = []
