"""The grammar of FOF, CNF and TF0 formulas, as a pushdown automaton over tokens."""

import numpy as np

from premsel.formats.tptp import lexer as token
from premsel.jit import int64, kernel
from premsel.kb.rows import Ints
from premsel.limits import MAX_NESTING
from premsel.logic import forest as node

# What a word means where it matters to the grammar; 0 for any other.
KEYWORDS = (
    *("", "fof", "cnf", "tff", "tcf", "thf", "include", "type"),
    *("$true", "$false", "$distinct", "$i", "$o", "$tType", "$ite", "$let"),
    *("$iType", "$oType"),
)
FOF, CNF, TFF, TCF, THF, INCLUDE, TYPE = range(1, 8)
_TRUE, _FALSE, _DISTINCT, _INDIVIDUAL, _BOOLEAN, _SORT, _ITE = range(8, 15)
EXTENDED = -2  # in place of the root of a formula that is left to `dialects`

FAULTS = (
    "",
    "expected fof(...), cnf(...), tff(...), thf(...) or include(...), found {}",
    "expected a name and a role, as in fof(name, axiom, ...), found {}",
    "expected a formula, found {}",
    "expected a term, found {}",
    "expected a closing bracket, found {}",
    "expected variables, as in ![X, Y]:, found {}",
    "expected ). to end the formula, found {}",
    "the connective {} needs brackets to say what it joins",
    "the variable {} is not bound by a quantifier",
    f"nested deeper than the limit of {MAX_NESTING}",
    "{} needs a typed formula: write tff(...) or thf(...)",
)
(_UNIT, _HEADER, _FORMULA, _TERM, _CLOSE, _VARIABLES, _END) = range(1, 8)
(_MIXED, _FREE, _DEEP, _UNTYPED) = range(8, 12)

_WANT_FORMULA, _WANT_TERM, _GOT_TERM, _GOT_FORMULA = range(4)
_GROUP = -1  # a frame for brackets; other frames carry the kind of node that they will make
_KIND, _WORD, _ARITY, _SIZE, _LINK = range(5)
_BINARY = np.zeros(128, np.int64)
_BINARY[[token.AND, token.NAND]] = node.AND
_BINARY[[token.OR, token.NOR]] = node.OR
_BINARY[[token.IFF, token.XOR]] = node.IFF
_BINARY[[token.IMPLIES, token.IMPLIED]] = node.IMPLIES, node.IMPLIED


@kernel
def _put(nodes: Ints, at: int, kind: int, word: int, arity: int, first: int, link: int) -> int:
    nodes[_KIND, at], nodes[_WORD, at], nodes[_ARITY, at] = kind, word, arity
    nodes[_SIZE, at], nodes[_LINK, at] = at + 1 - first, link
    return at + 1


@kernel
def _closing(kinds: Ints, at: int) -> int:
    """The first token from `at` on that closes a bracket opened before, or the END or a BAD one."""
    depth = 0
    while kinds[at] > token.BAD:
        depth += kinds[at] == token.OPEN or kinds[at] == token.OPEN_LIST
        depth -= kinds[at] == token.CLOSE or kinds[at] == token.CLOSE_LIST
        if depth < 0:
            break
        at += 1
    return at


@kernel
def _next_field(kinds: Ints, at: int) -> int:
    """The first comma from `at` on that is outside brackets, or else the unit's end."""
    depth = 0
    while kinds[at] > token.BAD and (depth or kinds[at] != token.COMMA):
        depth += kinds[at] == token.OPEN or kinds[at] == token.OPEN_LIST
        depth -= kinds[at] == token.CLOSE or kinds[at] == token.CLOSE_LIST
        if depth < 0 or (kinds[at] == token.CLOSE and kinds[at + 1] == token.DOT):
            break
        at += 1
    return at


@kernel
def _formula(
    kinds: Ints,
    words: Ints,
    keywords: Ints,
    language: int,
    at: int,
    nodes: Ints,
    count: int,
    frames: Ints,
    scope: Ints,
    levels: Ints,
) -> tuple[int, int, int]:
    """Read one formula from token `at` into `nodes[:, count:]`; return (fault, token, count).

    A frame is an unfinished node: kind, its token, children so far, first node. `levels[word]` is
    the depth at which a variable is bound (0: it is not); `scope` holds what each binder hides.
    """
    begin, bound, top, state = count, 0, 0, _WANT_FORMULA
    frames[0, 0], frames[0, 1], frames[0, 2], frames[0, 3] = _GROUP, 0, 0, count
    none, leaf = int64(-1), int64(0)  # plain integers, so that `_put` compiles once
    if language == CNF or (language == TCF and kinds[at] != token.FORALL):  # it is to be closed
        depth = 0
        for ahead in range(at, _closing(kinds, at)):
            kind, word = int64(kinds[ahead]), int64(words[ahead])
            depth += (kind == token.OPEN) - (kind == token.CLOSE)
            if kind == token.COMMA and depth == 0:
                break
            if kind == token.VARIABLE and levels[word] == 0:
                if bound >= MAX_NESTING:
                    return _DEEP, ahead, count
                scope[bound, 0], scope[bound, 1] = word, 0
                bound += 1
                levels[word] = bound
                count = _put(nodes, count, leaf + node.BINDER, word, leaf, count, none)
        frames[0, 3] = count
    while True:
        if top >= MAX_NESTING:
            return _DEEP, at, count
        kind, word, first = int64(kinds[at]), int64(words[at]), count
        frame, opener, children = frames[top, 0], frames[top, 1], frames[top, 2]
        opened, seen = node.VARIABLE, 0  # the frame to open, if any, and its children so far
        if state == _WANT_FORMULA:
            if kind == token.OPEN:
                opened = _GROUP
            elif kind == token.NOT:
                opened = node.NOT
            elif kind in (token.FORALL, token.EXISTS):
                opened = node.FORALL if kind == token.FORALL else node.EXISTS
                at += 1
                while kinds[at] == (token.COMMA if seen else token.OPEN_LIST):
                    if kinds[at + 1] != token.VARIABLE:
                        return _VARIABLES, at + 1, count
                    if bound >= MAX_NESTING:
                        return _DEEP, at, count
                    word, sort = int64(words[at + 1]), none
                    at += 2
                    if kinds[at] == token.COLON:
                        if language < TFF:
                            return _UNTYPED, at, count
                        if kinds[at + 1] != token.WORD and kinds[at + 1] != token.DOLLAR:
                            return _VARIABLES, at + 1, count
                        meaning = keywords[words[at + 1]]
                        if meaning >= _BOOLEAN:
                            return _VARIABLES, at + 1, count
                        sort = none if meaning == _INDIVIDUAL else int64(words[at + 1])
                        at += 2
                    scope[bound, 0], scope[bound, 1] = word, levels[word]
                    bound, seen = bound + 1, seen + 1
                    levels[word] = bound
                    count = _put(nodes, count, leaf + node.BINDER, word, leaf, count, sort)
                if not seen or kinds[at] != token.CLOSE_LIST or kinds[at + 1] != token.COLON:
                    return _VARIABLES, at + (kinds[at] == token.CLOSE_LIST), count
                at += 1
            elif token.WORD <= kind <= token.OBJECT:
                state = _WANT_TERM
                continue
            else:
                return _FORMULA, at, count
        elif state == _WANT_TERM:
            if not token.WORD <= kind <= token.OBJECT:
                return _TERM, at, count
            made, link = leaf + node.FUNCTION, none
            if kind == token.VARIABLE:
                if levels[word] == 0:
                    return _FREE, at, count
                made, link = node.VARIABLE, bound - levels[word]
            elif kind in (token.NUMBER, token.OBJECT):
                made = node.NUMBER if kind == token.NUMBER else node.OBJECT
            elif kind == token.DOLLAR:
                is_atom = _TRUE <= keywords[word] <= _DISTINCT
                is_inner = frame == node.FUNCTION or frame == node.EQUAL
                if keywords[word] >= _ITE or (is_atom and is_inner):
                    return _UNTYPED, at, count
                if language < TFF and not is_atom:
                    return _UNTYPED, at, count
            if made == node.FUNCTION and kinds[at + 1] == token.OPEN:
                opened = node.FUNCTION
                at += 1
            else:
                count, state = _put(nodes, count, made, word, leaf, count, link), _GOT_TERM
        elif state == _GOT_TERM:
            last = count - 1
            meaning = keywords[nodes[_WORD, last]]
            if frame == node.FUNCTION:
                frames[top, 2] += 1
                if kind == token.COMMA:
                    state = _WANT_TERM
                elif kind == token.CLOSE:
                    word = int64(words[opener - 1])
                    count = _put(nodes, count, frame, word, children + 1, frames[top, 3], none)
                    top -= 1
                else:
                    return _CLOSE, at, count
            elif frame == node.EQUAL:
                first = frames[top, 3]
                count = _put(nodes, count, frame, none, leaf + 2, first, none)
                if kinds[opener] == token.UNEQUAL:
                    count = _put(nodes, count, leaf + node.NOT, none, leaf + 1, first, none)
                top, state = top - 1, _GOT_FORMULA
                continue
            elif kind in (token.EQUAL, token.UNEQUAL):
                if _TRUE <= meaning <= _DISTINCT:
                    return _UNTYPED, at, count
                opened, first, state = node.EQUAL, count - nodes[_SIZE, last], _WANT_TERM
            else:
                is_constant = _TRUE <= meaning <= _FALSE
                if nodes[_KIND, last] != node.FUNCTION or (is_constant and nodes[_ARITY, last]):
                    return _FORMULA, at - 1, count
                nodes[_KIND, last] = node.TRUE + meaning - _TRUE if is_constant else node.PREDICATE
                state = _GOT_FORMULA
                continue
        elif frame != _GROUP:  # a negation or quantifier takes the next unit only
            count = _put(nodes, count, frame, none, children + 1, frames[top, 3], none)
            for _ in range(children):
                bound -= 1
                levels[scope[bound, 0]] = scope[bound, 1]
            top -= 1
            continue
        elif _BINARY[kind]:
            if children and (kind != kinds[opener] or kind not in (token.AND, token.OR)):
                return _MIXED, at, count
            frames[top, 1], frames[top, 2], state = at, children + 1, _WANT_FORMULA
        else:
            if children:
                joined, first = int64(kinds[opener]), frames[top, 3]
                count = _put(nodes, count, _BINARY[joined], none, children + 1, first, none)
                if token.XOR <= joined <= token.NAND:
                    count = _put(nodes, count, leaf + node.NOT, none, leaf + 1, first, none)
            if top == 0:
                break
            if kind != token.CLOSE:
                return _CLOSE, at, count
            top -= 1
        if opened != node.VARIABLE:
            top += 1
            frames[top, 0], frames[top, 1], frames[top, 2], frames[top, 3] = opened, at, seen, first
        at += 1
    if bound:
        count = _put(nodes, count, leaf + node.FORALL, none, bound + 1, begin, none)
        for variable in range(bound):
            levels[scope[variable, 0]] = 0
    return 0, at, count


@kernel
def parse_units(
    kinds: Ints, words: Ints, keywords: Ints, nodes: Ints, units: Ints, work: Ints, levels: Ints
) -> tuple[int, int, int, int]:
    """Read a file's units; return (fault, its token, nodes, units). O(tokens).

    A row of `units` is the unit's first token, its closing bracket, its formula's root, and that
    formula's span of tokens. The root is -1 for includes and type declarations, and EXTENDED for a
    typed formula that is not plain TF0. Their insides are left to the caller.
    """
    at, count, found = int64(0), int64(0), int64(0)
    while kinds[at] != token.END:
        start, root, first, last = at, -1, at, at
        language = int64(keywords[words[at]] if kinds[at] == token.WORD else 0)
        if not FOF <= language <= INCLUDE or kinds[at + 1] != token.OPEN:
            return _UNIT, at, count, found
        at += 2
        if language == INCLUDE:
            at = _closing(kinds, at)
        else:
            for expected in (token.WORD, token.COMMA, token.WORD):
                if kinds[at] != expected and (at > start + 2 or kinds[at] != token.NUMBER):
                    return _HEADER, at, count, found
                at += 1
            is_type = keywords[words[at - 1]] == TYPE
            at = _next_field(kinds, at) if kinds[at] == token.MINUS else at  # after a subrole
            if kinds[at] != token.COMMA:
                return _HEADER, at, count, found
            first, fault = at + 1, _UNTYPED
            if not is_type and language != THF:
                fault, at, filled = _formula(
                    kinds, words, keywords, language, first, nodes, count, work[0], work[1], levels
                )
                if not fault and kinds[at] != token.COMMA and kinds[at] != token.CLOSE:
                    fault = _END
                if fault == _DEEP or (fault and language < TFF):
                    return fault, at, count, found
                if fault:
                    levels[:] = 0
                else:
                    root, count = filled - 1, filled
            if fault:
                root, at = -1 if is_type else EXTENDED, _next_field(kinds, first)
            last = at
            at = _closing(kinds, at)
        if kinds[at] != token.CLOSE or kinds[at + 1] != token.DOT:
            return _END, at, count, found
        units[found, 0], units[found, 1], units[found, 2] = start, at, root
        units[found, 3], units[found, 4] = first, last
        at, found = at + 2, found + 1
    return 0, at, count, found
