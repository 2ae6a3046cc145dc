"""The text of one TPTP file to its units: formulas, type declarations and includes."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from premsel.files import line_at
from premsel.formats.tptp import grammar, lexer
from premsel.formats.tptp.names import unquote
from premsel.formats.tptp.printer import print_nodes, type_text
from premsel.kb.errors import PremselError, located
from premsel.kb.rows import Ints
from premsel.limits import MAX_NESTING, MAX_NUMERAL_LENGTH
from premsel.logic import forest as node
from premsel.logic.forest import Forest

_MEANINGS = {word: number for number, word in enumerate(grammar.KEYWORDS)}
_DECLARATION = re.compile(r"w:(w|(w|\(w(\*w)*\))>w)")
_INCLUDE = re.compile(r"w(,\[(w(,w)*)?\])?")


class Formula(NamedTuple):
    name: str
    statement: str  # closed, in canonical layout, and safe to use as an operand
    is_typed: bool = False
    role: str = "axiom"
    path: str = ""
    line: int = 0
    article: str = ""  # if its source says which it is in


class Declaration(NamedTuple):
    name: str
    symbol: str
    type: str  # `$tType`, `sort`, `sort > sort` or `(sort * sort) > sort`
    path: str
    line: int


class Include(NamedTuple):
    target: str
    selection: frozenset[str] | None
    path: str
    line: int


Unit = Formula | Declaration | Include


def parse_file(data: bytes, path: str) -> list[Unit]:
    tokens, forest, spans = _parse(data, path)
    starts = spans[:, 0]
    newlines = np.flatnonzero(np.frombuffer(data, np.uint8) == (10 if b"\n" in data else 13))
    lines = (np.searchsorted(newlines, tokens.offsets[starts]) + 1).tolist()
    statements = iter(print_nodes(forest, forest.roots))
    headers = tokens.words[np.minimum(starts[:, None] + [0, 2, 4], len(tokens.words) - 1)].tolist()
    spelt = tokens.spellings
    units: list[Unit] = []
    for (start, end, root), header, line in zip(spans.tolist(), headers, lines, strict=True):
        language = spelt[header[0]]
        if language == "include":
            units.append(_include(tokens, start + 2, end, path, line))
        elif root < 0:
            symbol, type_ = _declaration(tokens, start + 6, end, path, line)
            units.append(Declaration(unquote(spelt[header[1]]), symbol, type_, path, line))
        else:
            name, role = unquote(spelt[header[1]]), spelt[header[2]]
            units.append(Formula(name, next(statements), language[0] == "t", role, path, line))
    return units


def parse_statements(statements: Sequence[str]) -> Forest:
    """The trees of statements as they are stored, one for each."""
    text = "".join([f"tff(s,axiom,{statement}).\n" for statement in statements])
    _, forest, _ = _parse(text.encode(errors="surrogatepass"), "statement")
    if len(forest.roots) != len(statements):
        raise PremselError("a statement holds more or less than one formula")
    return forest


def _parse(data: bytes, path: str) -> tuple[lexer.Tokens, Forest, Ints]:
    """The last array has a row for each unit, as `grammar.parse_units` fills it."""
    tokens = lexer.tokenize(data)
    size = len(tokens.kinds)
    keywords = np.array([_MEANINGS.get(word, 0) for word in tokens.spellings], np.int8)
    nodes = np.empty((5, 2 * size), np.int32)  # a clause's variable makes a binder too
    units = np.empty((size // 4, 3), np.int64)
    work = np.empty((2, min(size, MAX_NESTING + 1), 4), np.int64)
    levels = np.zeros(len(keywords), np.int64)
    fault, at, count, found = grammar.parse_units(
        tokens.kinds, tokens.words, keywords, nodes, units, work, levels
    )
    if fault:
        offset = int(tokens.offsets[at])
        raise located(path, line_at(data, offset), _explain(data, tokens, fault, at))
    kinds, words, arities, sizes, links = nodes[:, :count]
    roots = units[:found, 2]
    forest = Forest(kinds, words, arities, sizes, links, roots[roots >= 0], tokens.spellings)
    for word, cause in _bad_words(data, forest):
        is_word = (tokens.kinds >= lexer.WORD) & (tokens.kinds <= lexer.OBJECT)
        offset = int(tokens.offsets[np.argmax(is_word & (tokens.words == word))])
        raise located(path, line_at(data, offset), cause)
    return tokens, forest, units[:found]


def _bad_words(data: bytes, forest: Forest) -> list[tuple[int, str]]:
    bad = []
    if not data.isascii():
        undecoded = re.compile("[\ud800-\udfff]").search
        words = enumerate(forest.spellings)
        bad += [(word, "not UTF-8; save it as UTF-8") for word, text in words if undecoded(text)]
    for word in set(forest.words[forest.kinds == node.NUMBER].tolist()):
        text = forest.spellings[word]
        exponent = text.lower().partition("e")[2] or "0"
        if len(text) > MAX_NUMERAL_LENGTH or abs(int(exponent)) > MAX_NUMERAL_LENGTH:
            bad.append((word, f"a number has more than the limit of {MAX_NUMERAL_LENGTH} digits"))
        elif re.search("/0+$", text):
            bad.append((word, f"the number {text} divides by zero"))
    return bad


def _explain(data: bytes, tokens: lexer.Tokens, fault: int, at: int) -> str:
    offset = int(tokens.offsets[at])
    if tokens.kinds[at] == lexer.BAD:
        if data[offset] in b"'\"":
            return "quoted text is empty, has a stray backslash, or is not closed on its line"
        if data[offset] == ord("/"):
            return "a /* comment is never closed"
        return f"unexpected byte 0x{data[offset]:02x}; TPTP is ASCII, or UTF-8 inside quotes"
    if tokens.kinds[at] == lexer.END:
        return grammar.FAULTS[fault].format("the end of the file")
    end = min(max(int(tokens.offsets[at + 1]), offset + 1), offset + 40)
    found = data[offset:end].decode(errors="replace").split()[0]
    return grammar.FAULTS[fault].format(f"`{found}`")


def _shape(tokens: lexer.Tokens, start: int, end: int) -> tuple[str, list[str]]:
    """A run of tokens as a pattern to match, with `w` for each word, and those words."""
    marks = {lexer.WORD: "w", lexer.DOLLAR: "w", lexer.NUMBER: "w", lexer.TYPE_BINDER: "!"}
    shape = "".join(marks.get(kind, chr(kind)) for kind in tokens.kinds[start:end].tolist())
    return shape, [tokens.spelling(start + at) for at, mark in enumerate(shape) if mark == "w"]


def _include(tokens: lexer.Tokens, start: int, end: int, path: str, line: int) -> Include:
    shape, words = _shape(tokens, start, end)
    if not _INCLUDE.fullmatch(shape):
        raise located(path, line, "expected include('file') or include('file', [name, ...])")
    target, *names = map(unquote, words)
    return Include(target, frozenset(names) if names else None, path, line)


def _declaration(tokens: lexer.Tokens, at: int, end: int, path: str, line: int) -> tuple[str, str]:
    shape, words = _shape(tokens, at, end)
    shape = shape.partition(",")[0]  # annotations follow a comma
    words = words[: shape.count("w")]
    if "!" in shape or "w(" in shape or ("$tType" in words and len(words) > 2):
        raise located(path, line, grammar.FAULTS[grammar.IS_TF1])
    opened = len(shape) - len(shape.lstrip("("))
    if opened and shape.endswith(")" * opened):
        shape = shape[opened:-opened]
    if shape.startswith("w:(") and shape.endswith(")"):
        shape = "w:" + shape[3:-1]
    if not _DECLARATION.fullmatch(shape) or words[0][0] in "$+-0123456789":
        raise located(path, line, "expected a TF0 type, as in f: (a * b) > c")
    symbol, *sorts = words
    if "$o" in sorts[:-1]:
        raise located(path, line, grammar.FAULTS[grammar.IS_TFX])
    return symbol, type_text(sorts)
