"""Erase the proof of every 377th theorem of a database, and count those that `prove` fills.

    python -m benchmarks.metamath_gaps set.mm WORK_FOLDER [EVERY [FIRST [SECONDS]]]

It needs `metamath` on PATH, which must find no error in the file that is written. The search was
tuned with FIRST = 188.
"""

import re
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

from premsel import Database
from premsel.assistants.metamath.source import Source
from premsel.assistants.metamath.theory import Theory


def draft_of(theory: Theory, every: int, first: int) -> str:
    text = theory.source.text
    for start, end in reversed(
        [each.proof for each in theory.assertions if each.proof][first::every]
    ):
        text = f"{text[:start]}\n      ? {text[end:]}"
    return text


def unproved(path: Path) -> list[str]:
    argv = ["metamath", "set scroll continuous", f'read "{path}"', "verify proof *", "exit"]
    said = subprocess.run(argv, capture_output=True, text=True, check=True).stdout
    assert "?Error" not in said, said
    return re.findall(r"[\w.-]+", said.partition("proved:")[2].partition("MM>")[0])


def main(
    database: str, work: str, every: str = "377", first: str = "0", seconds: str = "10"
) -> None:
    Path(work).mkdir(exist_ok=True)
    draft, out = Path(work, "draft.mm"), Path(work, "filled.mm")
    draft.write_text(draft_of(Theory(Source(Path(database))), int(every), int(first)), "latin-1")
    began = time.process_time()
    suggestions = Database().prove_draft(draft, out, seconds=float(seconds))
    counts = Counter(each.status for each in suggestions if each.status != "axioms")
    print(*suggestions, sep="\n")
    assert len(unproved(out)) == counts.total() - counts["filled"]
    print(
        f"{dict(counts)} of {counts.total()} gaps, in {time.process_time() - began:.0f} CPU seconds"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
