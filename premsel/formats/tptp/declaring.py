"""The declarations that closed formulas need, from their terms alone."""

from collections.abc import Iterator, Sequence

from premsel.formats.tptp.spelling import type_tree
from premsel.formats.tptp.trees import Tree, type_text
from premsel.logic import terms as t
from premsel.logic.lowering import CHOICE, CONDITIONAL, DESCRIPTION
from premsel.logic.signatures import joint_signature
from premsel.logic.terms import Symbol, Term, Type


def declarations_of(formulas: Sequence[Term], is_higher: bool) -> list[tuple[str, str]]:
    """Each word with its type, sorts first. In TFF, those of TPTP's default types are left out."""
    symbols = [
        s
        for s in joint_signature(formulas).symbols
        if s.name not in (CHOICE, CONDITIONAL, DESCRIPTION)
    ]
    types = [each.type for formula in formulas for each in t.subterms(formula)]
    types += [each for symbol in symbols for each in symbol.type_arguments]
    trees = {
        each.name: type_tree(t.function_type([t.SORT] * len(each.arguments), t.SORT), is_higher)
        for type_ in dict.fromkeys(types)
        for each in _parts(type_)
        if each.name[0] == "'" or each.name[0].islower()
    }
    for symbol in symbols:
        is_default = set(symbol.type.takes) <= {t.INDIVIDUAL} and symbol.type.gives in (
            t.INDIVIDUAL,
            t.BOOLEAN,
        )
        if is_higher or symbol.type_arguments or not is_default:
            trees[symbol.name] = _scheme(symbol, is_higher)
    return [(word, type_text(tree, is_higher)) for word, tree in trees.items()]


def _scheme(symbol: Symbol, is_higher: bool) -> Tree:
    if not symbol.scheme:
        return type_tree(symbol.type, is_higher)
    *variables, own = symbol.scheme.arguments
    bound = [Tree(":", (Tree(each.name), Tree(t.SORT.name))) for each in variables]
    return Tree("!>", (*bound, type_tree(own, is_higher)))


def _parts(type_: Type) -> Iterator[Type]:
    for each in type_.arguments:
        yield from _parts(each)
    yield type_
