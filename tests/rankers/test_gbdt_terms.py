"""The features that `gbdt` takes from the terms of statements."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from premsel.formats.tptp.parser import parse_statements
from premsel.logic import subterms as terms
from premsel.logic.subterms import subterms_of
from premsel.rankers.gbdt import matching, needs
from premsel.rankers.gbdt.history import TermCache
from premsel.rankers.gbdt.matching import Matching
from premsel.rankers.gbdt.needs import Need

EVEN = np.ones(matching.BUCKETS, np.float32)  # so a term weighs its number of symbols


def trees(variables):
    return st.recursive(
        st.sampled_from([*variables, ("a",)]),
        lambda inner: st.tuples(st.just("f"), inner) | st.tuples(st.just("g"), inner, inner),
        max_leaves=4,
    )


def text(tree):
    if isinstance(tree, str) or len(tree) == 1:
        return tree[0]
    return f"{tree[0]}({', '.join(map(text, tree[1:]))})"


def is_instance(pattern, term, bound):
    if isinstance(pattern, str):
        return bound.setdefault(pattern, term) == term
    pairs = zip(pattern[1:], term[1:], strict=False)
    return pattern[0] == term[0] and all(is_instance(*pair, bound) for pair in pairs)


def matches(premise, goal):
    pattern, target = terms_of([premise]).nodes, terms_of([goal]).nodes
    bound = np.zeros((terms.SLOTS, 2), np.int64)
    return matching.matches(pattern, len(pattern) - 1, target, len(target) - 1, bound, 1)


def features_of(kernel, goal, premises):
    """A column for each premise."""
    probs = np.array(list(premises.values()), np.float32)
    return kernel(terms_of(list(premises)), terms_of([goal]).nodes, EVEN, probs)


@given(trees("XY"), trees("XY"), trees("XZ"), trees("XZ"))
def test_matching_agrees_with_the_recursive_definition(first, second, third, fourth):
    pattern, term = ("p", first, second), ("p", third, fourth)
    found = matches(f"![X, Y]: {text(pattern)}", f"![X, Z]: {text(term)}")
    assert found == is_instance(pattern, term, {})


@pytest.mark.parametrize(
    ("premise", "goal", "expected"),
    [
        ("p(f(a), b)", "?[X]: p(X, b)", True),
        ("p(f(a), b)", "~ ![X]: p(X, b)", True),
        ("p(f(a), b)", "![X]: p(X, b)", False),
        ("?[X]: p(X)", "p(a)", False),
        ("?[X]: p(X)", "![Y]: p(Y)", True),
        ("![X]: ((?[X]: q(X)) | p(X))", "p(a)", True),
        ("![X]: p(f(X))", "p(f(a, b))", False),
    ],
)
def test_quantifiers_and_arities_decide_what_matches(premise, goal, expected):
    assert matches(premise, goal) == expected


def test_the_most_specific_rewrite_rule_leads():
    rules = {
        "![X, Y]: rev(app(X, Y)) = app(rev(Y), rev(X))": 0.5,
        "![X]: rev(X) = flip(X)": 0.5,
        "![X]: rev(rev(X)) = X": 0.5,
    }
    out = features_of(matching.match_features, "p(rev(app(a, b)))", rules)
    assert out[Matching.HEAVIEST_REWRITE].tolist() == [2, 1, 0]
    assert out[Matching.MATCHED_REWRITE] == pytest.approx([2 / 5, 1 / 2, 0])
    assert out[Matching.UNMATCHED_REWRITE].tolist() == [1, 1, 1]
    assert out[Matching.RARE_FIT] == pytest.approx([1, 0, 0])
    assert out[Matching.FIT] == pytest.approx([2 / 3, 1 / 6, 1 / 6], abs=1e-5)
    assert out[Matching.CLAIM_LEAD, 0] == pytest.approx(1 / 0.3)


def test_an_atom_matches_by_its_sign():
    premises = {"![X]: (q(X) => p(f(X)))": 0.5, "![X]: (p(f(X)) => q(X))": 0.5}
    out = features_of(matching.match_features, "q(a) => p(f(a))", premises)
    agreeing = Matching.HEAVIEST_CLAIMED, Matching.HEAVIEST_ASSUMED
    opposing = Matching.CLAIMS_ASSUMED, Matching.ASSUMES_CLAIMED
    assert out[[*agreeing, *opposing]].T.tolist() == [[2, 1, 0, 0], [0, 0, 1, 2]]


def test_a_claim_scores_most_when_others_need_it_and_none_provides_it():
    premises = {
        "![X]: (finite(X) => small(X))": 0.9,
        "![X]: (empty(X) => finite(X))": 0.1,
        "![X]: (odd(X) => empty(half(X)))": 0.2,
    }
    out = features_of(needs.need_features, "empty(a) => small(a)", premises)
    saturated = np.array([1 / 1.3, 0.9 / 1.2, 0.1 / 0.4])
    assert out[Need.NEED] == pytest.approx([1, 0.9, 0.1])
    assert out[Need.UNMET_NEED] == pytest.approx(saturated / [0.3, 0.3, 1.3], abs=1e-5)
    assert out[Need.RARE_NEED] == pytest.approx(saturated * [1, 1, 0])
    assert out[Need.LEAST_PROVIDED_PREDICATE] == pytest.approx([0.1, 1.2, 0], abs=1e-6)
    assert out[Need.LEAST_PROVIDED_FUNCTION] == pytest.approx([needs.NONE, needs.NONE, 0], abs=1e-6)


def test_a_symbol_weighs_by_how_few_candidates_have_it():
    table = terms_of(["p(a, a)", "p(b, b)", "$true"])
    weights = matching.symbol_idfs(table)[table.nodes[:3, terms.HEAD] % matching.BUCKETS]
    assert weights == pytest.approx(np.log([4, 4, 2]))


def test_of_a_long_statement_only_whole_terms_at_its_end_are_kept():
    deep = "f(" * 5000 + "a" + ")" * 5000
    assert terms_of([f"p({deep}) & q(b)"]).nodes[:, terms.SIZE].tolist() == [1, 2]


def test_cached_tables_are_those_parsed_together():
    statements = ["![X]: p(X)", "$true", "q(a, f(b))"]
    cache = TermCache(statements)
    cache.of(np.array([2]))
    cached, whole = cache.of(np.arange(3)), terms_of(statements)
    assert [array.tolist() for array in cached] == [array.tolist() for array in whole]


def terms_of(statements):
    return subterms_of(parse_statements(statements))
