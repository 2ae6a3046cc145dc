"""A syntax tree of any dialect in the first-order shape that a forest has.

Features and comparisons of versions read forests. To them, application is plain: `f @ a @ b` is
`f(a, b)`. All else that first-order logic lacks is a word with `$`, and a variable whose type is
more than a name has that type as a condition. An outline is never given to a prover.
"""

from premsel.formats.tptp.trees import BINDERS, CONNECTIVES, Tree
from premsel.logic import forest as node
from premsel.logic.forest import Row

_KINDS = dict(zip(CONNECTIVES, range(node.AND, node.IFF + 1), strict=True)) | {"~": node.NOT}
_TRUTHS = {"$true": node.TRUE, "$false": node.FALSE}


def outline_of(tree: Tree) -> list[Row]:
    """The nodes in postfix order. A binder's link is the name of its sort, or -1."""
    outline = _Outline()
    outline.formula(tree)
    return outline.rows


class _Outline:
    def __init__(self) -> None:
        self.rows: list[Row] = []
        self._scope: list[str] = []

    def formula(self, tree: Tree) -> None:
        (head, parts), first = tree, len(self.rows)
        if parts and head in _KINDS:
            for part in parts:
                self.formula(part)
            self._close(_KINDS[head], None, len(parts), first)
        elif parts and head in ("!", "?"):
            self._quantified(node.FORALL if head == "!" else node.EXISTS, parts[:-1], parts[-1])
        elif head in _TRUTHS and not parts:
            self._close(_TRUTHS[head], head, 0, first)
        else:
            self.term(tree)
            kind, word, arity, size, link = self.rows[-1]
            if kind != node.FUNCTION:
                self._close(node.PREDICATE, "$holds", 1, first)
            elif head == "=":
                self.rows[-1] = node.EQUAL, None, arity, size, link
            else:
                self.rows[-1] = node.PREDICATE, word, arity, size, link

    def term(self, tree: Tree) -> None:
        (head, parts), first = tree, len(self.rows)
        if head == "@" and not parts[0].parts:
            head, parts = parts[0].head, parts[1:]
        if head in BINDERS and parts:
            body = Tree(head, parts[1:]) if len(parts) > 2 else parts[1]
            self._quantified(node.FORALL, parts[:1], Tree("$body", (parts[0].parts[0], body)))
            self._close(node.FUNCTION, f"${head}", 1, first)
        elif head in self._scope and not parts:
            self.rows.append((node.VARIABLE, head, 0, 1, self._scope[::-1].index(head)))
        elif not parts and (head[0] == '"' or head.lstrip("+-")[:1].isdigit()):
            self._close(node.OBJECT if head[0] == '"' else node.NUMBER, head, 0, first)
        else:
            if head in self._scope:
                head, parts = "@", (Tree(head), *parts)
            for part in parts:
                self.term(part)
            is_word = head[0].isalpha() or head[0] in "$'"
            self._close(node.FUNCTION, head if is_word else f"${head}", len(parts), first)

    def _quantified(self, kind: int, variables: tuple[Tree, ...], body: Tree) -> None:
        first, conditions = len(self.rows), []
        for name, type_ in (each.parts for each in variables):
            is_plain = not type_.parts and type_.head not in self._scope
            link = type_.head if is_plain and type_.head != "$i" else -1
            self.rows.append((node.BINDER, name.head, 0, 1, link))
            self._scope.append(name.head)
            conditions += [] if is_plain else [Tree("$typed", (name, type_))]
        if conditions:
            assumed = Tree("&", tuple(conditions)) if len(conditions) > 1 else conditions[0]
            body = Tree("=>" if kind == node.FORALL else "&", (assumed, body))
        self.formula(body)
        del self._scope[-len(variables) :]
        self._close(kind, None, len(variables) + 1, first)

    def _close(self, kind: int, word: str | None, arity: int, first: int) -> None:
        self.rows.append((kind, word, arity, len(self.rows) + 1 - first, -1))
