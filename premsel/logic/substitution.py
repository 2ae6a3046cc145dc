"""Replacing subterms."""

from collections.abc import Callable, Mapping

from premsel.logic.terms import Term


def substituted(term: Term, values: Mapping[Term, Term]) -> Term:
    """A shallow term with values for its free variables.

    No binder in the term may bind one of these variables, or one that occurs in a value. That
    holds in negation normal form, where every binder has its own variables.
    """
    if not term.parts:
        return values.get(term, term)
    if not values:
        return term
    return Term(term.head, tuple([substituted(part, values) for part in term.parts]))


def rewritten(term: Term, rewrite: Callable[[Term], Term]) -> Term:
    """Apply `rewrite` to each distinct subterm, innermost first, at any depth."""
    done: dict[Term, Term] = {}
    pending = [term]
    while pending:
        last = pending[-1]
        if missing := [part for part in last.parts if part not in done]:
            pending += missing
        elif pending.pop() not in done:
            done[last] = rewrite(Term(last.head, tuple([done[part] for part in last.parts])))
    return done[term]
