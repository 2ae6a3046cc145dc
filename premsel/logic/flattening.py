"""Between the two views of formulas: terms, and the flat arrays of a forest."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction

import numpy as np

from premsel.kb.errors import PremselError
from premsel.logic import arithmetic
from premsel.logic import forest as node
from premsel.logic import terms as t
from premsel.logic.forest import Forest
from premsel.logic.terms import Binder, Connective, Symbol, SymbolKind, Term, Type

# The kinds of node are named as the connectives are. `$distinct` is a predicate there.
_CONNECTIVES = {getattr(node, head.name): head for head in Connective if head < t.DISTINCT}
_NODES = {head: kind for kind, head in _CONNECTIVES.items()} | {t.DISTINCT: node.PREDICATE}
_WORDS = {t.TRUE: "$true", t.FALSE: "$false", t.DISTINCT: "$distinct"}


def declared_sort(name: str, types: Mapping[str, Type]) -> Type:
    found = t.sort(name)
    if found not in (t.INDIVIDUAL, t.BOOLEAN, *arithmetic.NUMERIC) and types.get(name) != t.SORT:
        raise PremselError(f"the sort {name} is not declared")
    return found


def term_reader(forest: Forest, types: Mapping[str, Type]) -> Callable[[int, bool], Term]:
    """For a formula's index, and whether its numerals are numbers. It checks the types of TF0."""
    words, symbols = forest.spellings, dict[tuple[int, int, int], Symbol]()

    def read(index: int, has_numbers: bool) -> Term:
        finished: list[Term] = []  # the subterms that wait for their parent
        scope: list[Term] = []
        for kind, word, arity, link in forest.nodes(index):
            if kind == node.VARIABLE:
                finished.append(scope[-1 - link])
                continue
            if kind == node.BINDER:
                type_ = t.INDIVIDUAL if link < 0 else declared_sort(words[link], types)
                scope.append(t.variable(words[word], type_))
                finished.append(scope[-1])
                continue
            parts = tuple(finished[len(finished) - arity :])
            del finished[len(finished) - arity :]
            head: Symbol | Connective | Binder
            if kind in _CONNECTIVES:
                head = _CONNECTIVES[kind]
            elif kind in (node.FORALL, node.EXISTS):
                # Of two variables of one name, the later hides the earlier.
                variables = {each.name: each for each in parts[:-1]}.values()
                quantifier = t.FORALL if kind == node.FORALL else t.EXISTS
                head, parts = Binder(quantifier, tuple(variables), (), None), parts[-1:]
                del scope[1 - arity :]
            elif kind == node.NUMBER and has_numbers:
                head = arithmetic.number(words[word])
            elif words[word] == _WORDS[t.DISTINCT]:
                head, parts = (t.DISTINCT, parts) if arity > 1 else (t.TRUE, ())
            elif words[word][0] == "$":
                head = _in_place(arithmetic.operation(words[word], [p.type for p in parts]), kind)
            elif (key := (word, kind, arity)) in symbols:
                head = symbols[key]
            else:
                head = symbols[key] = _in_place(_symbol(words[word], kind, arity, types), kind)
            finished.append(Term(head, parts))
        return finished[0]

    return read


def _symbol(word: str, kind: int, arity: int, types: Mapping[str, Type]) -> Symbol:
    """Untyped TPTP lets one word serve with several arities. Each use is a symbol of its own."""
    if kind in (node.NUMBER, node.OBJECT):
        name = str(Fraction(word)) if kind == node.NUMBER else word  # equal values are one object
        return Symbol(name, types.get(word, t.INDIVIDUAL), SymbolKind.OBJECT)
    result = t.BOOLEAN if kind == node.PREDICATE else t.INDIVIDUAL
    type_ = types.get(word) or t.function_type([t.INDIVIDUAL] * arity, result)
    if type_.gives is t.SORT:
        raise PremselError(f"the sort {word} stands where a term or formula must")
    if type_.name == "!>":
        raise PremselError(f"{word} is polymorphic")
    return Symbol(word, type_, SymbolKind.ORDINARY)


def _in_place(symbol: Symbol, kind: int) -> Symbol:
    if (symbol.type.gives is t.BOOLEAN) != (kind == node.PREDICATE):
        gives = symbol.type.gives.name
        raise PremselError(f"{symbol.name} gives {gives}, which cannot stand where it does")
    return symbol


def forest_of(
    formulas: Sequence[Term], spell: Callable[[Symbol], str] = lambda symbol: symbol.name
) -> Forest:
    """The flat view of closed formulas, for features and for printing."""
    words: dict[str, int] = {}
    rows: list[tuple[int, int, int, int, int]] = []  # kind, word, arity, size, link
    levels: dict[Term, list[int]] = {}  # by variable: how many were in scope at its open binders
    bound, roots = 0, []

    def number(word: str | None) -> int:
        return -1 if word is None else words.setdefault(word, len(words))

    for formula in formulas:
        pending: list[tuple[Term, int | None]] = [(formula, None)]  # each with its first node
        while pending:
            term, first = pending.pop()
            head, arity, link = term.head, len(term.parts), -1
            variables = head.variables if type(head) is Binder else ()
            if first is None and arity:
                pending += [(term, len(rows)), *[(part, None) for part in term.parts[::-1]]]
                for each in variables:
                    type_ = None if each.type is t.INDIVIDUAL else each.type.name
                    rows.append((node.BINDER, number(each.name), 0, 1, number(type_)))
                    levels.setdefault(each, []).append(bound)
                    bound += 1
                continue
            if isinstance(head, Binder):
                kind, word = node.FORALL if head.quantifier is t.FORALL else node.EXISTS, None
                arity, bound = arity + len(variables), bound - len(variables)
                for each in variables:
                    levels[each].pop()
            elif isinstance(head, Connective):
                kind, word = _NODES[head], _WORDS.get(head)
            elif head.kind is SymbolKind.VARIABLE:
                kind, word, link = node.VARIABLE, head.name, bound - 1 - levels[term][-1]
            else:
                kind, word = _node_kind(head), spell(head)
            rows.append(
                (kind, number(word), arity, 1 if first is None else len(rows) + 1 - first, link)
            )
        roots.append(len(rows) - 1)
    kinds, spelt, arities, sizes, links = np.array(rows, np.int32).reshape(-1, 5).T.copy()
    return Forest(kinds, spelt, arities, sizes, links, np.array(roots, np.int64), list(words))


def _node_kind(symbol: Symbol) -> int:
    if symbol.kind in (SymbolKind.OBJECT, SymbolKind.NUMBER):
        return node.OBJECT if symbol.name[0] == '"' else node.NUMBER
    return node.PREDICATE if symbol.type.gives is t.BOOLEAN else node.FUNCTION
