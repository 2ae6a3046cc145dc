"""The unexported statements of an article that one of its theorems needs before it."""

import re
from collections.abc import Iterator, Sequence

from premsel.assistants.mizar.tokens import WORD

_NAMES = rf"{WORD}(?:\s*,\s*{WORD})*"
_DECLARED = re.compile(  # labels, private functors and predicates, and constants
    rf"({WORD})\s*:(?!\s*(?:\d|def\b|sch\b))|\A(?:deffunc|defpred)\s+({WORD})"
    rf"|(?:\b(?:consider|reconsider|set)\s|,)\s*({_NAMES})(?=\s*=|\s+(?:be|being|such|as)\b)"
)
_JUSTIFICATION = re.compile(
    r"(?<![\w'-])(?:by\s[\w\s:,']*(?=;|\.=)|from\s[\w\s:]*(?:\([\w\s:,']*\)\s*)?(?=;|\.=))"
)
_PROOF = re.compile(r"(?s)(?<![\w'@-])proof(?![\w'-]).*")
_INTRODUCING = ("consider", "reconsider", "set")


def prelude(
    earlier: Sequence[str], sizes: Iterator[int], link: str, theorem: str
) -> list[tuple[str, str | None]]:
    """Statements without their justifications, each with a name if it may be left out.

    `link` is the statement that the theorem's `then` refers to, if it has one. It comes last.
    `sizes` are the numbers of identifiers that the reservations give a type, which the text does
    not tell where a type ends in a list.
    """
    link = _unjustified(link)
    wanted = _words(link) | _words(theorem)
    unreserved, found = set(wanted), list[tuple[str, set[str]]]()
    for statement in reversed([each for text in earlier for each in _statements(text, sizes)]):
        reserved = re.match(rf"reserve ({WORD}) for ", statement)
        declared = {reserved[1]} if reserved else _declared(statement)
        if declared & (unreserved if reserved else wanted):
            found.append((statement, declared))
            words = _words(statement[reserved.end() if reserved else 0 :])
            unreserved -= declared if reserved else set()
            wanted, unreserved = wanted | words, unreserved | words
    stated, taken = list[tuple[str, str | None]](), set[str]()
    for statement, declared in reversed(found):
        # Without one that declares a name again, that name would mean something else.
        stated.append((statement, None if declared & taken else f"statement {len(stated)}"))
        taken |= declared
    return [*stated, (link, None)]


def _statements(text: str, sizes: Iterator[int]) -> Iterator[str]:
    """One for each reserved identifier, or else itself, unless it is a scheme."""
    if not re.match(r"reserve\b", text):
        yield from [] if re.match(r"scheme\b", text) else [_unjustified(text)]
        return
    names, *parts = re.split(r"\bfor\b", text[len("reserve") : -1])
    next(sizes)
    for at, part in enumerate(parts, 1):
        type_, *following = part.rsplit(",", next(sizes)) if at < len(parts) else [part]
        yield from (f"reserve {name} for {type_};" for name in re.findall(WORD, names))
        names = " ".join(following)


def _unjustified(text: str) -> str:
    text = _JUSTIFICATION.sub("", re.sub(r"\Athen\b\s*", "", text))
    return text if re.search(r"\bnow\b", _PROOF.sub("", text)) else _PROOF.sub(";", text)


def _declared(statement: str) -> set[str]:
    found = _DECLARED.findall(statement)
    has_constants = statement.startswith(_INTRODUCING)
    return _words(" ".join(name for each in found for name in each[: 2 + has_constants]))


def _words(text: str) -> set[str]:
    return set(re.findall(WORD, text))
