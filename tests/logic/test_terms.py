"""Terms, their flat view, and transformations that must keep the meaning in every small model."""

import gc
import weakref
from itertools import combinations_with_replacement, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from premsel import PremselError
from premsel.formats.tptp.parser import Formula, parse_statements
from premsel.formats.tptp.printer import print_nodes
from premsel.formats.tptp.statements import read_terms, read_types, statement_of
from premsel.logic import terms as t
from premsel.logic.clauses import clausified, negation_normal_form, skolemised
from premsel.logic.encodings import without_distinct
from premsel.logic.flattening import forest_of
from premsel.logic.signatures import signature_of
from premsel.rankers.features import extract
from tests.formats.formulas import formulas
from tests.logic.test_growth import ENCODINGS
from tests.logic.test_steering import problem

TRUTH = {
    t.TRUE: lambda: True,
    t.FALSE: lambda: False,
    t.NOT: lambda a: not a,
    t.AND: lambda *parts: all(parts),
    t.OR: lambda *parts: any(parts),
    t.IMPLIES: lambda a, b: b or not a,
    t.IMPLIED: lambda a, b: a or not b,
    t.IFF: lambda a, b: a == b,
    t.EQUAL: lambda a, b: a == b,
    t.DISTINCT: lambda *parts: len(set(parts)) == len(parts),
}


def term(text, **declarations):
    return read_terms([Formula("f", text, bool(declarations))], read_types(declarations))[0]


def value(formula, model, size, values=None):
    """`model(symbol, arguments)` gives a number below `size`."""
    head, values = formula.head, values or {}
    if isinstance(head, t.Binder):
        choices = product(range(size), repeat=len(head.variables))
        bound = (values | dict(zip(head.variables, choice, strict=True)) for choice in choices)
        found = (value(formula.parts[0], model, size, each) for each in bound)
        return all(found) if head.quantifier is t.FORALL else any(found)
    parts = tuple(value(part, model, size, values) for part in formula.parts)
    if not isinstance(head, t.Symbol):
        return TRUTH[head](*parts)
    if formula in values:
        return values[formula]
    return model(head, parts) % 2 == 1 if formula.type is t.BOOLEAN else model(head, parts)


def random_model(random, size):
    table = {}
    return lambda *key: table.setdefault(key, random.randrange(size))


def test_equal_terms_are_one_object_and_go_when_nothing_holds_them():
    first, second = term("p(f(unique, a)) & q(f(unique, a))").parts
    assert first.parts[0] is second.parts[0]
    assert first is term("p(f(unique, a))")
    reference = weakref.ref(first.parts[0])
    del first, second
    gc.collect()
    assert reference() is None


def test_a_term_cannot_be_changed_or_ill_typed():
    atom = term("p(a)")
    with pytest.raises(AttributeError):
        atom.parts = ()
    for head, parts in [(atom.head, (atom,)), (t.NOT, atom.parts), (t.EQUAL, (atom, *atom.parts))]:
        with pytest.raises(PremselError):
            t.Term(head, parts)


def test_one_name_with_two_sorts_is_two_variables():
    assert term("![X: s]: X = X", s="$tType") is not term("![X]: X = X")


@given(st.lists(formulas, min_size=1, max_size=3))
def test_the_flat_view_of_terms_is_the_one_that_the_parser_makes(texts):
    parsed, flat = parse_statements(texts), forest_of([term(text) for text in texts])
    assert print_nodes(flat, flat.roots) == print_nodes(parsed, parsed.roots)
    assert extract(flat).keys.tolist() == extract(parsed).keys.tolist()
    assert extract(flat).statement_keys.tolist() == extract(parsed).statement_keys.tolist()


@given(formulas, st.sampled_from([1, 16]), st.randoms(use_true_random=False))
def test_normal_forms_and_clauses_are_equivalent(text, most_clauses, random):
    formula = term(text)
    normal = negation_normal_form(formula, 10**6)
    forms = (formula, normal, clausified(normal, most_clauses, 10**6))
    for _ in range(5):
        model = random_model(random, 2)
        assert len({value(each, model, 2) for each in forms}) == 1


@given(formulas, st.randoms(use_true_random=False))
def test_a_skolem_form_holds_for_some_choice_of_its_functions_just_when_the_formula_does(
    text, random
):
    formula, model = term(text), random_model(random, 2)
    form = skolemised(negation_normal_form(formula, 10**6))
    new = [s for s in signature_of(form).symbols if s.kind is t.SymbolKind.INTRODUCED]
    cells = [(s, given) for s in new for given in product(range(2), repeat=len(s.type.takes))]
    if len(cells) <= 10:
        tables = (
            dict(zip(cells, row, strict=True)) for row in product(range(2), repeat=len(cells))
        )
        found = any(value(form, lambda *k, own=own: own.get(k, model(*k)), 2) for own in tables)
        assert found == value(formula, model, 2)


@pytest.mark.parametrize("count", [3, 17, 33])
def test_distinct_is_spelt_out_as_an_equivalent_formula(count):
    formula = without_distinct(term(f"$distinct({', '.join(f'c{n}' for n in range(count))})"))
    assert "$distinct" not in statement_of(formula)
    for first, second in list(combinations_with_replacement(range(count), 2))[:: count // 8 + 1]:
        values = {f"c{n}": n for n in range(count)} | {f"c{first}": second}
        assert value(formula, lambda s, _, v=values: v[s.name], count) == (first == second)


@pytest.mark.parametrize("opening", ["f(", "~(q & ", "![X]: (q(X) | "])
def test_every_prover_gets_a_problem_that_is_thousands_deep(opening):
    nested = f"{opening * 5000}a{')' * 5000}"
    deep = f"p({nested})" if opening == "f(" else nested
    for prover in ENCODINGS.values():
        text = problem(prover, deep, deep)
        if prover.name != "guided":  # it reads numbers, and the checker takes no such depth
            assert text.count("(") == text.count(")") > 10_000


@pytest.mark.parametrize(
    "text", ['?[X]: (p(X) => f(X) = "one")', "~(q <=> $distinct(a, b))", "![X]: ($true | p(X))"]
)
def test_a_term_contains_just_the_kinds_of_head_that_its_subterms_have(text):
    heads = [each.head for each in t.subterms(term(text))]
    kinds = {getattr(head, "kind", getattr(head, "quantifier", head)) for head in heads}
    every_kind = [*t.SymbolKind, *t.Connective, *t.Quantifier]
    assert len(set(every_kind)) == len(every_kind)
    assert set(filter(term(text).contains, every_kind)) == kinds
