"""Fraenkel terms and choice terms, which bind variables, as new functors with an axiom each.

A functor's arguments are the term's free variables, and those that their types mention. Terms
that differ only in the names of their variables share a functor, in the whole library.
"""

from collections import ChainMap, Counter
from collections.abc import Callable, MutableMapping, Sequence

from premsel.assistants.mizar.connectives import Typed, for_all, variable_at
from premsel.assistants.mizar.constructors import ordinary
from premsel.logic import terms as t
from premsel.logic.encodings import Named
from premsel.logic.substitution import substituted
from premsel.logic.terms import Binder, Symbol, SymbolKind, Term, joined, quantified

MEMBER = ordinary("r2_hidden", 2, is_functor=False)


class Abstractions:
    def __init__(self) -> None:
        self.article = ""  # the one that new functors are named after
        self.axioms: dict[str, Named] = {}  # by the name of the functor
        self._known: MutableMapping[tuple[str, Term], Symbol] = {}
        self._counts: Counter[tuple[str, int, str]] = Counter()

    def private(self) -> Abstractions:
        """For terms in proofs. It has the functors known so far, and its new ones are unknown to
        this one, so that exported formulas are the same whether or not proofs are read."""
        private = Abstractions()
        private.article, private.axioms = f"{self.article}_own", self.axioms
        private._known = ChainMap({}, self._known)
        return private

    def fraenkel(self, scope: Sequence[Typed], member: Term, is_member: Term) -> Term:
        def axiom(term: Term) -> Term:
            members = Term(t.IFF, (Term(MEMBER, (member, term)), is_member))
            return quantified(t.FORALL, [member], members)

        return self._functor("a", "fraenkel", scope, Typed(member, (is_member,)), axiom)

    def choice(self, scope: Sequence[Typed], chosen: Typed) -> Term:
        """`the T`, of which only its type is known."""

        def axiom(term: Term) -> Term:
            return substituted(joined(t.AND, chosen.guards), {chosen.variable: term})

        return self._functor("o", "dt", scope, chosen, axiom)

    def _functor(
        self,
        letter: str,
        prefix: str,
        scope: Sequence[Typed],
        described: Typed,
        axiom: Callable[[Term], Term],
    ) -> Term:
        description = for_all([described], Term(t.FALSE, ()))
        parameters = needed(scope, [description])
        arguments = tuple(each.variable for each in parameters)
        key = letter, renumbered(for_all(parameters, description))
        if key not in self._known:
            kind = letter, len(arguments), self.article
            name = f"{letter}_{len(arguments)}_{self._counts[kind]}_{self.article}"
            self._counts[kind] += 1
            self._known[key] = symbol = ordinary(name, len(arguments), is_functor=True)
            formula = renumbered(for_all(parameters, axiom(Term(symbol, arguments))))
            self.axioms[name] = Named(f"{prefix}_{name}", formula)
        return Term(self._known[key], arguments)


def needed(scope: Sequence[Typed], terms: Sequence[Term]) -> list[Typed]:
    """The variables that these terms mention, and those that their types do, in order."""
    free, found = set[Term]().union(*(term.free_variables for term in terms)), []
    for each in reversed(scope):
        if each.variable in free:
            found.append(each)
            free.update(*(guard.free_variables for guard in each.guards))
    return found[::-1]


def renumbered(term: Term, names: dict[Term, Term] | None = None, level: int = 0) -> Term:
    """With each bound variable named by how many are in scope there."""
    names, head = names or {}, term.head
    if not term.parts or not (term.contains(SymbolKind.VARIABLE) or type(head) is Binder):
        return names.get(term, term)
    if type(head) is Binder:
        new = [variable_at(at) for at in range(level, level + len(head.variables))]
        inner = names | dict(zip(head.variables, new, strict=True))
        return quantified(head.quantifier, new, renumbered(term.parts[0], inner, level + len(new)))
    return Term(head, tuple([renumbered(part, names, level) for part in term.parts]))
