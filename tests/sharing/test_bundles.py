import shutil
from pathlib import Path

import pytest

from premsel import Database
from premsel.importing.library import Sources, import_library
from premsel.kb.running import running_pass
from premsel.kb.store import Store
from tests.sharing.conftest import tamper

TEXT = """
    tff(nat, type, nat: $tType).
    tff(zero, type, zero: nat).
    fof(a, axiom, p).
    fof('it\\'s b', axiom, p => q).
    tff(c, axiom, ![N: nat]: N = zero).
    fof(t1, theorem, q).
    fof(t2, theorem, q | r).
    fof(t3, theorem, r).
"""
FILES = {
    "human": "t1:a 'it\\'s b'\nt2:t1\nt3:a",
    "explicit": "t2:t1",
    "atp": "t3:c",
    "features": 'a:"mine", "too"',
    "proof_lines": "t1:7",
}
VIEWS = ("formulas", "declarations", "features", "proofs", "dependencies", "passes", "attempts")
THERE = ("--db", "there.duckdb")


@pytest.fixture(scope="module")
def _original(tmp_path_factory):
    """Pass 1 claims two theorems and fails one; pass 2 withdraws the false proof of t3."""
    folder = tmp_path_factory.mktemp("original")
    for name, content in (FILES | {"sets.p": TEXT}).items():
        (folder / name).write_text(content)
    sources = Sources([folder / "sets.p"], **{name: folder / name for name in FILES})
    import_library(folder / "premsel.duckdb", sources)
    store = Store(folder / "premsel.duckdb")
    database = Database(store.path, jobs=1)
    database.reprove(provers=["z3"], certify=False)
    database.replay(provers=["z3", "cvc5"])
    (folder / "later").write_text("t2:t1")
    import_library(folder / "premsel.duckdb", Sources(atp=folder / "later"))
    Database(store.path).export(folder / "bundle")
    return folder


@pytest.fixture(autouse=True)
def here(_original):
    shutil.copytree(_original / "bundle", "bundle")
    return Store(shutil.copy(_original / "premsel.duckdb", "premsel.duckdb"))


def contents(path, without=("revision", "verdict")):
    with Store(path).read() as connection:
        query = f"SELECT COLUMNS(c -> c NOT IN {list(without)}) FROM {{}} ORDER BY ALL"
        return {view: connection.execute(query.format(view)).fetchall() for view in VIEWS}


def seen(path, number):
    """What a ranker gets for `--as-of`, and for `as_of=` inside a spec."""
    store = Store(path)
    then = store.snapshot(as_of=number)
    proofs = [
        list(zip(p.theorems.tolist(), p.is_human.tolist(), map(list, p.premises), strict=True))
        for p in (then.standing(), store.snapshot().standing(as_of=number))
    ]
    features = [then.feature_keys[row].tolist() for row in then.features]
    return then.names, then.is_theorem.tolist(), features, proofs


def test_a_bundle_loses_nothing_and_importing_it_again_changes_nothing(premsel):
    premsel("import", "bundle", *THERE)
    assert contents("there.duckdb") == contents("premsel.duckdb")
    assert premsel.sql("SELECT theorem FROM proofs WHERE NOT stands", *THERE) == [("t3",)]
    own = "SELECT count(*) FROM proofs p JOIN passes q USING (pass) WHERE p.revision > q.revision"
    assert premsel.sql(own, *THERE) == [(2,)]
    work = "SELECT pass, attempts, proved, total, cpu_seconds FROM pass_results"
    assert premsel.sql(work, *THERE) == premsel.sql(work)
    assert premsel("problem", 1, *THERE).out == premsel("problem", 1).out
    for options in (THERE, ()):
        assert "is unchanged" in premsel("import", "bundle", *options).err
        premsel("check", *options)


def test_colleagues_converge_and_each_pass_keeps_what_it_learned_from(premsel, write):
    premsel("import", write("sets.p", TEXT), "--atp", write("a", "t2:a 'it\\'s b'"), *THERE)
    premsel(
        "import",
        write("more.p", "fof(t4, theorem, p | r)."),
        "--features",
        write("f", "c:x"),
        *THERE,
    )
    premsel("reprove", "--from", "all", "--prover", "z3", *THERE)
    ours, theirs = [seen("premsel.duckdb", number) for number in (1, 2)], seen("there.duckdb", 1)
    premsel("import", "bundle", *THERE)
    premsel("export", "back", *THERE)
    premsel("import", "back")
    premsel("export", "bundle")
    assert "is unchanged" in premsel("import", "bundle", *THERE).err
    local = ("revision", "pass", "proof_id", "attempt_id", "verdict")
    assert contents("there.duckdb", local) == contents("premsel.duckdb", local)
    premsel("import", "bundle", "--db", "third.duckdb")
    assert [seen("there.duckdb", number) for number in (1, 2, 3)] == [theirs, *ours]
    for path in ("premsel.duckdb", "third.duckdb"):
        assert [seen(path, number) for number in (1, 2, 3)] == [*ours, theirs]
        premsel("check", "--db", path)
    with running_pass(Store("premsel.duckdb"), "main", "learned", "{}", print, as_of=3):
        pass
    assert seen("premsel.duckdb", 4) == theirs


def test_a_colleagues_unfinished_pass_is_not_resumed_and_ends_with_a_later_bundle(premsel, here):
    with running_pass(here, "main", "learned", "{}", print):
        premsel("export", "bundle")
    premsel("import", "bundle", *THERE)
    with running_pass(Store("there.duckdb"), "main", "learned", "{}", print) as (record, _):
        assert not record.is_resumed
    premsel("export", "bundle")
    premsel("import", "bundle", *THERE)
    assert premsel.sql("SELECT count(*), count(finished_at) FROM passes", *THERE) == [(4, 4)]


def test_a_bundles_own_confirmation_does_not_spare_a_proof_its_replay(premsel):
    tamper("verdicts", "UPDATE t SET verdict = 'confirmed'")
    premsel("import", "bundle", *THERE)
    assert "WITHDRAWN" in premsel("check", "--replay", "--prover", "z3", *THERE, code=1).err


def test_another_version_takes_a_bundle_by_sharing_and_not_by_union(premsel, write, shared_proofs):
    premsel("import", write("v2.p", TEXT.replace("(a,", "(z,").replace(" q", " s")), *THERE)
    assert "premsel share" in premsel("import", "bundle", *THERE, code=2).err
    premsel("share", "bundle", "main", *THERE)
    assert set(shared_proofs("main", *THERE)) == {"t1:it's b z", "t2:t1", "t3:z"}
    premsel("import", "bundle", "--library", "copy")
    premsel("check")


@pytest.mark.parametrize(
    ("table", "statement", "cause"),
    [
        (
            "formulas",
            "UPDATE t SET statement = 'p). include(''x''). fof(z, axiom, p' WHERE position = 0",
            ":1: not one statement",
        ),
        (
            "formulas",
            "UPDATE t SET statement = 'zero = b' WHERE position = 1",
            ":2: it's b: cannot compare",
        ),
        ("formulas", "UPDATE t SET name = 'a' WHERE position = 2", ":3: repeats an earlier row"),
        ("formulas", "UPDATE t SET article = NULL", "a value is missing"),
        ("formulas", "DELETE FROM t WHERE position = 1", ":2: positions must run"),
        (
            "declarations",
            "UPDATE t SET type = 'nat). fof(x, axiom, $false' WHERE symbol = 'zero'",
            "not one statement",
        ),
        ("proofs", "UPDATE t SET premises = [theorem]", ":1: a premise is not before"),
        ("proofs", "ALTER TABLE t ALTER theorem TYPE VARCHAR", "needs a column theorem"),
        ("passes", "UPDATE t SET uid = '../' || uid", ":1: a uid is 32"),
        ("bases", "UPDATE t SET formulas = 99", ":1: its formulas are not"),
        ("attempts", "UPDATE t SET given = 'x'", ":1: given is not a packed"),
        ("attempts", "UPDATE t SET status = 'proved'", "status and proof disagree"),
        ("verdicts", "UPDATE t SET proof_id = 99", ":1: an unknown proof"),
    ],
)
def test_a_bad_bundle_is_refused_and_makes_no_database(premsel, table, statement, cause):
    tamper(table, statement)
    message = premsel("import", "bundle", *THERE, code=2).err
    assert f"{table}.parquet" in message
    assert cause in message
    assert not Path("there.duckdb").exists()


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("manifest.json", b'"version": 3', b'"version": 4', "upgrade premsel"),
        ("manifest.json", b'"version": 3', b'"version" 3', "manifest.json:3: not JSON"),
        ("manifest.json", b'"main"', b"7", "not the manifest of a bundle"),
        ("proofs.parquet", b"PAR1", b"PAR2", "proofs.parquet: damaged"),
    ],
)
def test_damaged_files_are_refused(premsel, name, old, new, cause):
    path = Path("bundle", name)
    path.write_bytes(path.read_bytes().replace(old, new))
    assert cause in premsel("import", "bundle", code=2).err


def test_a_union_that_fails_at_its_end_leaves_nothing(premsel):
    before = contents("premsel.duckdb")
    tamper("attempts", "UPDATE t SET uid = uid // 2")
    tamper("features", "UPDATE t SET features = ['new']")
    assert "two attempts at one step" in premsel("import", "bundle", code=2).err
    assert contents("premsel.duckdb") == before


def test_a_folder_may_have_any_name_but_no_other_content(premsel, write):
    folder = "it's [a]*/x=1"
    premsel("export", folder)
    premsel("import", folder, *THERE)
    assert contents("there.duckdb") == contents("premsel.duckdb")
    assert "neither empty nor a bundle" in premsel("export", write("mine/a", "").parent, code=2).err


def test_a_colleagues_proof_is_an_imported_claim(premsel):
    assert "adds 3 axioms, 3 theorems" in premsel("import", "bundle", *THERE).err
    assert premsel.sql("SELECT DISTINCT verdict FROM proofs WHERE stands", *THERE) == [(None,)]
    counts = dict(premsel.sql("SELECT origin, theorems FROM proof_counts", *THERE))
    assert (counts["found"], counts["imported"]) == (0, 2)
    assert premsel.sql("SELECT DISTINCT variant FROM methods", *THERE) == [("imported",)]
    assert premsel.sql("SELECT sum(gained) FROM pass_results", *THERE) == [(0,)]


def test_from_scratch_ignores_a_colleagues_proofs_and_failures(premsel):
    options = ("--ranker", "human", "--premises", 0, "--prover", "z3", *THERE)
    premsel("import", "bundle", *THERE)
    assert premsel.json("pass", *options)[0]["attempts"] == 0
    [summary] = premsel.json("pass", *options, "--from-scratch")
    assert (summary["attempts"], summary["gained"]) == (3, 2)
    assert len(Store("there.duckdb").snapshot(as_of=4).standing("atp")) == 0
    premsel("export", "back", *THERE)
    premsel("import", "back")
    assert seen("premsel.duckdb", 4) == seen("there.duckdb", 4)


def test_a_colleagues_withdrawal_of_my_proof_holds_once_it_is_reproduced(premsel, write):
    premsel("import", "--atp", write("false", "t3:a"))
    premsel("export", "mine")
    premsel("import", "mine", *THERE)
    premsel("withdraw", "--pass", 1, *THERE)
    premsel("check", "--replay", *THERE, code=1)
    premsel("export", "theirs", *THERE)
    assert "withdraws 3 of your proofs" in premsel("import", "theirs").err
    disputed = "SELECT theorem, stands FROM proofs WHERE verdict = 'disputed' ORDER BY 1"
    assert premsel.sql(disputed) == [("t1", True), ("t2", True), ("t3", True)]
    assert seen("premsel.duckdb", 4) == seen("there.duckdb", 4)
    assert "is unchanged" in premsel("import", "theirs").err
    premsel("export", "onward")
    premsel("import", "onward", "--db", "third.duckdb")
    assert seen("third.duckdb", 4) == seen("there.duckdb", 4)
    premsel("check", "--replay", code=1)
    verdicts = "SELECT DISTINCT theorem, verdict FROM proofs WHERE NOT is_human ORDER BY 1"
    assert premsel.sql(verdicts) == [("t1", "confirmed"), ("t2", "confirmed"), ("t3", "withdrawn")]


def test_sharing_from_a_bundle_only_disputes_what_was_confirmed_here(premsel, write):
    premsel("import", write("sets.p", TEXT), "--library", "new", *THERE)
    premsel("share", "bundle", "new", *THERE)
    premsel("check", "--replay", "--theorems", write("one", "t1"), *THERE)
    premsel("withdraw", "--pass", 1)
    premsel("export", "bundle")
    premsel("share", "bundle", "new", *THERE)
    verdicts = "SELECT DISTINCT theorem, verdict FROM proofs WHERE NOT is_human ORDER BY 1"
    assert premsel.sql(verdicts, *THERE) == [("t1", "disputed"), ("t2", "withdrawn")]


def test_rows_that_a_bundle_puts_under_my_own_pass_are_claims_too(premsel):
    tamper(
        "proofs",
        "INSERT INTO t SELECT * REPLACE (99 AS proof_id, 5 AS theorem) FROM t WHERE pass_uid IS NOT NULL LIMIT 1",
    )
    tamper("verdicts", "INSERT INTO t SELECT 99, 'confirmed', pass_uid FROM t LIMIT 1")
    premsel("import", "bundle")
    assert premsel.sql("SELECT verdict FROM proofs WHERE theorem = 't3' AND pass = 1") == [(None,)]
    assert premsel.sql("SELECT theorems FROM proof_counts WHERE origin = 'found'") == [(2,)]
