"""SMT-LIB's s-expressions as nested lists. Only for text that `translation` wrote."""

import re
from typing import Any

Tree = Any  # a word, or a list of trees

_MOST_DEPTH = 100  # which bounds the recursion of all that walks a tree
_TOKEN = re.compile(r"[()]|[^\s()]+")
VARIABLE = re.compile(r"\?\w+")


def read(text: str) -> Tree | None:
    """None if it is too deep."""
    open_: list[list[Tree]] = [[]]
    for token in _TOKEN.findall(text):
        if token == "(":
            open_.append([])
            if len(open_) > _MOST_DEPTH:
                return None
        else:
            finished = open_.pop() if token == ")" else token
            open_[-1].append(finished)
    return open_[0][0]


def written(tree: Tree) -> str:
    return tree if isinstance(tree, str) else f"({' '.join(map(written, tree))})"
