"""Erase justifications in Mizar articles, and count those that `prove` restores.

    python -m benchmarks.mizar_gaps LIBRARY.duckdb WORK_FOLDER [ARTICLE...]

It uses one core, and needs Mizar's programs on PATH. With no article named, it takes twenty that
are evenly spread. The same command resumes a run that was stopped.
"""

import json
import random
import re
import sys
import time
from collections import Counter
from pathlib import Path

from premsel import Database
from premsel.assistants.mizar import tokens
from premsel.assistants.mizar.editing import ArticleText
from premsel.assistants.mizar.installation import Installation, read_mizar_text
from premsel.assistants.mizar.verifier import Fault, open_verifier
from premsel.hammer.answers import AttemptReport
from premsel.kb.lookup import installation_of

ARTICLES, ERASED, TRIED = 20, 10, 30
JUSTIFICATION = re.compile(r"(?<![\w'-])by\s[\w\s:,']*:[\w\s:,']*(?=;|\.=)")


def blanked(text: str, spans: list[tuple[int, int]]) -> str:
    for start, end in spans:
        text = text[:start] + re.sub(r"[^\r\n]", " ", text[start:end]) + text[end:]
    return text


def without_unused_theorems(text: str) -> str:
    code = tokens.without_comments(text)
    cited = set(re.findall(r"(\w+)\s*:\s*(?:def|\d)", code[tokens.body_start(code) :]))
    for each in reversed([d for d in tokens.directives(code) if d[1] == "theorems"]):
        kept = ",\n  ".join(name for name in re.findall(r"\w+", each[2]) if name in cited)
        text = text[: each.start()] + f"theorems {kept};" * bool(kept) + text[each.end() :]
    return text


def faults(installation: Installation, article: str, text: str) -> list[Fault]:
    with open_verifier(installation.folder, article) as verifier:
        return verifier.faults(text)


def draft_of(installation: Installation, article: str) -> str:
    """With the first ERASED, in a seeded order, of the justifications that Mizar then misses."""
    whole = ArticleText(read_mizar_text(installation.text_path(article)))
    spans = [each.span() for each in JUSTIFICATION.finditer(whole.code)]
    spans = random.Random(article).sample(spans, min(TRIED, len(spans)))
    missed = {
        whole.offset(*f[:2]) for f in faults(installation, article, blanked(whole.text, spans))
    }
    needed = [span for span in spans if len(whole.code[: span[0]].rstrip()) in missed]
    return without_unused_theorems(blanked(whole.text, needed[:ERASED]))


def restored(
    database: Database, installation: Installation, article: str, work: Path
) -> Counter[str]:
    draft, out = work / f"{article}.miz", work / f"{article}.filled"
    draft.write_bytes(draft_of(installation, article).encode("latin-1"))
    began, attempts = time.monotonic(), list[AttemptReport]()
    suggestions = database.prove_draft(draft, out, report=attempts.append)
    counts = Counter(each.status for each in suggestions if each.status != "environ")
    print(
        article,
        dict(counts),
        f"{time.monotonic() - began:.0f} s",
        f"{sum(each.status == 'proved' for each in attempts)} proofs are by provers",
        *suggestions,
        sep="\n  ",
        flush=True,
    )
    assert (
        len({f[:2] for f in faults(installation, article, read_mizar_text(out))})
        == counts.total() - counts["filled"]
    )
    return counts


def installation_and_articles(database: Database) -> tuple[Installation, list[str]]:
    folder = installation_of(database.store, database.store.library(None))
    assert folder
    installation = Installation(folder)
    step = len(installation.listed) // ARTICLES
    return installation, installation.listed[step // 2 :: step][:ARTICLES]


def main(db: str, work: str, *articles: str) -> None:
    database, total = Database(db, jobs=1), Counter[str]()
    installation, spread = installation_and_articles(database)
    Path(work).mkdir(exist_ok=True)
    for article in articles or spread:
        if not (done := Path(work, f"{article}.json")).exists():
            done.write_text(json.dumps(restored(database, installation, article, Path(work))))
        total.update(json.loads(done.read_text()))
    print(f"{total['filled']} of {total.total()} gaps are filled: {dict(total)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
