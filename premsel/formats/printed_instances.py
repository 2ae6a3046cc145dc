"""Reading the instances that provers print: Z3 in a proof, cvc5 as a list, and E as answers."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from premsel.logic.certificates import anything
from premsel.logic.instances import ClauseInstance, PlainProblem
from premsel.logic.terms import SHALLOW, Term, Type

_TOKEN = re.compile(r"[()]|[^\s(),]+")
_ABBREVIATION = re.compile(r"\(let \(\(([?$]x\d+) ")  # Z3 gives each name one meaning in a proof
_INSTANCE = re.compile(r"\((?=\(_ quant-inst |instantiations )")
_ANSWER = re.compile(r"\[(x\d+,[^\]]*)\]")

Tree = Any  # a word, or a tuple of trees


def read_instances(output: str, plain: PlainProblem) -> list[ClauseInstance]:
    """Raises ValueError if the output has another shape. Unknown terms become `anything`."""
    places = {found[1]: found.end() for found in _ABBREVIATION.finditer(output)}

    @cache
    def meaning(word: str) -> Tree:
        return _tree_at(output, places[word]) if word in places else word

    def opened(tree: Tree) -> Tree:
        return meaning(tree) if isinstance(tree, str) else tree

    @cache
    def term(tree: Tree, sort: Type, depth: int) -> Term:
        if depth > SHALLOW:
            raise ValueError("an instance is too deep")
        name, *parts = [tree] if isinstance(tree := opened(tree), str) else tree
        if not (symbol := isinstance(name, str) and plain.symbols.get(name.rpartition(".")[2])):
            return anything(sort)
        typed = zip(parts, symbol.type.takes, strict=True)
        return Term(symbol, tuple([term(*each, depth + 1) for each in typed]))

    def from_solvers() -> Iterator[tuple[list[str], Tree]]:
        for start in _INSTANCE.finditer(output):
            first, formula, *rows = _tree_at(output, start.start())
            if first != "instantiations":  # ((_ quant-inst VALUES) (or (not FORALL) INSTANCE))
                formula, rows = opened(opened(opened(formula)[1])[1]), [first[2:]]
            yield from (([name.removeprefix("?") for name, _ in formula[1]], row) for row in rows)

    found = []
    try:
        for names, values in _answers(output) if plain.with_answers else from_solvers():
            own = [plain.variables[name] for name in names]
            given = {v: term(value, v.type, 1) for (_, v), value in zip(own, values, strict=True)}
            found.append(ClauseInstance(own[0][0], given))
    except LookupError, AttributeError:
        raise ValueError("an instance has an unknown form") from None
    return found


def _answers(output: str) -> Iterator[tuple[list[str], Tree]]:
    """`[x7, a, f(b)]` gives values for X7 and X8."""
    for answer in _ANSWER.findall(output):
        first, *values = _tree_at(re.sub(r"(\w+)\(", r"(\1 ", f"({answer})"), 0)
        yield [f"X{int(first[1:]) + at}" for at in range(len(values))], values


def _tree_at(text: str, start: int) -> Tree:
    """A proof can be long, and little of it is needed. So each part is read where it stands."""
    open_: list[list[Tree]] = [[]]
    for token in _TOKEN.finditer(text, start):
        if token[0] == "(":
            open_.append([])
            continue
        closed = tuple(open_.pop()) if token[0] == ")" else token[0]
        if len(open_) <= 1:
            return closed
        open_[-1].append(closed)
    raise ValueError("it ends too early")
