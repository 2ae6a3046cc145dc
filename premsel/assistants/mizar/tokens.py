"""Mizar's words. What is one word depends on the vocabularies that an article names."""

import re
from collections.abc import Iterator, Mapping

WORD = r"[A-Za-z0-9_']+"
_COMMENT = re.compile(r"::[^\r\n]*")
_NEXT = re.compile(rf"\s*({WORD}|\(#|#\)|->|\.=|\.\.\.|\S)")
_ENVIRON = re.compile(r"(?s)\benviron\b(.*?)\bbegin\b")


def without_comments(text: str) -> str:
    """Spaces take their place, so that every offset stays."""
    return _COMMENT.sub(lambda comment: " " * len(comment[0]), text)


def directives(text: str) -> Iterator[re.Match[str]]:
    """Those of the `environ` of a text without comments. The groups are the kind and the list."""
    if environ := _ENVIRON.search(text):
        yield from re.compile(r"(\w+)([^;]*);").finditer(text, *environ.span(1))


def listed(text: str, kind: str) -> list[str]:
    """The articles of one kind of directive, in lower case."""
    found = (each[2] for each in directives(text) if each[1] == kind)
    return re.findall(r"\w+", " ".join(found).lower())


def body_start(text: str) -> int:
    return environ.end() if (environ := _ENVIRON.search(text)) else 0


def words(text: str, symbols: Mapping[str, str]) -> Iterator[str]:
    """Each is the longest that is a symbol, a name or a punctuation mark."""
    at = 0
    while found := _NEXT.match(text, at):
        start, at = found.span(1)
        run = text[start:].split(maxsplit=1)[0]
        longer = (end for end in range(len(run), at - start, -1) if run[:end] in symbols)
        at = start + next(longer, at - start)
        yield text[start:at]
