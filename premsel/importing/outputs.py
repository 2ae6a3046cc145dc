"""A folder of provers' outputs, as dependencies."""

from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path

from premsel.files import read_bytes
from premsel.formats.lists import Entry
from premsel.formats.tptp.reader import GOAL_ROLES
from premsel.formats.tstp import read_output
from premsel.importing.problems import files_in
from premsel.kb.errors import PremselError
from premsel.progress import Progress


def read_outputs(folder: Path, positions: Mapping[str, int], progress: Progress) -> Iterator[Entry]:
    """The proofs. An output that claims none is counted and passed over."""
    others: Counter[str] = Counter()
    for path in files_in(folder):
        answer = read_output(read_bytes(path))
        if not answer.claims_proof:
            others[answer.status or "no SZS status"] += 1
            continue
        if answer.inputs is None:
            raise PremselError(f"{path}: {answer.fault}")
        goals = [name for name, role in answer.inputs.items() if role in GOAL_ROLES]
        premises = [name for name in answer.inputs if name not in goals]
        if not goals:
            progress.warn(
                f"{path}: CONTRADICTORY: a refutation with no goal, from {', '.join(premises)}; "
                "not stored"
            )
            continue
        # Of several negated conjectures the library knows the first, which a proof may not cite.
        known = [name for name in goals if name in positions]
        if len(known) > 1:
            raise PremselError(f"{path}: proves one of several conjectures: {', '.join(known)}")
        stem = path.name.partition(".")[0]
        denied = answer.inputs[goals[0]] == "negated_conjecture" and stem in positions
        yield Entry(path, 1, known[0] if known else stem if denied else goals[0], premises)
    if others:
        counts = ", ".join(f"{count} {status}" for status, count in others.most_common())
        progress.tell(f"{folder}: outputs without a proof: {counts}")
