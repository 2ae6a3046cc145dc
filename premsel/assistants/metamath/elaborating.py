"""From the logical steps that a search found to a compressed proof with its syntax steps."""

from collections import Counter
from collections.abc import Mapping
from itertools import chain

from premsel.assistants.metamath import store as s
from premsel.assistants.metamath.clauses import hypothesis, variables_of
from premsel.assistants.metamath.grammar import arguments
from premsel.assistants.metamath.proofs import ProofError, letters
from premsel.assistants.metamath.reader import Assertion, Hypothesis
from premsel.assistants.metamath.search import FoundStep
from premsel.assistants.metamath.theory import Theory

_MOST_STEPS = 5000


class _Unknown:
    def __init__(self, variable: Hypothesis) -> None:
        self.variable = variable  # of the rule that it comes from
        self.value: _Tree | None = None


# A label with a tree for each of its hypotheses. A formula is its own proof of syntax.
type _Tree = _Unknown | tuple[str, tuple[_Tree, ...]]


def compressed_proof(
    theory: Theory, theorem: int, root: int, steps: Mapping[int, FoundStep]
) -> str:
    try:
        return _Elaboration(theory, theorem, steps).compressed(root)
    except RecursionError:
        raise ProofError("is too deep") from None


class _Elaboration:
    def __init__(self, theory: Theory, theorem: int, steps: Mapping[int, FoundStep]) -> None:
        self._theory, self._position, self._steps = theory, theorem, steps
        self._theorem = own = theory.assertions[theorem]
        self._own = self._formulas(
            theorem, [(own.scope.floats[v].label, ()) for v in variables_of(own)]
        )
        self._closed, self._count = dict[int, tuple[_Tree, _Tree]](), 0
        self._taken = set(own.variables)

    def compressed(self, root: int) -> str:
        proof, formula = self._proof(root)
        _unify(formula, self._own[0])
        numbers: dict[tuple[str, tuple[int, ...]], int] = {}
        seen: dict[int, int] = {}

        def number(tree: _Tree) -> int:
            while isinstance(tree, _Unknown):
                tree.value = tree.value or self._unused(tree.variable)
                tree = tree.value
            if id(tree) not in seen:
                key = tree[0], tuple(map(number, tree[1]))
                seen[id(tree)] = numbers.setdefault(key, len(numbers))
            return seen[id(tree)]

        return _compressed(self._theorem, number(proof), list(numbers))

    def _proof(self, answer: int) -> tuple[_Tree, _Tree]:
        """With its formula. One with variables is made anew each time, as they may differ."""
        rule, children, is_closed = self._steps[answer]
        if answer in self._closed:
            return self._closed[answer]
        if rule >= self._position:
            place = rule - self._position
            return (self._theorem.scope.essentials[place].label, ()), self._own[1 + place]
        self._count += 1
        if self._count > _MOST_STEPS:
            raise ProofError("is too long")
        assertion = self._theory.assertions[rule]
        values = {name: _Unknown(assertion.scope.floats[name]) for name in variables_of(assertion)}
        conclusion, *hypotheses = self._formulas(rule, list(values.values()))
        proofs = []
        for wanted, child in zip(hypotheses, children, strict=True):
            proof, formula = self._proof(child)
            _unify(wanted, formula)
            proofs.append(proof)
        parts = [
            proofs.pop(0) if h.is_essential else values[h.symbols[0]] for h in assertion.hypotheses
        ]
        found = (assertion.label, tuple(parts)), conclusion
        self._closed |= {answer: found} if is_closed else {}
        return found

    def _formulas(self, rule: int, values: list[_Tree]) -> list[_Tree]:
        """Its conclusion and its hypotheses, with these for its variables."""
        (store, clauses), axioms = self._theory.clauses, self._theory.grammar.axioms

        def tree(term: int) -> _Tree:
            if term < s.VARIABLES:
                return values[term]
            parts = []
            while store.rows[term, s.LEFT] >= 0:
                term, last = store.rows[term, : s.SIZE].tolist()
                parts.append(tree(last))
            axiom = axioms[term - s.SYNTAX]
            by_label = dict(zip((h.label for h in arguments(axiom)), reversed(parts), strict=True))
            return axiom.label, tuple([by_label[each.label] for each in axiom.hypotheses])

        places = range(len(self._theory.assertions[rule].scope.essentials))
        terms = (hypothesis(store.rows, clauses[rule], place) for place in places)
        return [tree(term) for term in (store.rows[clauses[rule], s.LEFT], *terms)]

    def _unused(self, like: Hypothesis) -> _Tree:
        """For what the proof leaves open. A variable that a `$d` already has is best."""
        scope = self._theorem.scope
        names = chain(chain(*scope.groups), like.symbols, scope.floats)
        fitting = [
            n for n in names if n in scope.floats and scope.floats[n].typecode == like.typecode
        ]
        if not fitting:
            raise ProofError(f"needs a variable of the typecode {like.typecode}")
        self._taken.add(name := next((n for n in fitting if n not in self._taken), fitting[0]))
        return scope.floats[name].label, ()


def _unify(first: _Tree, second: _Tree) -> None:
    """The search has found that they do."""
    while isinstance(first, _Unknown) and first.value:
        first = first.value
    while isinstance(second, _Unknown) and second.value:
        second = second.value
    if first is second:
        return
    if isinstance(first, _Unknown):
        first.value = second
    elif isinstance(second, _Unknown):
        second.value = first
    else:
        for both in zip(first[1], second[1], strict=True):
            _unify(*both)


def _compressed(theorem: Assertion, root: int, nodes: list[tuple[str, tuple[int, ...]]]) -> str:
    """A step that is used again is saved, and the commonest labels get the short numbers."""
    uses = Counter(chain(*(parts for _, parts in nodes)))
    written = list[str | int]()
    saved = dict[int, int]()

    def write(node: int) -> None:
        label, parts = nodes[node]
        if node in saved:
            written.append(saved[node])
            return
        for part in parts:
            write(part)
        written.append(label)
        if parts and uses[node] > 1:
            saved[node] = len(saved)
            written.append(-1)

    write(root)
    own = [each.label for each in theorem.hypotheses]
    counts = Counter(each for each in written if isinstance(each, str) and each not in own)
    listed = [label for label, _ in counts.most_common()]
    numbers = {label: at for at, label in enumerate([*own, *listed])}
    steps = (
        letters(numbers[each])
        if isinstance(each, str)
        else "Z"
        if each < 0
        else letters(len(numbers) + each)
        for each in written
    )
    return " ".join(["(", *listed, ")", "".join(steps)])
