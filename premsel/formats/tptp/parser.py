"""The text of one TPTP file to its units: formulas, type declarations and includes."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from premsel.files import line_at
from premsel.formats.tptp import grammar, lexer
from premsel.formats.tptp.dialects import (
    COMPOUNDS,
    GrammarError,
    parse_formula,
    parse_typing,
    unsupported,
)
from premsel.formats.tptp.names import unquote
from premsel.formats.tptp.outlines import outline_of
from premsel.formats.tptp.printer import print_nodes
from premsel.formats.tptp.trees import Tree, is_higher_order, text_of, type_text
from premsel.kb.errors import PremselError, located
from premsel.kb.rows import Bools
from premsel.limits import MAX_NESTING, MAX_NUMERAL_LENGTH
from premsel.logic import forest as node
from premsel.logic.forest import Forest, Row

_MEANINGS = {word: number for number, word in enumerate(grammar.KEYWORDS)}
_INCLUDE = re.compile(r"w(,(\[(w(,w)*)?\]|\*)(?P<space>,w)?)?")
_COMPOUND = re.compile("|".join(map(re.escape, COMPOUNDS)).encode())
_MARKS = dict(enumerate(("=>", "<=", "<=>", "<~>", "~|", "~&", "!=", "!>"), lexer.IMPLIES))
_OTHER_LANGUAGES = {"tpi": "the TPTP process instruction language (tpi) is not supported"}
_UNSUPPORTED_ROLES = {"logic": "non-classical logic (NXF, NHF)"}
_REMEMBERED = 1 << 16


class Formula(NamedTuple):
    name: str
    statement: str  # closed, in canonical layout, and safe to use as an operand
    is_typed: bool = False
    role: str = "axiom"
    path: str = ""
    line: int = 0
    article: str = ""  # if its source says which it is in
    is_higher: bool = False  # whether to write it as THF; see `writer.unambiguous`


class Declaration(NamedTuple):
    name: str
    symbol: str
    type: str  # in canonical layout, such as `$tType` or `(sort * sort) > sort`
    path: str
    line: int


class Include(NamedTuple):
    target: str
    selection: frozenset[str] | None
    path: str
    line: int


Unit = Formula | Declaration | Include


def parse_file(data: bytes, path: str) -> list[Unit]:
    source = _Source(data, path)
    tokens, forest, spans = source.tokens, source.forest, source.spans
    starts = spans[:, 0]
    newlines = np.flatnonzero(np.frombuffer(data, np.uint8) == (10 if b"\n" in data else 13))
    lines = (np.searchsorted(newlines, tokens.offsets[starts]) + 1).tolist()
    statements = iter(print_nodes(forest, forest.roots))
    headers = tokens.words[np.minimum(starts[:, None] + [0, 2, 4], len(tokens.words) - 1)].tolist()
    spelt = tokens.spellings
    units: list[Unit] = []
    for (start, end, root, *span), header, line in zip(spans.tolist(), headers, lines, strict=True):
        if (language := spelt[header[0]]) == "include":
            units.append(_include(tokens, start + 2, end, path, line))
            continue
        name, role = unquote(spelt[header[1]]), spelt[header[2]]
        if role in _UNSUPPORTED_ROLES:
            raise located(path, line, f"{_UNSUPPORTED_ROLES[role]} is not supported")
        if role == "type":
            units.append(Declaration(name, *source.parsed(_declaration, *span), path, line))
        else:
            statement = next(statements) if root >= 0 else source.parsed(_statement, *span)
            units.append(Formula(name, statement, language[0] == "t", role, path, line))
    return units


def parse_statements(statements: Sequence[str]) -> Forest:
    """The trees of statements as they are stored, one for each. See `outlines` for some."""
    return read_statements(statements)[0]


def read_statements(statements: Sequence[str]) -> tuple[Forest, Bools]:
    """With whether each is only outlined."""
    text = "".join([f"tff(s,axiom,{statement}).\n" for statement in statements])
    source = _Source(text.encode(errors="surrogatepass"), "statement")
    if len(source.spans) != len(statements) or (source.spans[:, 2] == -1).any():
        raise PremselError("a statement holds more or less than one formula")
    is_outlined = source.spans[:, 2] == grammar.EXTENDED
    outlines = [source.parsed(_outline, *span) for span in source.spans[is_outlined, 3:].tolist()]
    return source.forest.with_formulas(is_outlined, outlines), is_outlined


def in_layout(statement: str) -> str:
    [formula] = parse_file(f"tff(s,axiom,{statement}).".encode(errors="surrogatepass"), "statement")
    assert isinstance(formula, Formula)
    return formula.statement


def is_variant(one: str, other: str) -> bool:
    """Whether two statements differ only in the names of their variables."""
    forest = parse_statements([one, other])
    first, second = (
        [
            (k, None if k in (node.VARIABLE, node.BINDER) else w, *rest)
            for k, w, *rest in forest.nodes(at)
        ]
        for at in (0, 1)
    )
    return first == second


def tree_of_text(text: str) -> Tree:
    """Of a stored statement or type."""
    return _tree(text.encode(errors="surrogatepass"))


class _Source:
    """A text with its tokens, and the forest of its TF0 formulas. See `grammar.parse_units`."""

    def __init__(self, data: bytes, path: str) -> None:
        self._data, self._path, self.tokens = data, path, (tokens := lexer.tokenize(data))
        size = len(tokens.kinds)
        keywords = np.array([_MEANINGS.get(word, 0) for word in tokens.spellings], np.int8)
        nodes = np.empty((5, 2 * size), np.int32)  # a clause's variable makes a binder too
        units = np.empty((size // 4, 5), np.int64)
        work = np.empty((2, min(size, MAX_NESTING + 1), 4), np.int64)
        levels = np.zeros(len(keywords), np.int64)
        fault, at, count, found = grammar.parse_units(
            tokens.kinds, tokens.words, keywords, nodes, units, work, levels
        )
        if fault:
            raise self._error(int(tokens.offsets[at]), grammar.FAULTS[fault], at)
        kinds, words, arities, sizes, links = nodes[:, :count]
        self.spans, roots = units[:found], units[:found, 2]
        self.forest = Forest(
            kinds, words, arities, sizes, links, roots[roots >= 0], tokens.spellings
        )
        for word, cause in _bad_words(data, tokens):
            is_word = (tokens.kinds >= lexer.WORD) & (tokens.kinds <= lexer.OBJECT)
            offset = int(tokens.offsets[np.argmax(is_word & (tokens.words == word))])
            raise self._place(offset, cause)

    def parsed[Value](self, parse: Callable[[bytes], Value], first: int, last: int) -> Value:
        """A span of tokens, by one of the functions that remember what they gave for a text."""
        start, end = self.tokens.offsets[[first, last]].tolist()
        try:
            return parse(text := self._data[start:end])
        except GrammarError as error:
            offset = start + [*_words(text)[1], len(text)][min(error.at, len(_words(text)[1]))]
            at = int(np.searchsorted(self.tokens.offsets[: last + 1], offset))
            raise self._error(offset, error.message, at) from None

    def _error(self, offset: int, message: str, at: int) -> PremselError:
        data, kind = self._data, self.tokens.kinds[at]
        text = data[offset : offset + 40].decode(errors="replace")
        if kind == lexer.END:
            cause = message.format("the end of the file")
        elif kind != lexer.BAD:
            found = _words(text.encode())[0][0] if kind > lexer.OBJECT else self.tokens.spelling(at)
            cause = (
                unsupported(found)
                or _OTHER_LANGUAGES.get(found)
                or message.format(f"`{found[:40]}`")
            )
        elif text[0] in "'\"":
            cause = "quoted text is empty, has a stray backslash, or is not closed on its line"
        elif text[0] == "/":
            cause = "a /* comment is never closed"
        else:
            is_shown = text[0].isprintable() and text[0] not in "\ufffd "
            shown = f"`{text[0]}`" if is_shown else f"U+{ord(text[0]):04X}"
            shown = f"byte 0x{data[offset]:02x}" if text[0] == "\ufffd" else f"character {shown}"
            cause = f"unexpected {shown}; TPTP is ASCII, or UTF-8 inside quotes"
        if b"% SZS start BatchConfiguration" in data[:10_000]:
            cause = "a CASC batch specification is not supported; give the problems that it lists"
        return self._place(offset, cause)

    def _place(self, offset: int, cause: str) -> PremselError:
        start = max(self._data.rfind(mark, 0, offset) for mark in (b"\n", b"\r")) + 1
        column = len(self._data[start:offset].decode(errors="replace")) + 1
        return located(self._path, line_at(self._data, offset), f"column {column}: {cause}")


def _words(text: bytes) -> tuple[list[str], list[int]]:
    """The tokens as `dialects` takes them, and their offsets."""
    tokens, words, offsets = lexer.tokenize(text), list[str](), list[int]()
    listed = zip(tokens.kinds.tolist(), tokens.words.tolist(), tokens.offsets.tolist(), strict=True)
    end = 0
    for kind, word, offset in listed:
        if kind == lexer.END or offset < end:
            continue
        if lexer.WORD <= kind <= lexer.OBJECT:
            words.append(tokens.spellings[word])
        elif compound := _COMPOUND.match(text, offset):
            words.append(compound[0].decode())
            end = compound.end()
        else:
            words.append(_MARKS.get(kind) or chr(kind))
        offsets.append(offset)
    return words, offsets


# The problems of a benchmark repeat their formulas and declarations, so these are remembered.
@lru_cache(_REMEMBERED)
def _tree(text: bytes) -> Tree:
    return parse_formula(_words(text)[0])


@lru_cache(_REMEMBERED)
def _statement(text: bytes) -> str:
    tree = _tree(text)
    return text_of(tree, is_higher_order(tree))


@lru_cache(_REMEMBERED)
def _declaration(text: bytes) -> tuple[str, str]:
    symbol, type_ = parse_typing(_words(text)[0]).parts
    return symbol.head, type_text(type_, False)


def _outline(text: bytes) -> list[Row]:
    return outline_of(_tree(text))


def _bad_words(data: bytes, tokens: lexer.Tokens) -> list[tuple[int, str]]:
    bad = []
    if not data.isascii():
        undecoded = re.compile("[\ud800-\udfff]").search
        words = enumerate(tokens.spellings)
        bad += [(word, "not UTF-8; save it as UTF-8") for word, text in words if undecoded(text)]
    for word in set(tokens.words[tokens.kinds == lexer.NUMBER].tolist()):
        text = tokens.spellings[word]
        exponent = text.lower().partition("e")[2] or "0"
        if len(text) > MAX_NUMERAL_LENGTH or abs(int(exponent)) > MAX_NUMERAL_LENGTH:
            bad.append((word, f"a number has more than the limit of {MAX_NUMERAL_LENGTH} digits"))
        elif re.search("/0+$", text):
            bad.append((word, f"the number {text} divides by zero"))
    return bad


def _include(tokens: lexer.Tokens, start: int, end: int, path: str, line: int) -> Include:
    kinds = tokens.kinds[start:end].tolist()
    shape = "".join("w" if kind in (lexer.WORD, lexer.NUMBER) else chr(kind) for kind in kinds)
    if not (found := _INCLUDE.fullmatch(shape)):
        raise located(path, line, "expected include('file') or include('file', [name, ...])")
    if found["space"]:
        raise located(path, line, "an include into a name space is not supported")
    target, *names = (
        unquote(tokens.spelling(start + at)) for at, w in enumerate(shape) if w == "w"
    )
    return Include(target, frozenset(names) if names else None, path, line)
