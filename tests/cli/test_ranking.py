import re
from pathlib import Path

import pytest

from premsel.formats.lists import read_lists
from premsel.rankers.registry import BUILT_IN

ROOT = Path(__file__).parent.parent.parent


def lists(path):
    return {entry.name: entry.items for entry in read_lists(Path(path))}


def test_rank_prints_a_line_for_each_theorem(premsel, demo):
    theorems = [name for (name,) in premsel.sql("FROM formulas SELECT name WHERE is_theorem")]
    lines = premsel("rank", "--ranker", "knn", "-n", 5).out.splitlines()
    assert sorted(line.split(":")[0] for line in lines) == sorted(theorems)
    assert len(lines[-1].split()) == 5
    assert premsel("rank", "--ranker", "knn", "-n", 5, "--every", 9).out.splitlines() == lines[::9]
    named = [line.split(":")[0] for line in (lines[-1], lines[3])]
    assert premsel("rank", *named, "--ranker", "knn", "-n", 5).out.split("\n")[:2] == [
        lines[-1],
        lines[3],
    ]


def test_evaluate_agrees_with_the_rankings_and_stores_its_figures(premsel, demo):
    premsel("rank", "--ranker", "knn", "-n", 8, "--learn-from", "human", "--out", "top.txt")
    top, human = lists("top.txt"), lists(ROOT / "premsel/demo/human.deps")
    recalls = [len({*top[name]} & {*used}) / len(used) for name, used in human.items() if used]
    rankers = ["--ranker", "knn", "--ranker", "file(path=top.txt)", "--ranker", "sine"]
    knn, file, sine = premsel.json("evaluate", *rankers, "--against", "human", "--at", 8)
    assert knn["recall"] == file["recall"] == pytest.approx(sum(recalls) / len(recalls))
    assert knn["full_recall"] == pytest.approx(recalls.count(1) / len(recalls))
    assert knn["theorems"] == len(recalls)
    assert knn["recall_low"] < knn["recall"] < knn["recall_high"]
    assert (knn["verified"], file["verified"]) == (True, False)
    assert file["gain_low"] == file["gain_high"] == 0
    assert sine["gain_low"] < sine["gain"] < sine["gain_high"] < 0
    stored = premsel.sql("SELECT ranker, n, recall, learn_from FROM evaluations")
    assert sorted(stored) == sorted(
        (r["ranker"], 8, r["recall"], "human") for r in (knn, file, sine)
    )


def test_as_of_learns_from_the_past_but_is_scored_against_the_present(premsel, demo):
    def recall(*options):
        [row] = premsel.json("evaluate", "--ranker", "knn", "--against", "atp", "--at", 4, *options)
        return row["recall"], row["theorems"]

    def ranking(*options):
        return premsel("rank", "--ranker", "knn", "--learn-from", "atp", *options).out

    untaught = ranking()
    premsel("reprove", "--prover", "z3", "--every", 25, "--seconds", 1)
    assert recall("--as-of", 1)[1] == recall()[1]
    assert ranking("--as-of", 1) == untaught != ranking()


def test_evaluate_draws_the_curves(premsel, demo):
    rows = premsel.json("evaluate", "--ranker", "nb", "--against", "human", "--plot", "curves.svg")
    assert [row["n"] for row in rows] == [32, 50, 100]
    assert "the human proofs of " in Path("curves.svg").read_text()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["rank", "nothing"], "no formula 'nothing'"),
        (["rank", "--ranker", "kn"], "did you mean 'knn'"),
        (["rank", "--ranker", "knn(as_of=4)"], "no pass 4"),
        (["rank", "--out", "premsel.duckdb"], "is the database"),
        (["evaluate", "--against", "atp"], "has an ATP proof"),
        (["evaluate", "--against", "human", "--at", "5,x"], "--at takes whole numbers"),
        (["evaluate", "--against", "human", "--at", "0"], "cut-offs"),
        (["evaluate", "--against", "human", "--plot", "a.txt"], "must end in .svg"),
        (["rankers", "gbd"], "did you mean 'gbdt'"),
    ],
)
def test_bad_input_gets_one_message(premsel, demo, arguments, message):
    assert message in premsel(*arguments, code=2).err


def test_rankers_lists_every_parameter_with_a_meaning(premsel):
    rows = premsel.json("rankers")
    assert {row["ranker"] for row in rows} == set(BUILT_IN)
    assert all(row["meaning"] for row in rows)
    assert ("lsi", "topics", "800") in [tuple(row.values())[:3] for row in rows]


def test_the_documented_plug_in_runs_and_passes_the_leak_check(premsel, demo, write, monkeypatch):
    [code] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/rankers.md").read_text(), re.DOTALL)
    monkeypatch.syspath_prepend(write("popular.py", code).parent)
    premsel("check", "--ranker", "popular:Popular(recent=50)")
    [row] = premsel.json(
        "evaluate", "--ranker", "popular:Popular", "--against", "human", "--at", 32
    )
    assert row["recall"] > 0.3


def test_the_default_ranker_reaches_its_recall_on_the_demo_library(premsel, demo):
    """Measured: 0.590 and 0.790. Trees that predict nothing give 0.479 and 0.697."""
    least = {4: 0.575, 8: 0.775}
    rows = premsel.json("evaluate", "--against", "human", "--at", "4,8")
    assert [row["n"] for row in rows] == list(least)
    for row in rows:
        assert row["recall"] >= least[row["n"]]


def test_the_fast_rankers_reach_their_recall_on_mptp2078(premsel, shared):
    corpus = shared / "mptp2078"
    order, human = corpus / "order.txt", corpus / "human.deps"
    premsel("import", corpus / "formulas.p", "--order", order, "--human", human)
    least = {"knn": 0.875, "nb": 0.862, "mor": 0.88}
    rankers = [word for spec in least for word in ("--ranker", spec)]
    for row in premsel.json("evaluate", *rankers, "--against", "human", "--at", 50):
        assert row["recall"] >= least[row["ranker"]]
