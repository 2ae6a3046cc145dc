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


def read_outputs(
    folder: Path, positions: Mapping[str, int], aliases: Mapping[str, str], progress: Progress
) -> Iterator[Entry]:
    """The proofs, from subfolders too. An output that claims none is counted and passed over."""
    others: Counter[str] = Counter()
    for path in files_in(folder, at_any_depth=True):
        answer = read_output(read_bytes(path))
        if not answer.claims_proof:
            others[answer.status or "no SZS status"] += 1
            continue
        if answer.inputs is None:
            raise PremselError(f"{path}: {answer.fault}")
        goals = [name for name, role in answer.inputs.items() if role in (*GOAL_ROLES, "question")]
        premises = [name for name in answer.inputs if name not in goals]
        if not goals:
            progress.warn(
                f"{path}: CONTRADICTORY: a refutation with no goal, from {', '.join(premises)}; "
                "not stored"
            )
            continue
        # Of several negated conjectures the library knows the first, which a proof may not cite.
        named = dict.fromkeys(aliases.get(name, name) for name in goals)
        known = [name for name in named if name in positions]
        if len(known) > 1:
            raise PremselError(f"{path}: proves one of several conjectures: {', '.join(known)}")
        if not known and answer.inputs[goals[0]] == "negated_conjecture":
            known = [n for n in (path.name.partition(".")[0], path.parent.name) if n in positions]
        yield Entry(path, 1, (known or goals)[0], premises)
    if others:
        counts = ", ".join(f"{count} {status}" for status, count in others.most_common())
        progress.tell(f"{folder}: outputs without a proof: {counts}")
