"""Reading databases, and verifying proofs."""

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from premsel.assistants.metamath import verifying
from premsel.assistants.metamath.library import read_library
from premsel.assistants.metamath.proofs import ProofError, letters, listed
from premsel.assistants.metamath.source import Source
from premsel.assistants.metamath.theory import Theory
from premsel.formats.tptp.statements import read_terms, read_types, statements_of
from tests.assistants.metamath.conftest import LOGIC


def theory_of(text):
    return Theory(Source(Path("a.mm"), text))


def verified(theory, label, proof=None):
    theorem = theory.declared.labels[label]
    return verifying.verify(theory.declared, theorem, proof or theory.declared.proof(theorem))


def test_an_import_has_statements_sections_dependencies_and_axioms(premsel, logic):
    assert "13 formulas, 5 theorems, 5 human proofs" in premsel("import", logic).err
    assert premsel.sql("SELECT article, statement, native FROM formulas WHERE name = 'ax-top'") == [
        (
            "Quantifiers",
            "![A: wff, B: setvar]: (('disjoint setvar wff'(B, A) & '|-'(wi(A, wal(B, A)))) => '|-'(wi(A, wt)))",
            "$d x p $.\ntop.1 $e |- ( p -> A. x p ) $.\nax-top $a |- ( p -> T. )",
        )
    ]
    query = "SELECT premise FROM dependencies WHERE theorem = 'chain' ORDER BY ALL"
    assert premsel.sql(query) == [("ax-mp",), ("share",), ("weaken",)]
    query = "SELECT theorem FROM axiom_uses WHERE axiom = 'ax-s' ORDER BY ALL"
    assert premsel.sql(query) == [("chain",), ("share",)]


def test_a_library_grows_only_as_its_database_does(premsel, logic, write):
    premsel("import", logic)
    assert "unchanged" in premsel("import", logic).err
    longer = write("longer.mm", LOGIC + "new $p |- ( p -> p ) $= ? $.\n")
    assert "14 formulas, 6 theorems, 5 human" in premsel("import", longer).err
    inserted = write("inserted.mm", LOGIC.replace("  ax-k $a", "ax-new $a |- p $.\n  ax-k $a"))
    assert "its own --library" in premsel("import", inserted, code=2).err
    conjecture = write("a.p", "fof(a, conjecture, a | ~a).")
    assert "its own --library" in premsel("import", conjecture, code=2).err
    assert (
        "grows only by"
        in premsel("prove", conjecture, "--save", "--prover", "z3", "--ranker", "knn", code=2).err
    )
    claims = write("claims.deps", "new:ax-k")
    assert "no lists or proofs" in premsel("import", "--atp", claims, code=2).err


def test_diff_tells_statements_apart_by_their_disjoint_variables(premsel, logic, write):
    premsel("import", logic, "--library", "old")
    changed = LOGIC.replace("    $d x p $.\n    ax-vacuous", "ax-vacuous").replace("ax-k", "ax-1")
    premsel("import", write("new.mm", changed), "--library", "new")
    premsel("diff", "old", "new")
    query = "SELECT change, old_name FROM formula_changes WHERE change <> 'unchanged' ORDER BY ALL"
    assert premsel.sql(query) == [("changed", "ax-vacuous"), ("renamed", "ax-k")]


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace(b"\n", b"\r\n"),
        lambda text: text.replace(b"\n", b"\r").replace(b"  ", b"\t"),
        lambda text: b"\xef\xbb\xbf" + text.replace(b"A plain", "Ä plain".encode()).rstrip(),
    ],
)
def test_line_ends_and_encodings_make_no_difference(logic, saved):
    clean = read_library(logic)
    logic.write_bytes(saved(LOGIC.encode()))
    assert read_library(logic)[:5] == clean[:5]


def test_a_file_is_included_once_and_a_fault_in_it_is_located(premsel, logic, write):
    main = write(
        "sub/main.mm", "$[ ../logic.mm $] $[ more.mm $]\n$( $[ no.mm $] $)\nb $a |- p $.\n"
    )
    more = write("sub/more.mm", "$[ main.mm $] $[ ../logic.mm $]\na $a |- q $.")
    assert [each.name for each in read_library(main).document.formulas[-3:]] == ["ax-old", "a", "b"]
    more.write_text("\n\na $a |- z $.")
    assert "more.mm:3: the symbol 'z' of a is not declared" in premsel("import", main, code=2).err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("$( open", "this comment has no `$)`"),
        ("a $a |- ( p → q ) $.", "only printable ASCII"),
        ("${", "this `${` has no `$}`"),
        ("$}", "closes no block"),
        ("a $a |- p", "is a `$.` missing?"),
        ("a $p |- p $.", "just a `$p` has a proof"),
        ("$a |- p $.", "needs a label"),
        ("wi $a |- p $.", "the label 'wi' is taken"),
        ("${ $c c $. $}", "outside all blocks"),
        ("${ $[ bad.mm $] $}", "an include must stand between statements"),
        ("$[ absent.mm $]", "absent.mm: No such file"),
        ("$v p $.", "'p' is declared already"),
        ("$d p wff $.", "'wff' is no active variable"),
        ("$v z $. a $a |- z $.", "the symbol 'z' of a has no `$f`"),
        ("a $a |- ( p -> ) $.", "a cannot be parsed"),
        ("a $a wff ( p -> q ) $. b $a |- ( p -> q ) $.", "b has two parses"),
        ("a $a wff $.", "the syntax axiom a is empty"),
        ("a $p |- p $= b $. b $a |- p $.", "has 'b', which is no active statement before it"),
        ("a $p |- p $= minor $.", "has 'minor', which is no active statement"),
        ("a $p |- p $= wp ax-mp $.", "do not make one formula"),
        ("a $p |- p $= ( ) YYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYA $.", "the proof of a"),
        ("a $p |- p $= ( ) Ab $.", "only capital letters"),
    ],
)
def test_a_malformed_database_gets_its_line_and_cause(premsel, write, line, cause):
    message = premsel("import", write("bad.mm", f"{LOGIC}{line}\n"), code=2).err
    assert f"bad.mm:{len(LOGIC.splitlines()) + 1}: " in message
    assert cause in message
    assert not Path("premsel.duckdb").exists()


@given(st.lists(st.integers(0, 10**7), max_size=8))
def test_the_numbers_of_a_compressed_proof_read_back(numbers):
    theorem = theory_of("$c |- $. a $a |- $.").assertions[0]
    assert listed(theorem, f"( ) {''.join(map(letters, numbers))}", {}).numbers.tolist() == numbers


def test_a_proof_that_doubles_its_formula_is_stopped(monkeypatch):
    """Each step joins two copies of the saved one before it."""
    steps = "AZ" + "".join(f"{letters(2 + at)}BZ" for at in range(60))
    theory = theory_of(f"{LOGIC} a $p |- p $= ( wi ) {steps} $.")
    assert theory.premises(theory.positions["a"]) == []
    monkeypatch.setattr(verifying, "MAX_METAMATH_SYMBOLS", 10_000)
    with pytest.raises(ProofError, match="expands to more than"):
        verified(theory, "a")


def test_the_verifier_agrees_with_metamath_on_damaged_proofs(metamath, databases, write):
    """Every proof of hol.mm is damaged in one of four ways, or left as it is."""
    theory, text = Theory(Source(databases / "hol.mm")), (databases / "hol.mm").read_text()
    for at, each in reversed([*enumerate(a for a in theory.assertions if a.proof)]):
        (start, end), proof = each.proof, " ".join(theory.declared.proof(each).split())
        damages = [
            proof,
            proof[:-1],
            proof.replace("AB", "BA", 1),
            proof.replace("Z", "", 1),
            proof + "A",
        ]
        text = f"{text[:start]} {damages[at % 5]} {text[end:]}"
    text = re.sub(r"\$d x [A-C] \$\.", "", text)
    said, theory, refused = metamath(write("a.mm", text), "verify proof *"), theory_of(text), set()
    for each in (each for each in theory.assertions if each.proof):
        try:
            verifying.verify_text(theory.declared, each, theory.declared.proof(each))
        except ProofError:
            refused.add(each.label)
    assert refused == set(re.findall(r'label "(\S+)", type "\$p"', said))
    assert 50 < len(refused) < 130


@pytest.mark.parametrize("name", ["big-unifier", "demo0", "hol", "peano", "ql"])
def test_the_statements_of_debians_databases_are_well_typed_and_in_canonical_layout(
    databases, name
):
    document = read_library(databases / f"{name}.mm").document
    types = read_types({each.symbol: each.type for each in document.declarations})
    assert statements_of(read_terms(document.formulas, types)) == [
        f.statement for f in document.formulas
    ]


def test_dependencies_agree_with_metamaths_own(metamath, databases):
    proofs = read_library(databases / "iset.mm").human_proofs[::200]
    said = metamath(databases / "iset.mm", *(f"show proof {each.name} /lemmon" for each in proofs))
    for each, shown in zip(proofs, said.split("MM> show proof")[1:], strict=True):
        steps = re.findall(r"(?m)^ *\d+ (?:[\d,]+ )?(\S+) +(?:@\d+: )?\$[ap] \|-", shown)
        assert {step for step in steps if step[0] != "@"} == set(each.items)
