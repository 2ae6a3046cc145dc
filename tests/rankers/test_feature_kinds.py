import numpy as np
import pytest

from premsel.formats.tptp.parser import parse_statements
from premsel.kb.snapshot import FEATURE_KINDS
from premsel.rankers.features import extract

STATEMENT = "! [A, B] : (set(A) => in(B, union(A, empty)))"


def features_of(kind, *statements):
    """For each statement, the text of each feature of one kind, by id."""
    features = extract(parse_statements(statements))
    rows = [row[features.kinds[row] == FEATURE_KINDS.index(kind)] for row in features.rows]
    return [dict(zip(row.tolist(), features.texts(row), strict=True)) for row in rows]


@pytest.mark.parametrize(
    ("kind", "texts"),
    [
        ("symbol", {"set", "in", "union", "empty"}),
        ("term", {"set(V)", "union(V, empty)", "in(V, union(V, empty))"}),
        ("named", {"set(A)", "union(A, empty)", "in(B, union(A, empty))"}),
        ("debruijn", {"set(#1)", "union(#1, empty)", "in(#0, union(#1, empty))"}),
        ("walk", {"set/1/V", "in/1/V", "in/2/union", "union/1/V", "union/2/empty"}),
        ("literal", {"-set", "+in"}),
        ("pattern", {"set(V)", "union(V, empty)", "in(V, union)"}),
        ("path", {"in/2/union/2/empty"}),
        ("link", {"set/1 ~ union/1"}),
        ("claim", {"+in", "+union", "+empty"}),
    ],
)
def test_each_kind_reads_as_documented(kind, texts):
    [found] = features_of(kind, STATEMENT)
    assert sorted(found.values()) == sorted(texts)


def test_analogous_statements_share_their_shapes():
    dual, other = "! [X, Y] : (p(X) => q(Y, f(X, c)))", "! [X, Y] : (p(X) => q(X, f(Y, c)))"
    first, second, third = features_of("shape", STATEMENT, dual, other)
    assert first == second
    assert not first.keys() & third.keys()
    assert "(_(#1) => _(#0, _(#1, _)))" in first.values()


def test_a_link_joins_uses_of_one_variable_only():
    apart = "((! [X] : p(X)) & (! [X] : q(X)))"
    assert features_of("link", "! [X] : r(X)", apart) == [{}, {}]


def test_a_formulas_features_do_not_depend_on_the_others():
    alone, among = (extract(parse_statements([*s, STATEMENT])) for s in ([], ["! [A] : in(A, A)"]))
    assert np.array_equal(alone.keys[alone.rows[0]], among.keys[among.rows[1]])
