"""Terms and types back to syntax trees, for printing what is beyond TF0."""

from collections.abc import Callable

from premsel.formats.tptp.checking import CONNECTIVES
from premsel.formats.tptp.trees import Tree
from premsel.logic import terms as t
from premsel.logic.lowering import CHOICE, CONDITIONAL, DESCRIPTION
from premsel.logic.terms import Binder, Symbol, SymbolKind, Term, Type

_WORDS = {head: word for word, head in CONNECTIVES.items()} | {t.EQUAL: "=", t.APPLY: "@"}
_WORDS |= {t.TRUE: "$true", t.FALSE: "$false", t.DISTINCT: "$distinct"}
_BINDERS = {t.FORALL: "!", t.EXISTS: "?", t.LAMBDA: "^"}


def needs_thf(term: Term) -> bool:
    """Whether it has a function as a term or in a type."""

    def has_arrow(type_: Type) -> bool:
        return type_.name == t.ARROW or any(map(has_arrow, type_.arguments))

    return term.is_extended and any(
        any(map(has_arrow, (each.type, *getattr(each.head, "type_arguments", ()))))
        for each in t.subterms(term)
    )


def tree_of(
    term: Term, is_higher: bool, spell: Callable[[Symbol], str] = lambda symbol: symbol.name
) -> Tree:
    head, parts = term.head, [tree_of(part, is_higher, spell) for part in term.parts]
    if is_higher and (shorter := _partial_application(term, parts)):
        return shorter
    if isinstance(head, Binder):
        typed = [Tree(":", (Tree(v.name), type_tree(v.type, is_higher))) for v in head.variables]
        return Tree(_BINDERS[head.quantifier], (*typed, *parts))
    if not isinstance(head, Symbol):
        if head is t.APPLY and parts[0].head == "@":
            parts[:1] = parts[0].parts
        return Tree(_WORDS[head], tuple(parts))
    if head.name == CONDITIONAL:
        return Tree(CONDITIONAL, tuple(parts))
    if head.name in (CHOICE, DESCRIPTION):  # as a binder, which TH0 has too
        variable = Tree(":", (Tree(name := _unused(term)), type_tree(term.type, is_higher)))
        return Tree(head.name[1:], (variable, Tree("@", (parts[0], Tree(name)))))
    types = [type_tree(each, is_higher) for each in head.type_arguments]
    word = head.name if head.kind is SymbolKind.VARIABLE else spell(head)
    return _application(word, [*types, *parts], is_higher)


def _partial_application(term: Term, parts: list[Tree]) -> Tree | None:
    """`f @ a` for a lambda that only passes its variable on, as in `^[X]: (f @ a @ X)`."""
    if not (isinstance(term.head, Binder) and term.head.quantifier is t.LAMBDA):
        return None
    body, last = parts[0], Tree(term.head.variables[0].name)
    if body.head != "@" or body.parts[-1] != last or body.parts[0].head[0] == "$":
        return None
    rest = Tree("@", body.parts[:-1]) if len(body.parts) > 2 else body.parts[0]
    return None if _mentions(rest, last) else rest


def _mentions(tree: Tree, word: Tree) -> bool:
    return tree == word or any(_mentions(part, word) for part in tree.parts)


def type_tree(type_: Type, is_higher: bool) -> Tree:
    parts = [type_tree(each, is_higher) for each in type_.arguments]
    if type_.name not in (">", t.ARROW):
        return _application(type_.name, parts, is_higher)
    if parts[-1].head == ">":
        parts[-1:] = parts[-1].parts
    is_product = len(parts) > 2 and not is_higher
    return Tree(">", (Tree("*", tuple(parts[:-1])), parts[-1]) if is_product else tuple(parts))


def _application(word: str, parts: list[Tree], is_higher: bool) -> Tree:
    return Tree("@", (Tree(word), *parts)) if parts and is_higher else Tree(word, tuple(parts))


def _unused(term: Term) -> str:
    return t.fresh_variables("Y", term, [term.type])[0].name
