"""Adding words to an article's text, which keeps every character that it had."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import count
from typing import NamedTuple

from premsel.assistants.mizar import tokens

_WIDTH = 79  # Mizar refuses a longer line
_LINE_END = re.compile(r"\r\n|\r|\n")
_WORD = re.compile(r" ?[^ \n]+|\n")


class Insertion(NamedTuple):
    offset: int
    words: str  # a line may be broken at each space, and is at each line end


class Edited(NamedTuple):
    article: ArticleText
    spans: list[tuple[int, int, int]]  # of each insertion: its start, its end, its original offset

    def origin(self, line: int, column: int) -> int:
        """The original offset after a character. One that was added is where it was inserted."""
        offset = self.article.offset(line, column)
        for start, end, original in reversed(self.spans):
            if offset > start:
                return original + max(offset - end, 0)
        return offset


class ArticleText:
    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def code(self) -> str:
        return tokens.without_comments(self.text)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(each.end() for each in _LINE_END.finditer(self.text))]

    def unused(self, stem: str) -> Iterator[str]:
        """Identifiers that the text does not have."""
        taken = set(re.findall(tokens.WORD, self.code))
        return (name for at in count(1) if (name := f"{stem}{at}") not in taken)

    def offset(self, line: int, column: int) -> int:
        """After that character. Mizar gives the place of a word by its last character."""
        return self._line_starts[min(line, len(self._line_starts)) - 1] + column

    def place(self, offset: int) -> tuple[int, int]:
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1]

    def directives(self, wanted: Mapping[str, Collection[str]]) -> Iterator[tuple[str, Insertion]]:
        """For each kind of directive, the articles that it lacks: as a directive, and to insert."""
        existing = {each[1]: each for each in tokens.directives(self.code)}
        for kind, articles in wanted.items():
            missing = sorted(set(articles) - set(tokens.listed(self.code, kind)))
            if names := ", ".join(missing).upper():
                whole = f"{kind} {names};"
                if found := existing.get(kind):
                    yield whole, Insertion(found.start(2) + len(found[2].rstrip()), f", {names}")
                else:
                    begin = tokens.body_start(self.code) - len("begin")
                    yield whole, Insertion(begin, f" {whole}\n")

    def edited(self, insertions: Iterable[Insertion]) -> Edited:
        text, spans, done = "", [], 0
        for offset, words in sorted(insertions, key=lambda each: each.offset):
            text += self.text[done:offset]
            start, done = len(text), offset
            text += self._wrapped(offset, words, _column(text))
            spans.append((start, len(text), offset))
        return Edited(ArticleText(text + self.text[done:]), spans)

    def _wrapped(self, offset: int, words: str, column: int) -> str:
        start = offset - self.place(offset)[1]
        line = _LINE_END.split(self.text[start:], maxsplit=1)[0]
        newline = found[0] if (found := _LINE_END.search(self.text)) else "\n"
        indent = " " * min(len(line) - len(line.lstrip()), _WIDTH // 2)
        rest, text = len(line) - (offset - start), ""
        pieces = _WORD.findall(words)
        for at, word in enumerate(pieces, 1):
            is_last = at == len(pieces)
            if word == "\n":
                word = newline + indent
            elif word[0] == " " and column + len(word) + rest * is_last > _WIDTH:
                word = newline + indent + " " + word
            text += word
            column = _column(" " * column + word)
        return text + newline * (column + rest > _WIDTH >= len(line))


def _column(text: str) -> int:
    return len(text) - 1 - max(text.rfind("\n"), text.rfind("\r"))
