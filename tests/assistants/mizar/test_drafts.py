"""`prove DRAFT.miz`, with Mizar's recorded output and, where it is installed, with Mizar itself."""

import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from premsel import Database
from premsel.assistants.mizar.accepting import accepted
from premsel.assistants.mizar.editing import ArticleText, Insertion
from premsel.assistants.mizar.repairs import Repair
from premsel.assistants.mizar.verifier import Fault

QUICK = ("--ranker", "knn", "--prover", "z3", "--premises", 64, "--jobs", 1, "--seconds", 2)
SINGLE_STEPS = r"""environ vocabularies SETS; notations SETS; constructors SETS;
 theorems SETS; begin
reserve x for object, X, Y, Z for set;
now assume Own: for X st X is void holds X = nothing;
  let x, X, Y, Z;
  assume A1: x in Z or Z c= X;
  assume A2: X c= Y;
  assume x in X;
  hence x in Y;
  thus Y c= Y \/ Z;
  assume X is void;
  hence X = nothing;
end;
"""


@pytest.fixture
def project(premsel, installation):
    """An author's folder, and the library up to the article that the drafts build on."""
    premsel("import", "--mizar", installation, "--until", "sets", "--no-verifier")
    return Path(shutil.copytree(Path(__file__).parent / "project", "project"))


def added(before, after):
    return [line.strip() for line in after.splitlines() if line not in before.splitlines()]


def test_gaps_are_filled_from_the_library_the_authors_articles_and_the_context(
    premsel, mizar, project
):
    draft = project / "text" / "draft.miz"
    text = draft.read_text()
    printed = premsel("prove", draft, "--out", "out.miz", *QUICK, code=1).out
    assert printed.replace(f"{draft}:", "").splitlines() == [
        "6:1: add to environ: theorems MINE;",
        "16:15: by MINE:1",
        "23:13: by A",
        "31:35: also by SETS:def 2",
        r"34:20: then H1: x in X; H2: x in X implies x in Y by A2; H3: x in Y implies x in Y \/ Z by SETS:def 3; ... by H1, H2, H3",
        "44:17: by A1, A4, SETS:def 5",  # an impossible case
        "50:14: open; no proof was found",
    ]
    written = Path("out.miz").read_text()
    assert added(text, written)[:4] == [
        "theorems SETS, MINE;",
        "double X c= X by MINE:1;",
        "thus thesis by A;",
        "A2: for x st x in X holds x in Y by A1, SETS:def 2;",
    ]
    assert max(map(len, written.splitlines())) < 80
    assert draft.read_text() == text


def test_steps_and_registrations_are_added_where_references_are_not_enough(premsel, mizar, project):
    draft = project / "text" / "steps.miz"
    text = draft.read_text()
    rows = premsel.json("prove", draft, "--out", draft, *QUICK)
    assert [row["status"] for row in rows] == ["environ", "environ", "filled", "filled"]
    *environ, link, first, second, last = added(text, draft.read_text())
    assert environ == ["theorems SETS;", "registrations SETS;"]
    assert (link, last) == ("then H1: x in X;", "hence thesis by H1, H2, H3;")
    assert {first[4:], second[4:]} == {
        r"x in X implies x in X \/ Y by SETS:def 3;",
        r"x in X \/ Y implies x in (X \/ Y) \/ (parts X) by SETS:def 3;",
    }
    assert "has no gap" in premsel("prove", draft, *QUICK).err


def test_a_draft_of_a_library_article_is_advised_only_from_what_precedes_it(
    premsel, mizar, project, installation
):
    """This is the start of `sets`, whose first theorem it asks for."""
    whole = (installation / "mml" / "sets.miz").read_text()
    text = whole[: whole.index("theorem Th1")] + r"X c= X \/ Y;" + "\n"
    (draft := project / "sets.miz").write_text(
        text.replace("existence; uniqueness; commutativity; idempotence;", "correctness;")
    )
    found = Database(jobs=1).prove_draft(
        draft, ranker="knn", provers=["z3"], premises=[64], seconds=2
    )
    assert [each[2:] for each in found[-1:]] == [("filled", "by Def2, Def3")]


def test_mizars_own_checker_finds_the_references_of_a_single_step(mizar, project):
    (draft := project / "single.miz").write_text(SINGLE_STEPS)
    attempts = []
    found = Database(jobs=1).prove_draft(draft, report=attempts.append)
    assert [each[2:] for each in found] == [
        ("filled", "by A2, SETS:def 2"),
        ("filled", "by SETS:1"),
        ("filled", "by Own"),
    ]
    assert not attempts


def test_a_draft_is_not_given_the_librarys_lemmas(premsel, mizar, installation, write):
    """`l1_lemmas` is just what it asks for."""
    premsel("import", "--mizar", installation)
    environ = "environ vocabularies SETS; notations SETS; constructors SETS; begin\n"
    draft = write("asking.miz", environ + "for X, Y being set holds X c= Y \\/ X;\n")
    assert Database(jobs=1).prove_draft(draft)[-1].text == "by SETS:1"


def test_a_goal_with_quantifiers_gets_a_proof_that_names_its_skolem_terms(premsel, mizar, project):
    environ = "environ vocabularies SETS; notations SETS; constructors SETS; theorems SETS; begin\n"
    claim = "for X, Y being set st X is void holds X c= Y"
    (draft := project / "general.miz").write_text(f"{environ}{claim};\n")
    premsel("prove", draft, "--out", draft, *QUICK)
    written = " ".join(draft.read_text().split())
    assert f"{claim} proof assume H" in written
    assert "consider z1 being set, z2 being set such that" in written
    assert written.count("consider") == 2


def test_other_errors_are_named_and_nothing_is_written(premsel, mizar, project, installation):
    if not (installation / "mizar.msg").exists():
        (installation / "mizar.msg").write_text("# 140\nUnknown variable\n")
    (draft := project / "wrong.miz").write_text("environ begin\nx = x;\n")
    message = premsel("prove", draft, "--out", "out.miz", *QUICK, code=2).err
    assert f"{draft}:2:1: Mizar's error 140: Unknown variable" in message
    assert not Path("out.miz").exists()


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("exit 0", "Mizar's verifier failed"),  # it accepts anything, in silence
        ("echo Time of mizaring; kill -9 $$", "Mizar's verifier failed"),
        ("echo 2 1 4 > $3.err; echo Abnormal end; exit 2", "does it fit"),
    ],
)
def test_a_verifier_that_does_not_run_to_its_end_is_not_believed(
    premsel, project, replaying, install, script, message
):
    install("verifier", f"#!/bin/sh\n{script}\n")
    assert message in premsel("prove", project / "text" / "steps.miz", code=2).err


def test_what_a_draft_needs_is_named(premsel, project, write, monkeypatch):
    draft = project / "text" / "steps.miz"
    monkeypatch.setenv("PATH", "")
    assert "accom and verifier on PATH" in premsel("prove", draft, code=2).err
    assert "a draft needs its library" in premsel("prove", draft, "--no-db", code=2).err
    assert "not for drafts" in premsel("prove", draft, "--save", code=2).err
    premsel("import", write("a.p", "fof(a, axiom, p)."), "--db", "tptp.duckdb")
    assert (
        "not imported from an installation"
        in premsel("prove", draft, "--db", "tptp.duckdb", code=2).err
    )
    assert "only for drafts" in premsel("prove", "a.p", "--out", "b.p", code=2).err


def test_a_repair_that_harms_another_place_is_left_out_and_the_others_are_kept():
    article = ArticleText("environ begin\na;\nb;\nc;\nd;\n")
    gaps = [article.offset(line, 1) for line in (2, 3, 4)]

    def offer(gap, label, environ=()):
        return Repair(
            label, [], [Insertion(gap, f" by {label}")], {"registrations": frozenset(environ)}
        )

    def verify(text):
        lines = enumerate(text.splitlines(), 1)
        wrong = ("a;", "b;", "c;", "c by Wrong;", *["d;"] * ("HARM" in text))
        return [Fault(number, 1, 4) for number, line in lines if line in wrong]

    a, b, c = gaps
    offers = {
        a: [offer(a, "A", ["harm"])],
        b: [offer(b, "B")],
        c: [offer(c, "Wrong"), offer(c, "C")],
    }
    chosen = accepted(article, gaps, offers, verify)
    assert {gap: repair.justification for gap, repair in chosen.items()} == {b: "B", c: "C"}


@given(
    st.lists(st.text("ab ;", max_size=79), min_size=1, max_size=4),
    st.sampled_from(["\n", "\r\n"]),
    st.data(),
)
def test_insertions_keep_every_character_the_line_ends_and_the_width(lines, ending, data):
    article = ArticleText(ending.join(lines) + ending)
    places = [
        article.offset(n, column)
        for n, line in enumerate(lines, 1)
        for column in range(len(line) + 1)
    ]
    offsets = data.draw(st.lists(st.sampled_from(places), max_size=4, unique=True))
    words = st.sampled_from([" by XBOOLE_1:12, X:def 3", ", X:1", "H1: x by X:1;\n"])
    edited = article.edited([Insertion(offset, data.draw(words)) for offset in offsets])
    text = rest = edited.article.text
    for start, end, _ in reversed(edited.spans):
        rest = rest[:start] + rest[end:]
    assert rest == article.text
    assert max(len(line) for line in text.split(ending)) < 80
