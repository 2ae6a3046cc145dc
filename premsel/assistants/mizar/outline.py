"""The items of an article's text, found by its keywords and without parsing any formula.

The exports in `prel/` have no order between their kinds, and no proofs. The text gives both.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from premsel.assistants.mizar import tokens
from premsel.assistants.mizar.tokens import WORD

_BLOCKS = ("definition", "registration", "notation")
_OPENING = ("proof", "now", "hereby", "suppose", "case")
_KEYWORDS = "|".join([*_BLOCKS, *_OPENING, "scheme", "end"])
_BEFORE, _AFTER = r"(?<![\w'])", r"(?![\w'])"
_HAS_KEYWORD = re.compile(rf";|{_BEFORE}(?:{_KEYWORDS}){_AFTER}").search
_FIRST_WORD = re.compile(rf"(?:\s|(?:begin|redefine){_AFTER})*({WORD})?")
_BETWEEN = re.compile(rf"(?:\s|begin{_AFTER})*")
_HEAD = re.compile(rf"\s*(?:(?:theorem|then){_AFTER})?")
_LABEL = re.compile(rf"{_HEAD.pattern}\s*({WORD})\s*:")
_DEFINIENS = re.compile(rf"{_BEFORE}(?:means|equals){_AFTER}(?:\s*:\s*({WORD})\s*:)?")
_JUSTIFICATION = re.compile(r"(?<![\w'-])(?:by|from|@?proof|now)(?![\w'-])|;\Z")
_CITED = re.compile(rf"{_BEFORE}(?:by{_AFTER}|from{_AFTER}[\w\s:]*\()([\w\s:,']*)")
_REFERENCE = re.compile(r"\s*(?:(\w+)\s*:)?\s*(def)?\s*(\d+)\s*")
_INNER_LABEL = re.compile(rf"{_BEFORE}({WORD})\s*:")
_SHORT_KINDS = {"identify": "ie", "reduce": "rd", "struct": "rc"}  # some structure is strict


class Own(NamedTuple):
    """One of this article's items: its kind, and how many of that kind precede it."""

    kind: str
    index_: int


@dataclass(frozen=True)
class Item:
    start: int
    end: int
    native: str  # as written, without its proof
    cited: list[str | Own] = field(default_factory=list)  # by MPTP's name, if of another article
    proof_lines: int = 0


def outline(text: str, symbols: Mapping[str, str]) -> dict[str, list[Item]]:
    """By kind, in order. The kinds are how MPTP's names begin: `t`, `d`, `cc` and so on.
    Under `l` are all other statements outside blocks, and not only the lemmas.

    The text must have no comments. An unexported lemma's references count for those who cite it.
    """
    items: defaultdict[str, list[Item]] = defaultdict(list)
    labels: dict[str, list[str | Own]] = {}
    previous: list[str | Own] = []
    for start, end, is_inside in _statements(text, symbols):
        first = _FIRST_WORD.match(text, start)
        assert first
        word, start = first[1], max(first.start(1), start)
        own = text[start:end]
        if word == "theorem":
            previous = [Own("t", len(items["t"]))]
            items["t"].append(_statement(own, start, labels))
        elif word in ("func", "pred", "mode", "attr"):
            if definiens := _DEFINIENS.search(own):
                labels[definiens[1]] = [Own("d", len(items["d"]))]
                items["d"].append(Item(start, end, _spaced(own[:-1])))
        elif word in ("cluster", *_SHORT_KINDS):
            kind = _SHORT_KINDS.get(word) or _cluster_kind(own, symbols)
            items[kind].append(Item(start, end, _spaced(own[:-1])))
        elif not is_inside:
            items["l"].append(statement := _statement(own, start, labels))
            previous = [*statement.cited, *(previous if word == "then" else ())]
        if not is_inside and (label := _LABEL.match(own)):
            labels[label[1]] = previous
    return items


def _statements(text: str, symbols: Mapping[str, str]) -> Iterator[tuple[int, int, bool]]:
    """The span of each with its proof, and whether it is inside a definition or registration."""
    in_proof, outside = _keyword_patterns(symbols)
    depth, is_inside, is_heading = 0, False, False
    start = at = tokens.body_start(text)
    while found := (in_proof if depth else outside).search(text, at):
        word, at = found[1], found.end()
        if word in _OPENING or (is_heading and word == ";"):  # a scheme's proof needs no `proof`
            depth, is_heading = depth + 1, False
        elif word == "scheme":
            is_heading = True
        elif word == "end":
            depth, is_inside = max(depth - 1, 0), is_inside and depth > 0
        elif word in _BLOCKS:
            start, is_inside = at, True
        elif word == ";":
            yield start, at, is_inside
            start = at


def statement_starts(text: str, symbols: Mapping[str, str]) -> list[int]:
    """The offset of each statement, also inside proofs. The text must have no comments."""
    found = _keyword_patterns(symbols)[1].finditer(text, start := tokens.body_start(text))
    ends = (
        each.end() for each in found if each[1] not in (None, "end", "scheme", "suppose", "case")
    )
    return [skipped.end() for end in (start, *ends) if (skipped := _BETWEEN.match(text, end))]


def _keyword_patterns(symbols: Mapping[str, str]) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """For the keywords of blocks, and for `;` too. A symbol that holds one matches no group."""
    confusable = sorted(filter(_HAS_KEYWORD, symbols), key=len, reverse=True)
    skipped = "".join(_whole(symbol) + "|" for symbol in confusable)
    keyword = f"{_BEFORE}(?:{_KEYWORDS}){_AFTER}"
    return re.compile(f"{skipped}({keyword})"), re.compile(f"{skipped}({keyword}|;)")


def _whole(symbol: str) -> str:
    """A pattern for it, unless it is part of a longer name."""
    before, after = (bool(re.match(WORD, end)) for end in (symbol[0], symbol[-1]))
    return _BEFORE * before + re.escape(symbol) + _AFTER * after


def _statement(own: str, start: int, labels: Mapping[str, list[str | Own]]) -> Item:
    head = _LABEL.match(own) or _HEAD.match(own)
    begins = head.end() if head else 0
    found = _JUSTIFICATION.search(own, begins)
    assert found
    proof = own[found.start() : -1]
    lines = sum(1 for line in proof.splitlines() if line.strip())
    native = _spaced(own[begins : found.start()])
    return Item(start, start + len(own), native, _references(proof, labels), lines)


def _references(proof: str, labels: Mapping[str, list[str | Own]]) -> list[str | Own]:
    """In `A:1, 2, def 3, Th4`, the numbers are all of the article A."""
    found: list[str | Own] = []
    inner, article = set(_INNER_LABEL.findall(proof)), ""
    for part in ",".join(_CITED.findall(proof)).split(","):
        if reference := _REFERENCE.fullmatch(part):
            article = (reference[1] or article).lower()
            found.append(f"{'d' if reference[2] else 't'}{reference[3]}_{article}")
        elif part.strip() not in inner:
            found += labels.get(part.strip(), ())
    return list(dict.fromkeys(found))


def _cluster_kind(own: str, symbols: Mapping[str, str]) -> str:
    """Before the arrow of a conditional one stands an attribute or nothing, and else a term."""
    for before, word in pairwise(tokens.words(own, symbols)):
        if word == "->":
            suffix = "".join(before.partition("_")[1:])  # as in `2_or_greater`
            return (
                "cc" if before == "cluster" or "V" in map(symbols.get, (before, suffix)) else "fc"
            )
    return "rc"


def _spaced(text: str) -> str:
    return " ".join(text.split())
