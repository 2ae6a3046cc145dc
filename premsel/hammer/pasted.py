"""Drafts that arrive as text, for the service."""

import re
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from premsel.assistants import Filled, Pasted, open_whole_draft
from premsel.hammer.drafts import fill_article, fill_whole_draft
from premsel.hammer.files import ProblemFile
from premsel.hammer.hammer import QUICK_RANKER, Hammer
from premsel.hammer.library import LoadedLibrary
from premsel.kb.errors import PremselError
from premsel.kb.sources import has_source, source_text
from premsel.kb.store import Store

_MIZAR = re.compile(r"(?:\s|::.*)*+environ\b")
_METAMATH = re.compile(r"(?<!\S)\$[cvfeapd](?!\S)")


@dataclass(frozen=True)
class FilledDraft:
    language: str  # mizar or metamath
    suggestions: list[dict[str, int | str]]  # each with the fields of `Suggestion`
    text: str  # with what the assistant has accepted


def fill_pasted(
    text: str, store: Store, library: LoadedLibrary, prover: Hammer, most_seconds: float
) -> FilledDraft:
    """A Mizar article, or Metamath that goes on from the library if that is a Metamath one."""
    name, text = library.snapshot.library, text.removeprefix("\ufeff")
    if _MIZAR.match(text):
        with TemporaryDirectory(prefix="premsel-") as folder:
            (path := Path(folder, "draft.miz")).write_text(text, encoding="utf-8")
            problem = ProblemFile(
                path, store, name, learn_from=library.learn_from, memory=library.memory
            )
            try:
                filled = fill_article(
                    problem, lambda: library.snapshot, prover, QUICK_RANKER, most_seconds
                )
            except PremselError as error:
                raise PremselError(str(error).replace(f"{folder}/", "")) from None
        return _described("mizar", filled)
    if not _METAMATH.search(text):
        raise PremselError(
            "this is neither a Mizar article, which begins with `environ`, nor Metamath"
        )
    before = source_text(store, name) if has_source(store, name) else ""
    draft = open_whole_draft(Path("draft.mm"), (), (), Pasted(text, before))
    seconds = min(prover.seconds, most_seconds / max(1, len(draft.gaps)))
    return _described("metamath", fill_whole_draft(draft, prover.executor, seconds))


def _described(language: str, filled: Filled) -> FilledDraft:
    suggestions = [each._asdict() for each in filled.suggestions]
    return FilledDraft(language, suggestions, filled.content.decode(errors="replace"))
