"""The checker accepts what follows, and nothing else."""

import json
from itertools import islice, product

import pytest
import z3
from hypothesis import given, settings
from hypothesis import strategies as st

from premsel.formats.certificates import certificate_text, check_text, read_certificate
from premsel.formats.tptp.parser import Formula, parse_file
from premsel.formats.tptp.statements import read_terms, read_types
from premsel.logic import ground
from premsel.logic import terms as t
from premsel.logic.certificates import Instance, anything, check, skolem_forms
from premsel.logic.ground import CertificateError, GroundProblem
from premsel.logic.terms import Binder, Symbol, SymbolKind, Term
from tests.formats.formulas import CONNECTIVES, formulas

TYPES = {"s": "$tType", "z": "s", "size": "$i > s", "big": "s > $o"}


def term(text, types=None):
    [formula] = parse_file(f"fof(f, axiom, {text}).".encode(), "")
    return read_terms([Formula("f", formula.statement)], read_types(types or {}))[0]


def value(text):
    return term(f"holds({text})").parts[0]


def accepts(goal, premises, *instances):
    forms = skolem_forms(term(goal), {name: term(text) for name, text in premises.items()})
    return check(forms, tuple(Instance(name, tuple(values)) for name, *values in instances))


def truth(formula, model, values):
    """In a model of two elements. `model` gives each symbol's table as the bits of a number."""
    head = formula.head
    if isinstance(head, Binder):
        choices = product((0, 1), repeat=len(head.variables))
        cases = (values | dict(zip(head.variables, each, strict=True)) for each in choices)
        found = (truth(formula.parts[0], model, case) for case in cases)
        return all(found) if head.quantifier is t.FORALL else any(found)
    if formula in values:
        return values[formula]
    parts = [truth(part, model, values) for part in formula.parts]
    if isinstance(head, Symbol):
        return model[head.name] >> sum(part << at for at, part in enumerate(parts)) & 1
    if head in (t.IMPLIES, t.IMPLIED):
        return parts[0] <= parts[1] if head is t.IMPLIES else parts[1] <= parts[0]
    if head in (t.IFF, t.EQUAL):
        return parts[0] == parts[1]
    return {
        t.TRUE: True,
        t.FALSE: False,
        t.AND: all(parts),
        t.OR: any(parts),
        t.NOT: not all(parts),
    }[head]


def every_instance(forms, most=40):
    """Over the constants, and the functions of those."""
    symbols = {s for form in forms.values() for s in form.symbols if s.type.gives is t.INDIVIDUAL}
    symbols |= {witness.head for form in forms.values() for witness in form.witnesses}
    symbols = sorted(symbols, key=lambda symbol: symbol.name)
    universe = [Term(s, ()) for s in symbols if not s.type.takes] or [anything(t.INDIVIDUAL)]
    universe += [
        Term(s, p)
        for s in symbols
        if s.type.takes
        for p in product(universe[:2], repeat=len(s.type.takes))
    ]
    return tuple(
        Instance(name, values)
        for name, form in forms.items()
        for values in islice(product(universe[:6], repeat=len(form.variables)), most)
    )


models = st.fixed_dictionaries(
    dict.fromkeys(["a", "b", "'odd one'", "f", "p", "q", "r"], st.integers(0, 15))
)


@settings(max_examples=120)
@given(models, formulas, formulas, formulas)
def test_no_instances_prove_a_goal_that_fails_in_a_model_of_the_premises(model, one, two, three):
    true = [f if truth(f, model, {}) else t.negated(f) for f in map(term, (one, two, three))]
    forms = skolem_forms(t.negated(true[0]), {"one": true[1], "two": true[2]})
    with pytest.raises(CertificateError, match="do not contradict each other"):
        check(forms, every_instance(forms))


def test_the_same_instances_prove_most_random_formulas_from_themselves():
    """So the test above would notice a checker that accepts too much."""
    outcomes = []

    @given(formulas)
    def collect(text):
        forms = skolem_forms(term(text), {"same": term(text)})
        try:
            outcomes.append(check(forms, every_instance(forms)) is not None)
        except CertificateError:
            outcomes.append(False)

    collect()
    assert sum(outcomes) > 0.7 * len(outcomes)


ground_terms = st.recursive(
    st.sampled_from(["a", "b", "c", '"x"', '"y"']),
    lambda inner: inner.map("f({})".format) | st.builds("g({}, {})".format, inner, inner),
    max_leaves=2,
)
ground_formulas = st.recursive(
    st.one_of(
        st.builds("{} {} {}".format, ground_terms, st.sampled_from(["=", "=", "!="]), ground_terms),
        st.builds("$distinct({}, {}, {})".format, ground_terms, ground_terms, ground_terms),
        ground_terms.map("p({})".format),
    ).map("({})".format),
    lambda inner: (
        inner.map("~{}".format)
        | st.builds("({} {} {})".format, inner, st.sampled_from(CONNECTIVES), inner)
    ),
    max_leaves=3,
)


def for_z3(formula):
    head, parts = formula.head, [for_z3(part) for part in formula.parts]
    if isinstance(head, Symbol):
        sorts = [
            z3.BoolSort() if s is t.BOOLEAN else z3.DeclareSort("U")
            for s in (*head.type.takes, head.type.gives)
        ]
        return z3.Function(head.name, *sorts)(*parts)
    if head in (t.EQUAL, t.IFF):
        return parts[0] == parts[1]
    makers = {t.NOT: z3.Not, t.AND: z3.And, t.OR: z3.Or, t.DISTINCT: z3.Distinct}
    return makers.get(head, z3.Implies)(*parts[:: -1 if head is t.IMPLIED else 1])


def test_formulas_without_quantifiers_are_decided_as_z3_decides_them():
    objects, answers = term('"x" != "y"'), []

    def has_model(terms):
        return z3.SimpleSolver().check(*map(for_z3, [objects, *terms])) == z3.sat

    @settings(max_examples=80)
    @given(st.lists(ground_formulas.map(term), min_size=3, max_size=9))
    def compare(terms):
        problem = GroundProblem(each.head for each in objects.parts[0].parts)
        for each in terms:
            problem.add(each, {})
        core = problem.refute(range(len(terms)))
        assert has_model(terms if core is None else [terms[at] for at in core]) == (core is None)
        answers.append(core is None)

    compare()
    assert min(answers.count(True), answers.count(False)) >= 5


GOAL = "![X]: (p(X) => ?[Y]: (q(f(X), Y) & big(size(Y))))"
PREMISES = {"step": "![X]: (p(X) => ?[Y]: q(f(X), Y))", "all": "![N: s]: big(N)", "spare": "p(c)"}
CERTIFICATE = {
    "terms": [
        ["0", "introduced", "$i", []],
        ["0 step", "introduced", "$i", [0]],
        ["size", "ordinary", "s", [1]],
    ],
    "instances": [[None, [1]], ["step", [0]], ["all", [2]]],
}


def check_example(text):
    def typed(statement):
        return read_terms([Formula("f", statement, True)], read_types(TYPES))[0]

    return check_text(typed(GOAL), {name: typed(each) for name, each in PREMISES.items()}, text)


def places(tree, path=()):
    yield path
    for key in (
        tree if isinstance(tree, dict) else range(len(tree)) if isinstance(tree, list) else ()
    ):
        yield from places(tree[key], (*path, key))


WORDS = [
    "0",
    "1",
    "0 step",
    "0 all",
    "c",
    "f",
    "size",
    "p",
    "step",
    "all",
    "spare",
    "anything",
    "$i",
    "$o",
    "s",
    "",
]
WORDS += [kind.name.lower() for kind in SymbolKind]
leaves = (
    st.none()
    | st.booleans()
    | st.integers(-2, 4)
    | st.floats()
    | st.sampled_from(WORDS)
    | st.text(max_size=2)
)


def test_the_example_is_accepted_and_written_as_it_was_read():
    text = json.dumps(CERTIFICATE, separators=(",", ":"))
    assert certificate_text(check_example(text)) == text


def test_a_change_to_any_field_is_refused():
    def refused_with(path, replacement):
        content = parent = json.loads(json.dumps(CERTIFICATE))
        for key in path[:-1]:
            parent = parent[key]
        if replacement is ...:
            del parent[path[-1]]
        elif json.dumps(parent[path[-1]]) == json.dumps(replacement):
            return
        else:
            parent[path[-1]] = replacement
        with pytest.raises(CertificateError):
            check_example(json.dumps(content))

    fields = list(places(CERTIFICATE))[1:]

    @settings(max_examples=20)
    @given(leaves | st.lists(leaves, max_size=2))
    def with_anything(replacement):
        for path in fields:
            refused_with(path, replacement)

    with_anything()
    for path, replacement in product(fields, [..., *range(3), *WORDS]):
        refused_with(path, replacement)


def test_a_witness_depends_on_the_variables_before_it():
    premises = {"each": "![X]: ?[Y]: q(X, Y)"}
    forms = skolem_forms(term("?[Y]: ![X]: q(X, Y)"), {"each": term(premises["each"])})
    with pytest.raises(CertificateError, match="do not contradict"):
        check(forms, every_instance(forms))


def test_equal_statements_have_witnesses_of_their_own():
    some = term("?[X]: p(X)")
    forms = skolem_forms(t.negated(some), {"one": some, "two": some})
    assert len({witness for form in forms.values() for witness in form.witnesses}) == 3


def test_a_statement_with_a_skolem_symbol_in_it_is_refused():
    some = term("?[X]: p(X)")
    [witness] = skolem_forms(term("r"), {"some": some})["some"].witnesses
    denial = t.negated(Term(some.parts[0].head, (witness,)))
    with pytest.raises(CertificateError, match="not fresh"):
        skolem_forms(term("r"), {"some": some, "denial": denial})


def test_only_the_statements_objects_are_known_to_differ():
    x, y, goal = value('"x"'), value('"y"'), "?[X, Y]: X != Y"
    assert accepts(goal, {"both": 'p("x", "y")'}, (None, x, y))
    with pytest.raises(CertificateError, match="no statement of the proof has"):
        accepts(goal, {"one": 'p("x")'}, (None, x, y))


def test_a_variable_without_a_value_gives_nothing():
    premises = {"two": "((![X]: p(X)) & r)"}
    assert accepts("r", premises, (None,), ("two", None))
    with pytest.raises(CertificateError, match="do not contradict"):
        accepts("?[X]: p(X)", premises, (None, None), ("two", None))


def test_a_goal_that_is_not_needed_makes_no_proof():
    assert not accepts("r", {"either": "(r | q)", "no": "(~q & ~r)"}, (None,), ("either",), ("no",))


def test_arithmetic_is_not_understood():
    [goal] = read_terms([Formula("f", "$sum(1, 1) != 3", True)], {})
    with pytest.raises(CertificateError, match="do not contradict"):
        check(skolem_forms(goal, {}), (Instance(None, ()),))


def test_what_passes_a_limit_is_refused(monkeypatch):
    doubling = [["a", "ordinary", "$i", []], *(["g", "ordinary", "$i", [n, n]] for n in range(80))]
    huge = read_certificate(json.dumps({"terms": doubling, "instances": [[None, [80]]]}))
    with pytest.raises(CertificateError, match="50,000 nodes"):
        check(skolem_forms(term("?[X]: p(g(X, a))"), {}), huge)
    with pytest.raises(CertificateError, match="too large a Skolem form"):
        skolem_forms(term("(r <=> " * 40 + "![X]: p(X)" + ")" * 40), {})
    with pytest.raises(CertificateError, match="format"):
        read_certificate("[" * 100_000)
    holes = [" | ".join(f"p{pigeon} = h{hole}" for hole in range(8)) for pigeon in range(9)]
    pigeons = {f"in{at}": text for at, text in enumerate(holes)}
    monkeypatch.setattr(ground, "MAX_CHECKING_STEPS", 20_000)
    with pytest.raises(CertificateError, match="20,000 steps"):
        accepts(
            f"~$distinct({', '.join(f'p{n}' for n in range(9))})", pigeons, (None,), *zip(pigeons)
        )
