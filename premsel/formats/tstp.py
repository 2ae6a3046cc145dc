"""What a TPTP prover answered: its SZS status and, from its refutation, the inputs that it used."""

import re
from dataclasses import dataclass

import numpy as np

from premsel.formats.tptp import lexer
from premsel.formats.tptp.names import unquote

_PROOF_CLAIMS = frozenset({"Theorem", "Unsatisfiable", "ContradictoryAxioms"})
_STATUS = re.compile(rb"^[%#].*?SZS status:? +(\w+)|^SZS status +(\w+)", re.MULTILINE)
_START = re.compile(rb"^.*SZS output start +(?:CNF)?(?:Refutation|Proof).*$", re.MULTILINE)
_END = re.compile(rb"^.*SZS output end", re.MULTILINE)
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


def read_output(output: bytes) -> ProverOutput:
    output = _STAMP.sub(b"", output.replace(b"\r\n", b"\n").replace(b"\r", b"\n"))
    statuses = [b"".join(found).decode() for found in _STATUS.findall(output)]
    # A schedule may report several strategies' failures around its one success.
    status = next((s for s in statuses if s in _PROOF_CLAIMS), statuses[-1] if statuses else None)
    if status not in _PROOF_CLAIMS:
        return ProverOutput(status)
    start = _START.search(output)
    end = start and _END.search(output, start.end())
    if not (start and end):
        return ProverOutput(status, fault="claims a proof, but holds no complete SZS refutation")
    derivation = _REMARK.sub(b"", output[start.end() : end.start()]).strip()
    try:
        return ProverOutput(status, _inputs(derivation), "", derivation.decode(errors="replace"))
    except ValueError as error:
        return ProverOutput(status, fault=str(error))


def _inputs(derivation: bytes) -> dict[str, str]:
    """The leaves: steps whose source is `file(path, name)`, or that have none."""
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

    inputs, refuted = {}, False
    commas: list[int] = []
    for mark in np.flatnonzero(is_mark).tolist():
        if kinds[mark] == lexer.COMMA:
            commas.append(mark)
            continue
        if len(commas) < 2:
            raise ValueError("its refutation cannot be read as TSTP")
        name, role = word(commas[0] - 1), word(commas[0] + 1)
        end = commas[2] if len(commas) > 2 else mark
        if end - commas[1] < 12:
            body = [at for at in range(commas[1] + 1, end) if int(kinds[at]) not in b"()"]
            refuted |= [word(at) for at in body] == ["$false"]
        source = end + 1 + (len(commas) > 2 and kinds[end + 1] == lexer.OPEN_LIST)
        if len(commas) > 2 and word(source) == "file" and kinds[source + 1] == lexer.OPEN:
            name = word(source + 4) if kinds[source + 3] == lexer.COMMA else name
            if name in ("unknown", ""):
                raise ValueError("it names no premises; run Vampire with --output_axiom_names on")
        elif len(commas) > 2 and word(source) != "unknown":
            name = ""  # derived, or introduced by the prover
        if name and role != "type":
            inputs[name] = role
        commas = []
    if not (refuted and inputs):
        raise ValueError("its refutation does not lead from named inputs to $false")
    return inputs
