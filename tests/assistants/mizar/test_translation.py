"""What Mizar's exports become in first-order logic."""

import operator
import re
import tarfile
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.mizar_translation import anonymous, normal
from premsel.assistants.mizar import connectives as c
from premsel.assistants.mizar.constructors import ordinary
from premsel.assistants.mizar.library import read_installation
from premsel.formats.tptp.parser import Formula
from premsel.formats.tptp.reader import Reader
from premsel.formats.tptp.statements import read_terms
from premsel.logic import terms as t
from premsel.progress import SILENT

PARTS = "(m1_sets(B, k3_sets(A)) & m1_sets(C, k3_sets(A)))"
EXPECTED = {
    "d3_sets": "![A]: ![B]: ![C]: (C = k1_sets(A, B) <=> ![D]: (r2_hidden(D, C) <=> (r2_hidden(D, A) | r2_hidden(D, B))))",
    "d7_sets": "![A]: (v2_sets(A) <=> ?[B]: ![C]: (r2_hidden(C, A) <=> C = B))",
    "reflexivity_r1_sets": "![A, B]: r1_sets(A, A)",
    "existence_m1_sets": "![A]: ?[B]: m1_sets(B, A)",
    "dt_k6_sets": f"![A, B, C]: ({PARTS} => m1_sets(k6_sets(A, B, C), k3_sets(A)))",
    "redefinition_k6_sets": f"![A, B, C]: ({PARTS} => k6_sets(A, B, C) = k1_sets(B, C))",
    "commutativity_k6_sets": f"![A, B, C]: ({PARTS} => k6_sets(A, B, C) = k6_sets(A, C, B))",
    "idempotence_k6_sets": f"![A, B, C]: ({PARTS} => k6_sets(A, B, B) = B)",
    "rc2_sets": "?[A]: ~v1_sets(A)",
    "cc1_sets": "![A]: (v2_sets(A) => ~v1_sets(A))",
    "fc1_sets": "![A]: v1_sets(k5_sets(A, k2_sets))",
    "fc2_sets": "![A]: (~v1_sets(k1_sets(k2_sets, A)) => v2_sets(k1_sets(k2_sets, A)))",
    "rd1_sets": "![A]: k1_sets(A, k2_sets) = A",
    "ie1_sets": "![A, B]: k4_sets(A, B) = k1_sets(A, B)",
    "dt_o_0_0_sets": "v1_sets(o_0_0_sets)",
    "fraenkel_a_3_0_sets": f"![A, B, C]: ({PARTS} => ![D]: (r2_hidden(D, a_3_0_sets(A, B, C)) <=> ?[E]: (m1_sets(E, C) & D = E & r2_hidden(E, B))))",
    "d9_sets": "![A]: ![B]: k5_sets(A, B) = a_2_0_sets(A, B)",
    "t5_sets": "![A]: ![B]: a_2_0_sets(A, B) = k5_sets(A, B)",
    "dt_l2_shapes": "![A]: ![B]: (l2_shapes(B, A) => l1_shapes(B, k3_sets(A)))",
    "free_g1_shapes": "![A, B, C]: (m1_sets(C, A) => ![D, E, F]: (g1_shapes(A, B, C) = g1_shapes(D, E, F) => (B = E & C = F)))",
    "abstractness_v2_shapes": "![A, B]: (l2_shapes(B, A) => (v2_shapes(B, A) => B = g2_shapes(A, u3_shapes(A, B), u1_shapes(k3_sets(A), B), u2_shapes(k3_sets(A), B))))",
    "t2_uses": "![A]: (v1_nums(A) => (?[B]: (v1_nums(B) & r1_nums(5, B) & r1_nums(B, 7) & A = B) => A != 8))",
    "d1_uses": "![A]: (v1_nums(A) => ![B]: (B = k1_uses(A) <=> ![C]: (r2_hidden(C, B) <=> ?[D]: (v1_nums(D) & r1_nums(1, D) & r1_nums(D, A) & C = D))))",
    "rqRange__r1_nums__r5_r7": "![A]: ((v1_nums(A) & r1_nums(5, A) & r1_nums(A, 7)) <=> (A = 5 | A = 6 | A = 7))",
    "rqRealDiff__k9_nums__r42_r50_rm8": "k9_nums(42, 50) = k5_nums(8)",
}
NUMBERS = [Fraction(n, 2) for n in (-3, 0, 2, 5, 12, 16)]
MEANINGS = {
    "k1_nums": lambda: "omega",
    "k3_nums": Fraction,
    "k4_nums": lambda x: x + 1,
    "k5_nums": operator.neg,
    "k6_nums": lambda x: x and 1 / x,
    "k7_nums": operator.add,
    "k8_nums": operator.mul,
    "k9_nums": operator.sub,
    "k10_nums": lambda x, y: y and x / y,
    "r1_nums": operator.le,
    "v1_nums": lambda x: x >= 0 and x.denominator == 1,
    "v2_nums": lambda x: True,
    "v3_nums": lambda x: x > 0,
    "v4_nums": operator.not_,
    "v1_sets": operator.not_,
    "m1_sets": lambda x, _: MEANINGS["v1_nums"](x),
    t.NOT: operator.not_,
    t.AND: lambda *parts: all(parts),
    t.OR: lambda *parts: any(parts),
    t.IMPLIES: operator.le,
    t.IFF: operator.eq,
    t.EQUAL: operator.eq,
}


def term_of(statement):
    return read_terms([Formula("", statement)], {})[0]


def value(term, values):
    """In the rationals, with variables that range over a few of them."""
    if isinstance(head := term.head, t.Binder):
        cases = product(NUMBERS, repeat=len(head.variables))
        return all(
            value(term.parts[0], dict(zip(head.variables, case, strict=True))) for case in cases
        )
    if term in values or term.has(t.SymbolKind.OBJECT):
        return values[term] if term in values else Fraction(term.name)
    return MEANINGS[getattr(head, "name", None) if isinstance(head, t.Symbol) else head](
        *(value(part, values) for part in term.parts)
    )


@pytest.mark.parametrize("name", EXPECTED)
def test_each_construct_has_its_formula(statements, name):
    assert statements[name] == EXPECTED[name]


def test_every_fact_about_numbers_is_true(statements):
    """But for the square of the imaginary unit, which the rationals lack."""
    facts = [s for name, s in statements.items() if re.match("rq|spc", name) and "k2_nums" not in s]
    assert len(facts) > 300
    assert [fact for fact in facts if not value(term_of(fact), {})] == []


ATOMS = [t.Term(ordinary(name, 0, is_functor=False), ()) for name in "pqr"]


def iff(a, b):
    return c.conjunction(c.opposite(c.conjunction([x, c.opposite(y)])) for x, y in [(a, b), (b, a)])


def truth(formula, true):
    if isinstance(formula, t.Term):
        parts = [truth(part, true) for part in formula.parts]
        return MEANINGS[formula.head](*parts) if parts else formula in true
    return (
        not truth(formula.part, true)
        if isinstance(formula, c.Not)
        else all(truth(p, true) for p in formula.parts)
    )


@given(
    st.recursive(
        st.sampled_from(ATOMS),
        lambda inner: (
            st.builds(c.opposite, inner)
            | st.builds(iff, inner, inner)
            | st.builds(c.conjunction, st.lists(inner, min_size=2, max_size=3))
        ),
        max_leaves=8,
    )
)
def test_restoring_connectives_keeps_the_meaning(formula):
    for bits in product([False, True], repeat=3):
        true = {atom for atom, bit in zip(ATOMS, bits, strict=True) if bit}
        assert truth(c.restored(formula), true) == truth(formula, true)
        assert truth(c.restored(c.opposite(formula)), true) != truth(formula, true)


def test_the_first_articles_are_as_mptp_published_them(shared, tmp_path):
    with tarfile.open(shared / "mml" / "mml-4.156.1112.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    ours = read_installation(tmp_path / "mml-4.156.1112", "funct_1", SILENT).document.formulas
    published = {f.name: f for f in Reader().read(shared / "mptp2078" / "formulas.p").formulas}
    both = [
        (f, published[f.name])
        for f in ours
        if f.name in published and not re.search(r"_[ao]_\d", f.name)
    ]
    assert len(both) > 800
    forms = {pair[0].name: {normal(term_of(anonymous(f.statement))) for f in pair} for pair in both}
    assert [name for name, own in forms.items() if len(own) > 1] == []
