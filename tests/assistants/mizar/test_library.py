"""`import --mizar`: the order of formulas, and what the articles' texts add."""

import re
import shutil

import pytest

from premsel import Database
from premsel.assistants.mizar.library import read_installation
from premsel.progress import SILENT
from tests.assistants.mizar.conftest import INSTALLATION

NO_TEXT = "has no mml/"


def order(folder, pattern=r"(t|d|[rcf]c|ie|rd)\d+_sets"):
    names = [f.name for f in read_installation(folder, "sets", SILENT).document.formulas]
    return " ".join(name.removesuffix("_sets") for name in names if re.fullmatch(pattern, name))


def change(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_formulas_stand_as_in_the_text_and_a_cancelled_theorem_keeps_its_number():
    assert (
        order(INSTALLATION) == "d1 d2 d3 t1 rc1 rc2 t3 d4 d5 d6 d7 d8 d9 cc1 fc1 fc2 rd1 ie1 t4 t5"
    )


def test_doubt_moves_registrations_later_and_never_a_theorem(installation, caplog):
    text = installation / "mml" / "sets.miz"
    change(text, "cluster void for set; existence;", "")
    assert (
        order(installation) == "d1 d2 d3 t1 t3 d4 d5 d6 d7 d8 d9 cc1 fc1 fc2 rd1 ie1 t4 t5 rc1 rc2"
    )
    assert "stand later: sets" in caplog.text
    last = "d1 d2 d3 t1 t3 d4 d5 d6 d7 d8 d9 t4 t5 rc1 rc2 fc1 fc2 cc1 ie1 rd1"
    change(text, "::$CT", "theorem X = X;")
    assert order(installation) == last
    shutil.rmtree(installation / "mml")
    assert order(installation) == last
    assert NO_TEXT in caplog.text


def test_the_facts_about_a_symbol_come_right_before_its_first_mention(statements):
    names = list(statements)
    first = {
        symbol: at
        for at, name in reversed([*enumerate(names)])
        for symbol in re.findall(r"\w+", statements[name])
    }
    assert names[first["k6_sets"]] == "dt_k6_sets"
    assert (
        names.index("ie1_sets")
        < first["k6_sets"]
        < first["a_3_0_sets"]
        == names.index("t4_sets") - 1
    )


def test_references_are_resolved_through_labels_lists_and_lemmas(source):
    assert {entry.name: entry.items for entry in source.explicit} == {
        "t1_sets": ["d3_sets"],  # not what a comment cites
        "t3_sets": ["t1_sets", "d2_sets"],  # Lm1 stands for d2, and the inner Def1 is not d1
        "t5_sets": ["t1_sets"],
        "t1_uses": ["t1_sets", "t3_sets", "d2_sets", "d3_sets"],
        "t1_lemmas": ["t1_sets"],  # not the premise of the scheme, which has the same label
        "t2_lemmas": ["d1_sets"],
    }


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace(b"\n", b"\r\n"),
        lambda text: b"\xef\xbb\xbf" + text.replace(b"::", b":: \x85\xe9 theorem "),
    ],
)
def test_line_ends_and_encodings_make_no_difference(installation, source, saved):
    for path in installation.glob("mml/*.miz"):
        path.write_bytes(saved(path.read_bytes()))
    read = read_installation(installation, None, SILENT)
    assert (read.document, read.natives, read.proof_lines) == (
        source.document,
        source.natives,
        source.proof_lines,
    )


def test_a_library_grows_article_by_article_and_is_proved_from(premsel):
    premsel("import", "--mizar", INSTALLATION, "--until", "SETS")
    assert premsel.sql("SELECT DISTINCT article FROM formulas") == [("sets",)]
    query = (
        "SELECT name, native, proof_lines FROM formulas WHERE is_theorem ORDER BY position LIMIT 2"
    )
    assert premsel.sql(query) == [
        ("t1_sets", r"X c= X \/ Y", 5),
        ("t3_sets", r"X c= Y implies X c= Y \/ Z", 4),
    ]
    premsel("reprove", "--from", "fixpoint", "--prover", "z3")
    printed = "theorem :: SETS:3\n  X c= Y implies X c= Y \\/ Z\n  by SETS:def 2, SETS:1;\n"
    assert premsel("proof", "t3_sets", "--format", "native").out == printed
    assert "9 theorems" in premsel("import", "--mizar", INSTALLATION, "--no-verifier").err
    assert "unchanged" in premsel("import", "--mizar", INSTALLATION).err
    premsel("export", "bundle")
    premsel("import", "bundle", "--db", "copy.duckdb")
    assert Database("copy.duckdb").proof("t3_sets").native + "\n" == printed


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (
            lambda f: (f / "mml.lar").unlink(),
            "has no mml.lar; give the folder that $MIZFILES names",
        ),
        (lambda f: (f / "mml.vct").unlink(), "mml.vct: No such file"),
        (lambda f: (f / "mml/shapes.miz").unlink(), "shapes.miz: No such file"),
        (lambda f: (f / "prel/s/sets.the").unlink(), "sets.the is missing"),
        (lambda f: (f / "prel/s/sets.drd").unlink(), "sets.drd is missing"),
        (lambda f: (f / "prel/s/sets.dco").unlink(), "sets.the: it needs the constructors of sets"),
        (lambda f: (shutil.rmtree(f / "mml"), shutil.rmtree(f / "prel/u")), "has no file of uses"),
        (lambda f: change(f / "prel/u/uses.the", "</Theorems>", ""), "is not Mizar's XML"),
        (
            lambda f: change(f / "prel/u/uses.the", 'kind="K" nr="', 'kind="K" nr="9'),
            "uses.the: this is damaged",
        ),
    ],
)
def test_a_missing_or_damaged_file_is_named_and_nothing_is_stored(
    premsel, installation, tmp_path, damage, message
):
    damage(installation)
    assert message in premsel("import", "--mizar", installation, code=2).err
    assert not (tmp_path / "premsel.duckdb").exists()


def test_a_wrong_last_article_is_refused(premsel):
    assert (
        "did you mean 'shapes'"
        in premsel("import", "--mizar", INSTALLATION, "--until", "shape", code=2).err
    )
    assert "needs --mizar" in premsel("import", "--until", "sets", code=2).err
