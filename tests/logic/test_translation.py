"""Higher-order and polymorphic problems: what is proved is checked, and nothing false is."""

import pytest

from premsel import Database
from premsel.formats.tptp.reader import parse_document
from premsel.formats.tptp.statements import read_terms, read_types
from premsel.logic import terms as t
from premsel.logic.certificates import Instance
from premsel.logic.ground import CertificateError
from premsel.logic.translation import TypeInstance, check_proof, name_of, typings_of

DECLARED = """
thf(u, type, unit: $tType). thf(c, type, c: $i). thf(d, type, d: $i). thf(p, type, p: $i > $o).
thf(f, type, f: $i > $i). thf(g, type, g: $i > $i). thf(h, type, h: ($i > $i) > $o).
thf(b, type, b: $o > $i). thf(id, type, id: !>[A: $tType]: (A > A)).
thf(few, type, few: !>[A: $tType]: $o).
thf(identity, axiom, ![A: $tType, X: A]: ((id @ A @ X) = X)).
thf(one, axiom, ![X: unit, Y: unit]: (X = Y)).
thf(few_units, axiom, few @ unit).
thf(same, axiom, ![X: $i]: ((f @ X) = (g @ X))).
thf(of_f, axiom, h @ f).
"""
TRUE = {
    "type_instance": "(id @ $i @ c) = c",
    "function_type": "(id @ ($i > $i) @ f @ c) = (f @ c)",
    "own_types": "![B: $tType, X: B]: ((id @ B @ (id @ B @ X)) = X)",
    "extensionality": "h @ g",
    "lambda": "h @ (^[X: $i]: (id @ $i @ (f @ X)))",
    "booleans": "(b @ ((p @ c) & (p @ d))) = (b @ ((p @ d) & (p @ c)))",
    "choice": "(p @ c) => (p @ (@+[X: $i]: (p @ X)))",
}
FALSE = {
    "erased_types": "c = d",
    "phantom_type": "few @ $i",
    "every_type": "![B: $tType, X: B, Y: B]: (X = Y)",
    "other_lambda": "h @ (^[X: $i]: c)",
    "captured": "![Y: $i]: ((^[X: $i]: Y) = (^[Y: $i]: Y))",
    "two_booleans": "(b @ $true) = (b @ $false)",
    "empty_choice": "p @ (@+[X: $i]: (p @ X))",
}


@pytest.mark.parametrize("prover", ["z3", "guided"])
def test_true_goals_get_checked_proofs_and_false_ones_no_answer(write, prover):
    def answers(goals, seconds):
        text = "".join(f"thf({name}, conjecture, {text}).\n" for name, text in goals.items())
        options = {"no_db": True, "ranker": "knn", "premises": [32], "provers": [prover]}
        return Database(jobs=1).prove(write("a.p", DECLARED + text), seconds=seconds, **options)

    assert [each.conjecture for each in answers(TRUE, 20) if each.is_checked] == list(TRUE)
    assert {each.status for each in answers(FALSE, 0.2)} <= {"GaveUp", "Timeout"}


def test_the_checker_takes_a_premise_only_at_the_types_that_a_certificate_gives():
    text = DECLARED + "thf(all, axiom, ![A: $tType]: (few @ A)). thf(goal, conjecture, few @ $i)."
    document = parse_document(text, "a.p")
    types = read_types({each.symbol: each.type for each in document.declarations})
    *_, premise, goal = read_terms(document.formulas, types)

    def check(*types):
        typing = TypeInstance("all", types)
        used = (Instance(None, ()), Instance(name_of(typing), ()))
        return check_proof(goal, {"all": premise}, typings_of([typing]) + used)

    assert check(t.INDIVIDUAL)
    for wrong in [(t.sort("unit"),), (t.INDIVIDUAL, t.INDIVIDUAL), (t.Type(t.ARROW, ()),)]:
        with pytest.raises(CertificateError):
            check(*wrong)


def test_a_higher_order_library_is_proved_shared_and_checked_again(premsel, write):
    goals = "".join(f"thf({name}, theorem, {text}).\n" for name, text in TRUE.items())
    premsel("import", write("a.p", DECLARED + goals))
    provers = ["--prover", "z3", "--prover", "cvc5(strategy=higher)"]
    premsel("pass", "--all", "--ranker", "knn", "--premises", 32, "--seconds", 0.5, *provers)
    assert ("cvc5",) in premsel.sql("SELECT prover FROM attempts WHERE status = 'proved'")
    checked = "SELECT DISTINCT theorem FROM proofs WHERE is_checked"
    assert {name for (name,) in premsel.sql(checked)} == set(TRUE)
    assert "identity" in premsel("proof", "type_instance").out
    premsel("export", "bundle")
    premsel("import", "bundle", "--db", "other.duckdb")
    assert len(premsel.sql(checked, "--db", "other.duckdb")) == len(TRUE)
    premsel("check", "--proofs", "--db", "other.duckdb")
