"""The syntax trees of TF1, TFX, TH0 and TH1, and their one layout as text.

The layout of a first-order tree is the one that `printer` gives.
"""

from typing import NamedTuple

BINDERS = ("!", "?", "^", "@+", "@-", "!>")
CONNECTIVES = ("&", "|", "=>", "<=", "<=>")
LIST = "[]"
_HIGHER_ORDER = {"@", "^", "@+", "@-", "!!", "??", "@@+", "@@-", "@="}


class Tree(NamedTuple):
    """The head is a word, or an operator: a binder, a connective, `~ = @ > * : :=`, or LIST.

    A binder's parts are its variables and then its body. A connective that stands as a term is
    a word, such as `(&)`.
    """

    head: str
    parts: tuple[Tree, ...] = ()


def is_higher_order(tree: Tree, in_term: bool = True) -> bool:
    """Whether only THF can say it. The types of symbols may have one arrow in TFF too."""
    if tree.head in _HIGHER_ORDER or tree.head[0] == "(":
        return True
    if tree.head == "$let" and tree.parts:
        typings = tree.parts[0].parts if tree.parts[0].head == LIST else tree.parts[:1]
        types = [part for typing in typings for part in typing.parts[1:]]
        return any(is_higher_order(each, False) for each in types) or any(
            map(is_higher_order, tree.parts[1:])
        )
    if tree.head == ">" and in_term:
        return True
    return any(is_higher_order(part, in_term or tree.head != "!>") for part in tree.parts)


def text_of(tree: Tree, is_higher: bool) -> str:
    """It is safe to use as an operand of a connective."""
    head, parts = tree

    def inner(part: Tree) -> str:
        return text_of(part, is_higher)

    def operand(part: Tree) -> str:
        return f"({inner(part)})" if _needs_brackets(part, is_higher) else inner(part)

    if not parts:
        return head
    if head in BINDERS:
        variables = ", ".join([_variable(each, is_higher) for each in parts[:-1]])
        text = f"{head}[{variables}]: {inner(parts[-1])}"
        return f"({text})" if is_higher and head != "!>" else text
    if head == "=" or (head == "~" and parts[0].head == "="):
        text = (" = " if head == "=" else " != ").join(
            map(operand, (tree if head == "=" else parts[0]).parts)
        )
        return f"({text})" if is_higher else text
    if head == "~":
        text = f"~({inner(parts[0])})" if parts[0].head == "~" else f"~{inner(parts[0])}"
        return f"(~ {inner(parts[0])})" if is_higher else text
    if head == ":":
        return f"{inner(parts[0])}: {type_text(parts[1], is_higher)}"
    if head == ":=":
        return f"{inner(parts[0])} := {inner(parts[1])}"
    if head == LIST:
        return f"[{', '.join(map(inner, parts))}]"
    if head in (*CONNECTIVES, "@", ">", "*"):
        return f"({f' {head} '.join([inner(part) for part in parts])})"
    return f"{head}({', '.join([inner(part) for part in parts])})"


def type_text(tree: Tree, is_higher: bool) -> str:
    """Without brackets around it all."""
    text = text_of(tree, is_higher)
    return text[1:-1] if tree.head == ">" else text


def _variable(tree: Tree, is_higher: bool) -> str:
    name, type_ = tree.parts or (tree, Tree("$i"))
    return (
        name.head
        if type_.head == "$i" and not is_higher
        else f"{name.head}: {text_of(type_, is_higher)}"
    )


def _needs_brackets(side: Tree, is_higher: bool) -> bool:
    return not is_higher and bool(side.parts) and side.head in ("=", "~", *BINDERS)
