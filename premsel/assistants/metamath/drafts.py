"""Filling the gaps of a Metamath database. It is its own library, so it needs no import."""

import re
import textwrap
from collections.abc import Callable, Collection, Iterator
from functools import partial
from pathlib import Path

from premsel.assistants import Filled, Pasted, Suggestion
from premsel.assistants.metamath.prover import MetamathProver
from premsel.assistants.metamath.reader import read_statements
from premsel.assistants.metamath.source import Source
from premsel.assistants.metamath.stored import WIDTH, proof_lines
from premsel.assistants.metamath.theory import Theory
from premsel.assistants.metamath.verifying import Verified, disjoint_statements, verify_text
from premsel.kb.errors import PremselError

_STRICT_SHARE = 0.95  # of the time. The rest is for proofs that need a further `$d`


class MetamathDraft:
    """A gap is known by its theorem's position. Those of included files are left alone."""

    def __init__(
        self, path: Path, force: Collection[str], forbid: Collection[str], pasted: Pasted | None
    ) -> None:
        self._read = partial(
            Source, path, may_include=not pasted, before=pasted.before if pasted else ""
        )
        self._source = source = self._read(
            pasted.text.encode().decode("latin-1") if pasted else None
        )
        self._theory = theory = Theory(source)
        self._forced = theory.find(force)
        self._is_forbidden = theory.resting_on(theory.find(forbid))
        for at in (at for at in self._forced if self._is_forbidden[at]):
            raise PremselError(f"{theory.assertions[at].label!r} is both forced and forbidden")
        own = (at for at, is_gap in enumerate(theory.is_gap) if is_gap)
        self.gaps = [at for at in own if source.own_offset(theory.assertions[at].start) is not None]
        self._prover = MetamathProver(theory, max(self.gaps, default=-1) + 1)
        self._found: dict[int, Verified] = {}

    def search(self, gap: int, seconds: float, is_stopped: Callable[[], bool]) -> bool:
        """What the author has forced, or has used in an unfinished proof, is not discouraged."""
        theory, usable = self._theory, self._theory.usable(gap)
        usable[[at for at in (*self._forced, *theory.premises(gap)) if at < gap]] = True
        usable &= ~self._is_forbidden[:gap]
        found, spent = self._prover.prove(gap, usable, _STRICT_SHARE * seconds, is_stopped)
        if not found:  # it gets its share even if the strict search ran late
            left = min(max(seconds - spent, (1 - _STRICT_SHARE) * seconds), seconds / 2)
            found, _ = self._prover.prove(gap, usable, left, is_stopped, needs_disjoint=False)
        self._found |= {gap: found} if found else {}
        return bool(found and not found.missing)

    def filled(self) -> Filled:
        done = {gap: found for gap, found in sorted(self._found.items()) if not found.missing}
        text, parts, end = self._source.own_text, list[str](), 0
        for start, stop, words in (edit for each in done.items() for edit in self._edits(*each)):
            parts, end = [*parts, text[end:start], words], stop
        text = "".join([*parts, text[end:]])
        if done:  # as they stand in the new text, where no `$d` may be missing
            declared = read_statements(self._read(text))
            labels = {self._theory.assertions[gap].label for gap in done}
            for theorem in (each for each in declared.assertions if each.label in labels):
                verify_text(declared, theorem, declared.proof(theorem))
        return Filled(list(self._suggestions()), text.encode("latin-1"))

    def _suggestions(self) -> Iterator[Suggestion]:
        theory, resolved = self._theory, dict[int, set[int]]()
        for gap in self.gaps:
            label, place = theory.assertions[gap].label, self._source.place(self._span(gap)[0])[1:]
            if (found := self._found.get(gap)) is None:
                yield Suggestion(*place, "open", f"for {label}")
                continue
            own = {axiom for used in theory.logical(found.used) for axiom in theory.axioms[used]}
            axioms = {each for axiom in own for each in resolved.get(axiom, [axiom])}
            resolved |= {} if found.missing else {gap: axioms}
            listed = " ".join(theory.assertions[at].label for at in sorted(axioms)) or "no axiom"
            status = "conditional" if found.missing else "filled"
            yield Suggestion(*place, status, f"{label}: {found.text}")
            yield Suggestion(*place, "axioms", listed)

    def _span(self, gap: int) -> tuple[int, int]:
        """Of its proof, without the space and comments around that."""
        proof = self._theory.declared.proof(theorem := self._theory.assertions[gap])
        assert theorem.proof
        return theorem.proof[1] - len(proof.lstrip()), theorem.proof[0] + len(proof.rstrip())

    def _edits(self, gap: int, found: Verified) -> Iterator[tuple[int, int, str]]:
        """Spans of the file, in order, each with its new text. A new `$d` gets a block of its own,
        so that it changes no later theorem."""
        source, theorem, (start, end) = self._source, self._theory.assertions[gap], self._span(gap)
        text, shift = source.text, (source.own_offset(theorem.start) or 0) - theorem.start
        newline = ending[0] if (ending := re.search(r"\r\n|\r|\n", source.own_text)) else "\n"
        first = (self._theory.description(gap) or [theorem.start])[0]
        indent = " " * min(source.place(first)[2] - 1, WIDTH // 2)
        if found.dummies:
            lines = textwrap.wrap(f"${{ {disjoint_statements(found.dummies)}", WIDTH - len(indent))
            yield first + shift, first + shift, "".join(line + newline + indent for line in lines)
        while text[start - 1].isspace():
            start -= 1
        lines = proof_lines(found.proof, indent + "  ")
        yield start + shift, end + shift, "".join(newline + line for line in lines)
        if found.dummies:
            yield theorem.end + shift, theorem.end + shift, newline + indent + "$}"


def open_whole_draft(
    path: Path, force: Collection[str], forbid: Collection[str], pasted: Pasted | None
) -> MetamathDraft:
    return MetamathDraft(path, force, forbid, pasted)
