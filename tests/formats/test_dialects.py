"""Reading, checking and printing TF1, TFX, TH0 and TH1."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from premsel.formats.tptp.reader import parse_document
from premsel.formats.tptp.statements import read_terms, read_types, statement_of
from premsel.kb.errors import PremselError
from premsel.logic.lambdas import replaced
from premsel.logic.terms import Binder, variable

DECLARATIONS = {
    "tff": "tff(c, type, c: $i). tff(f, type, f: $i > $i). tff(p, type, p: $i > $o). tff(b, type, b: $o > $i)."
    "tff(l, type, list: $tType > $tType). tff(n, type, nil: !>[A: $tType]: list(A))."
    "tff(k, type, cons: !>[A: $tType]: ((A * list(A)) > list(A))). tff(h, type, head: !>[A: $tType]: (list(A) > A)).",
    "thf": "thf(c, type, c: $i). thf(f, type, f: $i > $i). thf(p, type, p: $i > $o). thf(b, type, b: $o > $i)."
    "thf(l, type, list: $tType > $tType). thf(n, type, nil: !>[A: $tType]: (list @ A)). thf(t, type, twice: ($i > $i) > $i > $i)."
    "thf(k, type, cons: !>[A: $tType]: (A > (list @ A) > (list @ A))). thf(h, type, head: !>[A: $tType]: ((list @ A) > A)).",
}
# For each dialect: how terms and formulas are made of terms {0} and {1}, and formulas {2} and {3}.
_FIRST = (
    ["f({0})"],
    ["p({0})", "({0} = {1})", "({2} & {3})", "({2} <~> {3})", "(~ {2})", "(?[X: $i]: {2})"],
)
_HIGHER = (
    [
        "(f @ {0})",
        "(b @ {2})",
        "(twice @ (^[X: $i]: {0}) @ {1})",
        "((^[Y: $i]: {0}) @ {1})",
        "(@+[Y: $i]: {2})",
    ],
    [
        "(p @ {0})",
        "({0} != {1})",
        "({2} => {3})",
        "((&) @ {2} @ {3})",
        "((twice @ f) = (^[Y: $i]: {0}))",
        "(![F: $i > $o]: (F @ {0}))",
    ],
)
DIALECTS = {
    "TF0": ("tff", *_FIRST),
    "TF1": ("tff", [*_FIRST[0], "head($i, cons($i, {0}, nil($i)))"], [*_FIRST[1], "(nil($i) != cons($i, {1}, nil($i)))"]),
    "TFX": ("tff", [*_FIRST[0], "b({2})", "$ite({2}, {0}, {1})", "$let(g: $i > $i, g(Y) := {0}, g({1}))"], [*_FIRST[1], "$ite({2}, {3}, $false)", "(![B: $o]: (B | {2}))"]),
    "TH0": ("thf", *_HIGHER),
    "TH1": ("thf", [*_HIGHER[0], "(head @ $i @ (cons @ $i @ {0} @ (nil @ $i)))"], [*_HIGHER[1], "(!! @ $i @ (^[Y: $i]: {2}))"]),
}  # fmt: skip


@st.composite
def statements(draw, dialect):
    _, term_forms, formula_forms = DIALECTS[dialect]
    terms, formulas = ["c", "X", "Y"], ["$true"]
    for is_term in [*draw(st.lists(st.booleans(), max_size=6)), False]:
        parts = [draw(st.sampled_from(made[::-1])) for made in (terms, terms, formulas, formulas)]
        form = draw(st.sampled_from(term_forms if is_term else formula_forms))
        (terms if is_term else formulas).append(form.format(*parts))
    return f"![X: $i, Y: $i]: {formulas[-1]}"


def canonical(term):
    """The same for terms that differ only in the names of bound variables."""
    head = term.head
    if isinstance(head, Binder):
        bound = [
            variable(f"V{term.depth}_{at}", each.type) for at, each in enumerate(head.variables)
        ]
        return (
            head.quantifier,
            bound,
            canonical(replaced(term.parts[0], dict(zip(head.variables, bound, strict=True)))),
        )
    return head, [canonical(part) for part in term.parts]


def read(language, text):
    document = parse_document(f"{DECLARATIONS[language]}\n{language}(a, axiom, {text}).", "a.p")
    types = read_types({each.symbol: each.type for each in document.declarations})
    return document.formulas[0].statement, read_terms(document.formulas, types)[0]


@pytest.mark.parametrize("dialect", DIALECTS)
@given(data=st.data())
def test_what_is_printed_reads_back(dialect, data):
    """Both the stored text, and the text of the term that it means."""
    language = DIALECTS[dialect][0]
    statement, term = read(language, data.draw(statements(dialect)))
    assert read(language, statement) == (statement, term)
    printed = statement_of(term, language == "thf")
    assert canonical(read(language, printed)[1]) == canonical(term)


@pytest.mark.parametrize(
    ("language", "text", "same"),
    [
        ("thf", "p @ ((^[X: $i]: (f @ X)) @ c)", "p @ (f @ c)"),
        ("thf", "p @ (twice @ (^[X: $i]: (f @ X)) @ c)", "p @ (twice @ f @ c)"),
        ("thf", "(&) @ (p @ c) @ $true", "(p @ c) & $true"),
        ("tff", "$let(g: $i > $i, g(X) := f(X), p(g(c)))", "p(f(c))"),
    ],
)
def test_terms_are_in_normal_form(language, text, same):
    assert canonical(read(language, text)[1]) == canonical(read(language, same)[1])


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("thf", "p @ p"),
        ("thf", "f @ c"),
        ("thf", "p @ c @ c"),
        ("thf", "f = p"),
        ("thf", "p @ (head @ $o @ (nil @ $o))"),
        ("tff", "p(head($i, nil($int)))"),
        ("tff", "p(head(nil($i)))"),
        ("tff", "![X: list]: X = X"),
        ("tff", "p($ite(c, c, c))"),
        ("tff", "p($ite($true, c, 1))"),
    ],
)
def test_ill_typed_formulas_are_refused(language, text):
    with pytest.raises(PremselError, match=r"a\.p:2: a: "):
        read(language, text)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("tff(a, axiom, {$box} @ (p)).", "non-classical"),
        ("thf(a, axiom, [.] p).", "non-classical"),
        ("tff(s, logic, $modal == [$modalities == $modal_system_K]).", "logic"),
        ("tff(a, axiom, [a, b] = [b, a]).", "tuple"),
        ("tff(a, type, s << t).", "subtype"),
        ("tpi(a, execute, 'x').", "tpi|TPI"),
    ],
)
def test_the_rest_is_refused_by_name(text, name):
    with pytest.raises(PremselError, match=name):
        parse_document(text, "a.p")


def test_a_syntax_error_has_its_column_and_character():
    with pytest.raises(PremselError, match=r"a\.p:2: column 18: .*∀"):
        parse_document("\nfof('é', axiom,  ∀X: p(X)).", "a.p")
