"""The report's tables on made-up results, against their definitions in plain Python."""

import json
import random
from itertools import combinations, product
from pathlib import Path

import pytest

from premsel.kb.proofs import NewProof, add_proofs
from premsel.kb.query import query
from premsel.kb.reports import VIEWS, report_table
from premsel.kb.results import from_published
from premsel.kb.running import running_pass
from premsel.kb.store import Store


def result(theorem, ranker="knn", size=8, used=None, step=0, seconds=1.0, **more):
    status = "timeout" if used is None and "known_proof" not in more else "proved"
    method = {"step": step, "ranker": ranker, "slice": size, "time_limit": seconds}
    prover = {"prover": "e", "prover_version": "1", "strategy": "default"}
    ending = {"status": status, "cpu_seconds": 0.5, "used": used}
    return from_published(
        {"theorem": theorem, "given": used or [0]} | method | prover | ending | more
    )


def record(store, kind, results, library="demo", **settings):
    with running_pass(store, library, kind, json.dumps(settings), print) as (_, journal):
        journal.add(results)


def columns(store, name, *names, passes=()):
    return [tuple(row[n] for n in names) for row in report_table(store, name, None, passes)]


@pytest.fixture
def solved(demo):
    """Pass 1 is a comparison of nine methods on every second theorem: who proved what."""
    theorems = demo.snapshot().is_theorem.nonzero()[0][::2].tolist()
    chance, solved, results = random.Random(1), {}, []
    for step, (ranker, size) in enumerate(product(["knn", "nb", "sine"], [8, 16, 32])):
        own = set(chance.sample(theorems, chance.randrange(10, 40)))
        solved[f"{ranker} / {size} / e / 1 s"] = own
        results += [result(t, ranker, size, [0] if t in own else None, step) for t in theorems]
    record(demo, "learned", results, exhaustive=True)
    return solved


@pytest.fixture
def small(premsel, write):
    """Positions 0 to 2 are axioms, 3 to 6 theorems. t1 has an imported and t2 a shared proof."""
    names = ["x__a", "x__b", "x__c", "x__t1", "x__t2", "y__t3", "y__t4"]
    premsel(
        *("import", write("l.p", "".join(f"fof({n}, axiom, p_{n}).\n" for n in names))),
        "--human",
        write("h", "x__t1:x__a x__b x__c\nx__t2:x__t1\ny__t3:x__t2 x__a\ny__t4:y__t3 x__b"),
        *("--explicit", write("e", "x__t1:x__a\nx__t2:x__t1\ny__t3:x__t2")),
        *("--atp", write("a", "x__t1:x__a"), "--library", "demo"),
        *("--proof-lines", write("n", "x__t1:10\nx__t2:20\ny__t3:30\ny__t4:40")),
    )
    store = Store("premsel.duckdb")
    with store.write("share") as transaction:
        add_proofs(transaction, 1, [NewProof(4, [3], "shared", False)])
    record(store, "reprove", [result(3, "human", 0, [0, 1]), result(6, "human", 0)])
    record(store, "learned", [result(5, used=[0]), result(6)])
    return store


def test_sotac_divides_each_theorem_among_the_methods_that_prove_it(demo, solved):
    rows = columns(demo, "methods", "method", "theorems", "proved", "sum_sotac", "unique_proofs")
    assert len(rows) == len(solved)
    for method, theorems, proved, sotac, unique in rows:
        provers = [sum(t in other for other in solved.values()) for t in solved[method]]
        assert (theorems, proved, unique) == (107, len(provers), provers.count(1))
        assert sotac == pytest.approx(sum(1 / count for count in provers), abs=0.006)


def test_cover_takes_the_method_that_adds_most(demo, solved):
    covered, expected = set(), []
    while (
        gain := solved[best := max(sorted(solved), key=lambda m: len(solved[m] - covered))]
        - covered
    ):
        covered |= gain
        expected.append((best, len(gain), len(covered)))
    assert columns(demo, "cover", "method", "gained", "total") == expected


def test_best_pair_is_the_largest_union_of_all_and_of_each_ranker(demo, solved):
    rows = columns(demo, "pairs", "ranker", "first", "second", "together")
    assert {row[0] for row in rows} == {None, "knn", "nb", "sine"}
    for ranker, first, second, together in rows:
        own = [theorems for name, theorems in solved.items() if name.startswith(ranker or "")]
        assert together == len(solved[first] | solved[second])
        assert together == max(len(a | b) for a, b in combinations(own, 2))


def test_segments_hold_only_methods_that_tried_the_whole_comparison(demo, solved):
    every = demo.snapshot().is_theorem.nonzero()[0].tolist()
    record(demo, "learned", [result(every[0], "geo", used=[0])])
    record(demo, "reprove", [result(t, "human", 0, [0]) for t in every])
    solved["human / e / 1 s"] = set(every[::2])
    rows = columns(demo, "segments", "method", "segment", "proved")
    assert {row[0] for row in rows} == set(solved)
    for method, segment, proved in rows:
        members = {t for at, t in enumerate(every[::2]) if 1 + 40 * at // 107 == segment}
        assert proved == len(members & solved[method])


def test_other_passes_change_nothing_about_the_library_family(demo, solved):
    before = {name: report_table(demo, name).rows for name in ("methods", "cover", "pairs")}
    every = demo.snapshot().is_theorem.nonzero()[0].tolist()
    for kind, ranker in [("minimize",) * 2, ("replay",) * 2, ("pruned", "pruned(knn)")]:
        record(demo, kind, [result(t, ranker, used=[0]) for t in every])
    for name, rows in before.items():
        assert [row for row in report_table(demo, name).rows if row[0] == "library"] == rows
        assert report_table(demo, name, passes=[1]).rows == rows
    assert columns(demo, "cover", "ranker", "total", passes=[2, 3, 4]) == [("pruned(knn)", 214)]


def test_a_draw_from_the_human_proof_is_of_its_family(small):
    record(
        small, "learned", [result(5, "draw(pruned(knn), seed=1)"), result(6, "draw(nb, seed=1)")]
    )
    assert columns(small, "methods", "family", "ranker", passes=[3]) == [
        ("library", "draw(nb, seed=1)"),
        ("human proof", "draw(pruned(knn), seed=1)"),
    ]


def test_what_a_pass_learned_from_tells_methods_apart_but_a_portfolios_limits_do_not(small):
    record(small, "learned", [result(6)], learn_from="atp", as_of=1)
    record(small, "portfolio", [result(5, seconds=0.7), result(6, seconds=0.8)], learn_from="both")
    assert sorted(columns(small, "methods", "method", "theorems", passes=[2, 3, 4])) == [
        ("knn / 8 / e", 2),
        ("knn / 8 / e / 1 s", 2),
        ("knn [learns from atp, as of pass 1] / 8 / e / 1 s", 1),
    ]


def test_found_imported_and_shared_proofs_are_kept_apart(small):
    names = ("proved", "gained", "found", "imported", "shared", "total", "percent", "proofs_found")
    assert columns(small, "passes", *names) == [
        (1, 0, 1, 1, 1, 2, 50, 1),
        (1, 1, 2, 1, 1, 3, 75, 2),
    ]
    assert columns(small, "passes", *names, passes=[2]) == [(1, 1, 2, 1, 1, 3, 75, 2)]
    assert columns(small, "proofs", "origin", "theorems", "percent_of_lines") == [
        *[("human", 4, 100), ("found", 2, 40), ("imported", 1, 10), ("shared", 1, 20)],
        ("any ATP", 3, 60),
    ]


def test_a_withdrawn_proof_counts_nowhere(small):
    [(proof,)] = query(small, "SELECT proof_id FROM proofs WHERE pass = 2").rows
    refuted = {"status": "countersatisfiable", "known_proof": proof, "verdict": "withdrawn"}
    record(small, "replay", [result(5, "replay", step=proof, **refuted)])
    assert columns(small, "passes", "proved", "total") == [(1, 2), (0, 2), (0, 2)]
    assert columns(small, "methods", "ranker", "proved") == [("knn", 0), ("human", 1)]
    assert ("y__t3",) not in columns(small, "shortenings", "theorem")


def test_sizes_articles_and_shortenings(small):
    assert columns(small, "sizes", "selection", "mean_premises", "attempted", "proved") == [
        *[("all", 4.5, None, None), ("human", 2, 2, 1), ("explicit", 0.8, None, None)]
    ]
    names = ("article", "explicit", "implicit", "human_size", "atp_size", "found", "proved")
    assert columns(small, "articles", *names) == [
        ("x", 1, 1, 2, 1, 1, 2),
        ("y", 0.5, 1.5, 2, 1, 1, 1),
    ]
    names = ("theorem", "lines_saved", "premises_saved", "origin", "percent_of_lines_automated")
    assert columns(small, "shortenings", *names) == [
        *[("y__t3", 29, 1, "found", 60), ("x__t2", 19, 0, "shared", 60)],
        ("x__t1", 9, 2, "imported", 60),
    ]
    assert columns(small, "shortenings", *names, passes=[1]) == [("x__t1", 8, 1, "found", 10)]


def test_a_theorem_with_a_proof_that_avoids_a_lemma_survives_it(small):
    def broken(call):
        return query(small, f"FROM broken_without({call})").column("theorem")

    assert broken("'x__t1'") == ["x__t2"]
    assert broken("'x__t1', whose := 'human'") == ["x__t2", "y__t3", "y__t4"]
    assert broken("'x__a'") == ["x__t1", "x__t2", "y__t3", "y__t4"]


def test_each_table_is_its_view_and_stays_in_its_library(premsel, small, write):
    premsel("import", write("o.p", "fof(a,axiom,p). fof(t,theorem,p)."), "--library", "other")
    record(small, "learned", [result(1, used=[0])], "other")
    for name, view in VIEWS.items():
        printed = premsel.json("report", name, "--library", "demo")
        viewed = premsel.sql(f"SELECT * EXCLUDE (library) FROM {view} WHERE library = 'demo'")
        assert [tuple(row.values()) for row in printed] == viewed
    assert premsel.json("report", "methods", "--library", "other")[0]["sum_sotac"] == 1
    assert "no pass 3" in premsel("report", "--pass", "2,3", "--library", "demo", code=2).err


def test_the_command_explains_itself(premsel, demo):
    assert "Articles" in premsel("report").out
    assert "premsel pass --all" in premsel("report", "cover").err
    assert "did you mean 'methods'" in premsel("report", "method", code=2).err
    assert "premsel loop" in premsel("report", "growth", "--figure", "g.svg", code=2).err
    assert ".png" in premsel("report", "growth", "--figure", "g.txt", code=2).err


def test_figures_keep_a_users_text_as_text(premsel, small):
    ranker = "file(path=$a_$<b>)"
    record(small, "learned", [result(5, ranker, used=[0])], exhaustive=True)
    for name in ("premises", "segments", "quarters", "cover"):
        premsel("report", name, "--figure", "f.svg", "--pass", 3)
        assert "file(path=$a_$&lt;b&gt;)" in Path("f.svg").read_text()
    premsel("report", "growth", "--figure", "f.png")
    assert Path("f.png").read_bytes().startswith(b"\x89PNG")
