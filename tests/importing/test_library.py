import gzip
import tarfile
from pathlib import Path

import pytest

from premsel.importing.conventions import article_of, looks_explicit

FORMULAS = """fof(t2, axiom, r). fof('odd: name', axiom, p).
fof(a, axiom, p => q). fof(t1, axiom, q)."""
LISTS = {
    "order": "'odd: name'\na\nt1\nt2\n",
    "theorems": "t1\nt2\n",
    "human": "t1:'odd: name' a\nt2:t1\n",
    "explicit": "t1:a\n",
    "atp": "t1:a 'odd: name'\nt2:t1\nt2:a t1\n",
    "features": 't1:"x", "y, z"\na:"x"\n',
    "proof-lines": "t1:12\n",
}
CONTENT = (
    "SELECT position, name, is_theorem, statement, proof_lines FROM formulas ORDER BY ALL",
    "SELECT theorem, premise, source, is_explicit FROM dependencies ORDER BY ALL",
    "SELECT formula, kind, feature FROM features ORDER BY ALL",
)
SAVINGS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "bom": lambda text: "\ufeff" + text,
    "blank lines": lambda text: "\n" + text.replace("\n", "\n \n"),
    "comments": lambda text: "# made by: me\n% too\n" + text.replace("\n", " # why\n"),
    "spaces": lambda text: text.replace("\n", " \t\n\t").replace("t1:", "t1 :\t"),
    "quotes": lambda text: text.replace("t1", "'t1'"),
    "no last newline": str.rstrip,
}


def load(premsel, write, *more, change=str, code=0, **replaced):
    lists = LISTS | replaced
    options = [x for key, text in lists.items() for x in (f"--{key}", write(key, change(text)))]
    formulas = write("f.p.gz", gzip.compress(FORMULAS.encode()))
    return premsel("import", formulas, *options, *more, code=code)


def content(premsel, *where):
    return [premsel.sql(query, *where) for query in CONTENT]


def test_an_import_holds_what_the_files_say(premsel, write):
    load(premsel, write)
    formulas, dependencies, features = content(premsel)
    assert formulas == [
        (0, "odd: name", False, "p", None),
        (1, "a", False, "(p => q)", None),
        (2, "t1", True, "q", 12),
        (3, "t2", True, "r", None),
    ]
    human = [row for row in dependencies if row[2] == "human"]
    assert [(row[1], row[3]) for row in human] == [("a", True), ("odd: name", False), ("t1", False)]
    assert premsel.sql("SELECT size FROM proofs WHERE source = 'atp' ORDER BY 1") == [
        (1,),
        (2,),
        (2,),
    ]
    assert {("t1", "imported", "y, z"), ("a", "symbol", "p")} < set(features)


@pytest.mark.parametrize("saving", SAVINGS)
def test_lists_as_people_save_them_read_the_same(premsel, write, saving):
    load(premsel, write)
    ended = load(premsel, write, change=SAVINGS[saving])
    assert "is unchanged" in ended.err
    load(premsel, write, "--db", "other.duckdb", change=SAVINGS[saving])
    assert content(premsel, "--db", "other.duckdb") == content(premsel)


@pytest.mark.parametrize(
    ("replaced", "message"),
    [
        ({"human": "t2:t1\nt1:t2\n"}, "human:2: the premise 't2' does not come before 't1'"),
        ({"atp": "t1:t1\n"}, "atp:1: the premise 't1' does not come before"),
        ({"atp": "\nt1:nothing\n"}, "atp:2: unknown premise 'nothing'"),
        ({"atp": "t1 a\n"}, "atp:1: expected a name, a colon"),
        ({"order": "a\nt1\nt2\n"}, "f.p.gz:1: 'odd: name' is not listed"),
        ({"order": "a\na\n"}, "order:2: 'a' is listed twice"),
        ({"theorems": "t3\n"}, "theorems:1: unknown formula 't3'"),
        ({"proof-lines": "t1:many\n"}, "proof-lines:1: expected a number"),
    ],
)
def test_a_fault_is_named_and_leaves_no_database(premsel, write, replaced, message):
    assert message in load(premsel, write, code=2, **replaced).err
    assert not list(Path().glob("premsel.duckdb*"))


def test_a_name_has_one_statement_up_to_its_variables(premsel, write):
    premsel("import", write("a.p", "fof(a, axiom, ![X]: p(X)). fof(a, axiom, ![Y]: p(Y))."))
    ended = premsel("import", write("b.p", "fof(b, axiom, q).\nfof(a, axiom, ?[X]: p(X))."), code=2)
    assert "b.p:2: the name 'a' has another statement" in ended.err
    assert premsel.sql("SELECT name FROM formulas") == [("a",)]


def test_a_library_grows_at_its_end_as_if_imported_at_once(premsel, write):
    first, second = write("1.p", "fof(a, axiom, p(f(c)))."), write("2.p", "fof(b, lemma, q(f(c))).")
    premsel("import", first)
    moved = premsel("import", second, "--order", write("order", "b\na\n"), code=2)
    assert "grows only at its end" in moved.err
    premsel("import", second, "--order", write("order", "a\nb\n"))
    premsel("import", first, second, "--db", "once.duckdb")
    assert content(premsel) == content(premsel, "--db", "once.duckdb")


def test_libraries_share_a_file_and_must_then_be_named(premsel, write):
    premsel("import", write("a.p", "fof(a, axiom, p)."), "--library", "old")
    premsel("import", write("a.p", "fof(a, axiom, q)."), "--library", "new")
    assert premsel.sql("SELECT library, statement FROM formulas ORDER BY 1") == [
        ("new", "q"),
        ("old", "p"),
    ]
    assert "--library" in premsel("pass", code=2).err


def test_own_files_do_not_slip_into_the_demo(premsel, write, demo):
    assert "holds the demo" in premsel("import", write("a.p", "fof(a, axiom, p)."), code=2).err


def test_an_empty_line_is_no_proof_unless_the_user_says_so(premsel, write):
    assert "1 lines name no premise" in load(premsel, write, atp="t1:\n").err
    assert premsel.sql("SELECT size FROM proofs WHERE source = 'atp'") == []
    load(premsel, write, "--empty-proofs", atp="t1:\n")
    assert premsel.sql("SELECT size FROM proofs WHERE source = 'atp'") == [(0,)]


def test_a_declaration_may_not_retype_what_is_stored(premsel, write):
    premsel("import", write("a.p", "fof(a, axiom, p(c))."))
    ended = premsel("import", write("b.p", "tff(s, type, s: $tType). tff(c, type, c: s)."), code=2)
    assert "p takes ($i), but is given (s)" in ended.err


def test_problems_give_dependencies_and_an_order(premsel, write):
    write(
        "bushy/a.p",
        "fof(t2, conjecture, r). fof(t1, axiom, q). fof(t1, axiom, q). fof(b, axiom, s).",
    )
    write("bushy/b.p", "fof(t1, conjecture, q). fof(a, axiom, p).")
    premsel("import", "--problems", "bushy")
    formulas, dependencies, _ = content(premsel)
    assert [row[1:3] for row in formulas] == [
        ("a", False),
        ("t1", True),
        ("b", False),
        ("t2", True),
    ]
    assert [row[:2] for row in dependencies] == [("t1", "a"), ("t2", "b"), ("t2", "t1")]
    listed = write("problems", "art__t1\nart__t2\n")
    premsel("import", "--problems", "bushy", "--order", listed, "--db", "listed.duckdb")
    assert content(premsel, "--db", "listed.duckdb") == content(premsel)


def test_chained_problems_give_an_order_and_no_dependencies(premsel, write):
    write("chainy/incl/base.ax", "fof(a, axiom, p).")
    for count, name in enumerate("zyx"):
        earlier = "".join(f"fof(t{i}, axiom, q{i})." for i in range(count))
        write(
            f"chainy/{name}.p",
            f"include('incl/base.ax'). fof(t{count}, conjecture, q{count}). {earlier}",
        )
    assert "--chainy" in premsel("import", "--problems", "chainy", code=2).err
    premsel("import", "--chainy", "chainy")
    formulas, dependencies, _ = content(premsel)
    assert ([row[1] for row in formulas], dependencies) == (["a", "t0", "t1", "t2"], [])


def test_outputs_of_provers_give_proofs(premsel, write):
    def output(*leaves):
        steps = "".join(f"fof(f, {role}, p, file('x', {name})).\n" for name, role in leaves)
        end = "fof(z, plain, $false, inference(r, [], [f])).\n% SZS output end Proof"
        return f"% SZS status Theorem\n% SZS output start Proof\n{steps}{end}"

    write("out/1", output(("a", "axiom"), ("t1", "conjecture")))
    write("out/2", output(("a", "axiom"), ("t1", "axiom")))
    write("out/3", "% SZS status Timeout")
    ended = load(premsel, write, "--proofs", "out", atp="")
    assert "CONTRADICTORY" in ended.err
    assert "1 Timeout" in ended.err
    assert premsel.sql("SELECT theorem, premise FROM dependencies WHERE source = 'atp'") == [
        ("t1", "a")
    ]
    write("out/4", (Path(__file__).parents[1] / "cases" / "unnamed-leaves.out").read_bytes())
    assert "names no premises" in premsel("import", "--proofs", "out", code=2).err


def test_names_tell_articles_and_mizar_references():
    names = (
        "t1_xboole_0",
        "dt_k1_zfmisc_1",
        "fraenkel_a_3_0_lattice3",
        "sets__union",
        "thm.list.MAP",
        "x",
    )
    articles = [article_of(name, "dir/file.p.gz") for name in names]
    assert articles == ["xboole_0", "zfmisc_1", "lattice3", "sets", "list", "file"]
    names = ("t1_xboole_0", "d3_tarski", "t6_boole", "t2_subset", "t2_subset_1", "dt_k1_relat_1")
    assert [looks_explicit(name) for name in names] == [True, True, False, False, True, False]


def test_mptp2078_is_the_same_from_flat_files_and_as_published(premsel, shared, tmp_path):
    flat = shared / "mptp2078"
    lists = ("--order", flat / "order.txt", "--theorems", flat / "theorems.txt")
    premsel("import", flat / "formulas.p", *lists, "--human", flat / "human.deps")
    with tarfile.open(flat / "problems.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    lists = ("--order", "FormulasInMMLOrder", "--theorems", "ProblemsInMMLOrder")
    bushy = ("import", "--problems", "bushy", *lists, "--db", "bushy.duckdb")
    assert "482 listed formulas are in no problem" in premsel(*bushy).err
    premsel("import", "--chainy", "chainy_incl", *lists, "--db", "chainy.duckdb")
    formulas, dependencies = (premsel.sql(query) for query in CONTENT[:2])
    assert (len(formulas), len(dependencies)) == (4564, 65226)
    used = {name for row in dependencies for name in row[:2]}
    in_problems = [row[1:] for row in formulas if row[1] in used]
    assert [row[1:] for row in premsel.sql(CONTENT[0], "--db", "bushy.duckdb")] == in_problems
    assert premsel.sql(CONTENT[1], "--db", "bushy.duckdb") == dependencies
    assert premsel.sql(CONTENT[0], "--db", "chainy.duckdb") == formulas
    assert "1,342 ATP proofs" in premsel("import", "--atp", flat / "atp.deps").err
