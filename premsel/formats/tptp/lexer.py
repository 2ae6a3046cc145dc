"""Bytes to tokens. Each distinct word gets a number, so that no string is built per token."""

from dataclasses import dataclass

import numpy as np

from premsel.jit import int64, kernel
from premsel.kb.rows import Bytes, Ints

# A token's kind. Punctuation of one character is its own ASCII code.
END, BAD, WORD, VARIABLE, DOLLAR, NUMBER, OBJECT = range(7)
IMPLIES, IMPLIED, IFF, XOR, NOR, NAND, UNEQUAL, TYPE_BINDER = range(7, 15)
OPEN, CLOSE, OPEN_LIST, CLOSE_LIST, COMMA, DOT, COLON = b"()[],.:"
NOT, AND, OR, EQUAL, FORALL, EXISTS, LESS, GREATER, STAR = b"~&|=!?<>*"

MINUS, HASH = b"-#"
_BACK_QUOTE = ord("`")
_SLASH, _PERCENT, _QUOTE, _DOUBLE_QUOTE, _BACKSLASH, _DOLLAR, _PLUS, _MINUS = b"/%'\"\\$+-"
_LOWER, _UPPER, _DIGIT, _UNDERSCORE, _SPACE = range(1, 6)
_CLASS = np.zeros(256, np.int8)
_CLASS[ord("a") : ord("z") + 1] = _LOWER
_CLASS[ord("A") : ord("Z") + 1] = _UPPER
_CLASS[ord("0") : ord("9") + 1] = _DIGIT
_CLASS[ord("_")] = _UNDERSCORE
_CLASS[list(b" \t\r\n\f\v\x1a")] = _SPACE
_PADDING = bytes(4)  # lets the kernel look ahead without bounds checks


@dataclass(frozen=True)
class Tokens:
    kinds: Ints  # ends with several ENDs
    words: Ints  # an index in `spellings`, for WORD to OBJECT
    offsets: Ints
    spellings: list[str]  # 'e' is spelt e: quotes stay only where they are needed

    def spelling(self, token: int) -> str:
        return self.spellings[int(self.words[token])]


def tokenize(data: bytes) -> Tokens:
    """Never fails: what is no token, such as an unclosed quote, is BAD."""
    size = len(data) + len(_PADDING)
    kinds = np.empty(size, np.int8)
    words, offsets, begins, ends = (np.empty(size, np.int32) for _ in range(4))
    padded = np.frombuffer(data + _PADDING, np.uint8)
    count, distinct = _scan(padded, len(data), kinds, words, offsets, begins, ends)
    stop = count + len(_PADDING)
    kinds[count:stop], offsets[count:stop] = END, offsets[count - 1] if count else 0
    spans = zip(begins[:distinct].tolist(), ends[:distinct].tolist(), strict=True)
    spellings = [data[begin:end].decode(errors="surrogateescape") for begin, end in spans]
    if b"`" in data:
        spellings = [f"'{word[1:]}'" if word[0] == "`" else word for word in spellings]
    return Tokens(kinds[:stop], words[:stop], offsets[:stop], spellings)


@kernel
def _skip(data: Bytes, at: int, first: int, last: int) -> int:
    while first <= _CLASS[data[at]] <= last:
        at += 1
    return at


@kernel
def _token(data: Bytes, size: int, at: int) -> tuple[int, int]:
    """The kind and end of the token at `at`; END stands for a comment."""
    char, second, end = int64(data[at]), data[at + 1], at + 1
    if _CLASS[char] == _LOWER or _CLASS[char] == _UPPER:
        return WORD if _CLASS[char] == _LOWER else VARIABLE, _skip(data, at, _LOWER, _UNDERSCORE)
    if char == _BACK_QUOTE and _CLASS[second] == _UPPER:
        return WORD, _skip(data, end, _LOWER, _UNDERSCORE)
    if char == _DOLLAR:
        return DOLLAR, _skip(data, end + (second == _DOLLAR), _LOWER, _UNDERSCORE)
    if _CLASS[char] == _DIGIT or (char in (_PLUS, _MINUS) and _CLASS[second] == _DIGIT):
        end = _skip(data, end, _DIGIT, _DIGIT)
        if data[end] == _SLASH and _CLASS[data[end + 1]] == _DIGIT:
            return NUMBER, _skip(data, end + 1, _DIGIT, _DIGIT)
        if data[end] == DOT and _CLASS[data[end + 1]] == _DIGIT:
            end = _skip(data, end + 1, _DIGIT, _DIGIT)
        digits = end + 1 + (data[end + 1] == _PLUS or data[end + 1] == _MINUS)
        if data[end] | 32 == 101 and _CLASS[data[digits]] == _DIGIT:  # an exponent: e or E
            end = _skip(data, digits, _DIGIT, _DIGIT)
        return NUMBER, end
    if char in (_QUOTE, _DOUBLE_QUOTE):
        while data[end] != char and data[end] >= 32:
            if data[end] == _BACKSLASH:
                end += 1
                if data[end] != char and data[end] != _BACKSLASH:
                    return BAD, end
            end += 1
        if data[end] != char or (char == _QUOTE and end == at + 1):
            return BAD, end
        return WORD if char == _QUOTE else OBJECT, end + 1
    starts_line = at == 0 or data[at - 1] == 10 or data[at - 1] == 13
    if char == _PERCENT or (char == HASH and starts_line):  # E before 3.3 has comments with #
        while end < size and data[end] != 10 and data[end] != 13:
            end += 1
        return END, end
    if char == _SLASH and second == STAR:
        for end in range(at + 2, size):
            if data[end] == STAR and data[end + 1] == _SLASH:
                return END, end + 2
        return BAD, size
    if char == LESS and second == EQUAL:
        return (IFF, at + 3) if data[at + 2] == GREATER else (IMPLIED, at + 2)
    if char == LESS and second == NOT and data[at + 2] == GREATER:
        return XOR, at + 3
    if char == EQUAL and second == GREATER:
        return IMPLIES, at + 2
    if char == NOT and (second == OR or second == AND):  # noqa: SIM109
        return NOR if second == OR else NAND, at + 2
    if char == FORALL and (second == EQUAL or second == GREATER):  # noqa: SIM109
        return UNEQUAL if second == EQUAL else TYPE_BINDER, at + 2
    return char if 32 < char < 127 else BAD, end


@kernel
def _slot(data: Bytes, table: Ints, begins: Ints, ends: Ints, begin: int, end: int) -> int:
    """Where the word `data[begin:end]` is, or belongs, in an open-addressing table."""
    slot = 0
    for at in range(begin, end):
        slot = (slot ^ int64(data[at])) * 0x2545F4914F6CDD1D
    slot >>= 32
    while True:
        slot = (slot + 1) & (len(table) - 1)
        word = table[slot] - 1
        if word < 0:
            return slot
        if ends[word] - begins[word] == end - begin:
            at = 0
            while begin + at < end and data[begin + at] == data[begins[word] + at]:
                at += 1
            if begin + at == end:
                return slot


@kernel
def _scan(
    data: Bytes, size: int, kinds: Ints, words: Ints, offsets: Ints, begins: Ints, ends: Ints
) -> tuple[int, int]:
    """Fill the token arrays and the spans of distinct words; return both counts. O(size)."""
    table = np.zeros(1024, np.int32)  # word number + 1
    at, count, distinct = int64(0), int64(0), int64(0)
    while at < size:
        if _CLASS[data[at]] == _SPACE:
            at += 1
            continue
        kind, after = _token(data, size, at)
        if WORD <= kind <= OBJECT:
            begin, end = at, after
            quoted = data[at] == _QUOTE and _CLASS[data[at + 1]] == _LOWER
            if quoted and _skip(data, at + 1, _LOWER, _UNDERSCORE) == after - 1:
                begin, end = at + 1, after - 1
            slot = _slot(data, table, begins, ends, begin, end)
            if table[slot] == 0:
                begins[distinct], ends[distinct] = begin, end
                distinct += 1
                table[slot] = distinct
            words[count] = table[slot] - 1
            if 2 * distinct > len(table):
                table = np.zeros(4 * len(table), np.int32)
                for word in range(distinct):
                    begin, end = int64(begins[word]), int64(ends[word])
                    table[_slot(data, table, begins, ends, begin, end)] = word + 1
        if kind != END:
            kinds[count], offsets[count] = kind, at
            count += 1
        at = after
    return count, distinct
