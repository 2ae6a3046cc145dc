"""Trees to TPTP text, in the one layout that is stored, shown and sent to provers."""

import numpy as np

from premsel.jit import kernel
from premsel.kb.rows import Bytes, Ints, offsets
from premsel.logic import forest as node
from premsel.logic.forest import Forest

# The printer's own words, which stand before the forest's spellings.
_MARKS = ("(", ")", ", ", " = ", " != ", "~", "~(", "![", "?[", "]: ", ": ", "\n")
_MARKS_AND_CONNECTIVES = (*_MARKS, " & ", " | ", " => ", " <= ", " <=> ")
_OPEN, _CLOSE, _COMMA, _EQUAL, _UNEQUAL, _NOT, _NOT_OPEN, _FORALL, _EXISTS = range(9)
_BODY, _SORT, _NEWLINE, _AND = range(9, 13)
_WORDS = len(_MARKS_AND_CONNECTIVES)


def print_nodes(forest: Forest, nodes: Ints, limit: int = 1 << 40) -> list[str]:
    """The text of each subtree. A text ends at the first word that takes it past `limit` bytes."""
    words = [word.encode() for word in (*_MARKS_AND_CONNECTIVES, *forest.spellings)]
    starts = offsets([len(word) for word in words])
    sizes = forest.sizes[nodes].astype(np.int64)
    work = np.empty(4 * int(sizes.max(initial=0)) + 4, np.int64)
    out = np.empty(int(sizes.sum().clip(max=1 << 24)) * 8 + 64, np.uint8)
    letters = np.frombuffer(b"".join(words), np.uint8)
    texts: list[str] = []
    while len(texts) < len(nodes):
        left = nodes[len(texts) :].astype(np.int64)
        done, size = _print(forest.arrays, letters, starts, left, limit, work, out)
        texts += out[:size].tobytes().decode().split("\n")[:-1]
        if not done:
            out = np.empty(2 * len(out), np.uint8)
    return texts


@kernel
def _print(
    forest: node.Arrays,
    letters: Bytes,
    starts: Ints,
    nodes: Ints,
    limit: int,
    work: Ints,
    out: Bytes,
) -> tuple[int, int]:
    """Write a line for each node while `out` has room; return the lines and bytes written.

    `work` is a stack of what is still to write: nodes, and words as `~word`. O(output).
    """
    kinds, words, arities, sizes, links = forest[:5]
    size = 0
    for line in range(len(nodes)):
        begin, top = size, 2
        work[0], work[1] = ~_NEWLINE, nodes[line]
        while top:
            if size - begin > limit:
                top = 1
            top -= 1
            at = work[top]
            if at < 0:
                if size + starts[~at + 1] - starts[~at] > len(out):
                    return line, begin
                for letter in range(starts[~at], starts[~at + 1]):
                    out[size] = letters[letter]
                    size += 1
                continue
            kind = kinds[at]
            before, between, after = -1, -1, -1
            if kind == node.NOT and kinds[at - 1] == node.EQUAL:
                at, between = at - 1, _UNEQUAL
            elif kind == node.NOT:
                before, after = (_NOT_OPEN, _CLOSE) if kinds[at - 1] == node.NOT else (_NOT, -1)
            elif kind == node.EQUAL:
                between = _EQUAL
            elif node.AND <= kind <= node.IFF:
                before, between, after = _OPEN, _AND + kind - node.AND, _CLOSE
            elif node.FORALL <= kind <= node.EXISTS:
                before, between = _FORALL + kind - node.FORALL, _BODY
            elif kind == node.BINDER and links[at] >= 0:
                before, after = _SORT, _WORDS + links[at]
            elif arities[at]:
                before, between, after = _OPEN, _COMMA, _CLOSE
            if after >= 0:
                work[top], top = ~after, top + 1
            child = at - 1
            for left in range(arities[at] - 1, -1, -1):
                work[top], top = child, top + 1
                child -= sizes[child]
                if left:
                    work[top], top = ~between, top + 1
                    between = _COMMA if between == _BODY else between
            if before >= 0:
                work[top], top = ~before, top + 1
            if words[at] >= 0:
                work[top], top = ~(_WORDS + words[at]), top + 1
    return len(nodes), size
