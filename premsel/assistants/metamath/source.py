"""The text of a Metamath database, with its includes put in, and places in it for messages."""

import re
from bisect import bisect_right
from pathlib import Path
from typing import NamedTuple

from premsel.files import read_bytes
from premsel.kb.errors import PremselError, located
from premsel.limits import MAX_INCLUDE_DEPTH

# The look-behinds follow a literal, which the regular expression engine searches for quickly.
_COMMENT = re.compile(r"(?as)\$\((?<!\S\$\()(?!\S)(?:.*?(?<!\S)(\$\))(?!\S))?")
_INCLUDE = re.compile(r"(?a)\$\[(?<!\S\$\[)\s+([^\s$]+)\s+\$\](?!\S)")


class _Piece(NamedTuple):
    start: int  # in the whole text
    path: str
    file: str  # all that its file has
    offset: int  # in that


class Source:
    """`code` is the text with spaces for its comments. Latin-1 keeps each byte as it is."""

    def __init__(
        self, path: Path, text: str | None = None, may_include: bool = True, before: str = ""
    ) -> None:
        """`before` is read first, as if the file began by including it."""
        self.text, self.code, self.path = "", "", str(path)
        self.comments: list[tuple[int, int]] = []
        self.includes: list[int] = []  # where each stood
        self._pieces, self._read = list[_Piece](), {path.resolve()}
        self._may_include = may_include
        self.own_text = read_bytes(path).decode("latin-1") if text is None else text
        if before:
            self._add(Path("the library"), before + "\n", 0)
        self._add(path, self.own_text, 0)

    def error(self, offset: int, cause: str) -> PremselError:
        path, line, _ = self.place(offset)
        return located(path, line, cause)

    def place(self, offset: int) -> tuple[str, int, int]:
        """The file, line and column."""
        piece = self._piece(offset)
        at, ending = piece.offset + offset - piece.start, "\n" if "\n" in piece.file else "\r"
        return piece.path, piece.file.count(ending, 0, at) + 1, at - piece.file.rfind(ending, 0, at)

    def own_offset(self, offset: int) -> int | None:
        """In the main file; None if it is in another."""
        piece = self._piece(offset)
        return piece.offset + offset - piece.start if piece.path == self.path else None

    def _piece(self, offset: int) -> _Piece:
        return self._pieces[bisect_right(self._pieces, offset, key=lambda each: each.start) - 1]

    def _add(self, path: Path, text: str, depth: int) -> None:
        """A file is included only the first time that it is named."""
        found = list(_COMMENT.finditer(text))
        code, done = _blanked(text, [each.span() for each in found]), 0
        for include in [*(_INCLUDE.finditer(code) if self._may_include else ()), None]:
            end, start = include.start() if include else len(text), len(self.text)
            self._pieces.append(_Piece(start, str(path), text, done))
            for each in (each for each in found if done <= each.start() < end):
                if not each[1]:
                    raise self.error(start + each.start() - done, "this comment has no `$)`")
                self.comments.append((start + each.start() - done, start + each.end() - done))
            self.text += text[done:end]
            self.code += code[done:end]
            if include:
                self._include(path.parent / include[1], depth + 1)
                done = include.end()

    def _include(self, path: Path, depth: int) -> None:
        self.includes.append(at := len(self.text))
        if path.resolve() not in self._read:
            self._read.add(path.resolve())
            if depth > MAX_INCLUDE_DEPTH:
                raise self.error(at, f"includes are nested more than {MAX_INCLUDE_DEPTH} deep")
            try:
                text = read_bytes(path).decode("latin-1")
            except PremselError as error:
                raise self.error(at, str(error)) from None
            self._add(path, text + "\n", depth)


def _blanked(text: str, spans: list[tuple[int, int]]) -> str:
    parts, done = [], 0
    for start, end in spans:
        parts += [text[done:start], " " * (end - start)]
        done = end
    return "".join([*parts, text[done:]])
