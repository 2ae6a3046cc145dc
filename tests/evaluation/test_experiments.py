"""Test sets, paired tests, training data, scores, and tables for a paper."""

from dataclasses import dataclass

import numpy as np
import pandas
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from premsel import Database, PremselError
from premsel.evaluation.comparing import paired_test
from premsel.kb.table import Table
from tests.conftest import DEMO


@pytest.fixture
def database(demo):
    return Database()


@given(st.integers(0, 40), st.integers(0, 40), st.integers(1, 9))
def test_the_paired_test_agrees_with_scipy(lost, won, both):
    first, second = (
        [True] * (both + lost) + [False] * won,
        [True] * both + [False] * lost + [True] * won,
    )
    test, tosses = paired_test("", first, second), lost + won
    assert (test.theorems, test.only_first, test.only_second) == (both + tosses, lost, won)
    assert test.p_value == pytest.approx(min(1, 2 * stats.binom.cdf(min(lost, won), tosses, 0.5)))
    low = stats.beta.ppf(0.025, won, lost + 1) if won else 0
    high = stats.beta.ppf(0.975, won + 1, lost) if lost else 1
    assert (test.gain_low, test.gain_high) == pytest.approx(
        ((2 * low - 1) * tosses, (2 * high - 1) * tosses), abs=1e-6
    )


def test_two_passes_are_compared_on_the_theorems_that_both_tried(premsel, database):
    theorems = database.sql("SELECT name FROM formulas WHERE is_theorem ORDER BY position").column(
        "name"
    )
    options = {"rankers": "knn", "provers": "z3", "seconds": 0.2, "compare": True}
    database.run_pass(premises=1, theorems=theorems[:10], **options)
    database.run_pass(premises=16, theorems=theorems[2:12], **options)
    query = "SELECT theorem FROM attempts WHERE status = 'proved' AND pass = ?"
    first, second = (
        set(database.sql(query, [n]).column("theorem")) & set(theorems[2:10]) for n in (1, 2)
    )
    row = premsel.json("report", "compare", "--pass", "1,2")[0]
    assert (row["theorems"], row["first"], row["second"]) == (8, len(first), len(second))
    assert set(database.report("differences", [1, 2]).column("theorem")) == first ^ second != set()


def test_a_hold_out_ranks_like_a_database_without_those_proofs(database, write):
    held = database.split(0.3, seed=1)
    lines = (DEMO / "human.deps").read_text().splitlines()
    kept = write("kept", "\n".join(line for line in lines if line.partition(":")[0] not in held))
    other = Database("other.duckdb")
    other.import_files(DEMO / "library.p", human=kept)
    for ranker in ("knn", "nb", "gbdt"):
        without = other.rank(ranker=ranker, n=20)
        assert database.rank(ranker=ranker, n=20, hold_out=held) == without
        assert database.rank(ranker=ranker, n=20) != without


def test_a_hold_out_is_recorded_and_still_scored(database):
    held = database.split(0.3)
    rows = database.evaluate("knn", against="human", at=5, hold_out=held, theorems=held)
    assert rows[0].recall > 0
    database.run_pass(rankers="knn", provers="z3", premises=4, hold_out=held, theorems=held[:1])
    [(label,)] = database.sql(
        "SELECT hold_out FROM passes UNION SELECT hold_out FROM evaluations"
    ).rows
    assert label


def test_splits_are_seeded_and_keep_articles_whole(database):
    assert database.split(seed=1) == database.split(seed=1) != database.split(seed=2)
    held = database.split(0.4, by_article=True)
    query = "SELECT name FROM formulas WHERE is_theorem AND article IN (SELECT article FROM formulas WHERE list_contains(?, name))"
    assert set(database.sql(query, [held]).column("name")) == set(held)


def test_background_first_ranks_like_that_order_less_what_comes_later(database, write):
    formulas = database.sql("SELECT name, is_theorem FROM formulas ORDER BY position").rows
    names, other = [name for name, _ in formulas], Database("other.duckdb")
    order = [name for name, _ in sorted(formulas, key=lambda row: row[1])]
    other.import_files(DEMO / "library.p", human=DEMO / "human.deps", order=order)
    expected = {
        theorem: [p for p in premises if names.index(p) < names.index(theorem)][:8]
        for theorem, premises in other.rank(ranker="knn", n=len(names)).items()
    }
    assert database.rank(ranker="knn", n=8, background_first=True) == expected
    assert database.rank(ranker="knn", n=8) != expected


def test_examples_are_from_the_past_and_not_held_out(database):
    held = database.split(0.3)
    database.write_examples("examples.parquet", negatives=5, hold_out=held)
    rows = pandas.read_parquet("examples.parquet")
    assert (rows.premise_position < rows.position).all()
    assert set(rows.goal).isdisjoint(held)
    used = set(database.sql("SELECT theorem, premise FROM dependencies").rows)
    assert [pair in used for pair in zip(rows.goal, rows.premise, strict=True)] == list(
        rows.is_positive
    )
    assert rows[~rows.is_positive].groupby("goal").size().max() == 5


@pytest.mark.parametrize("ranker", ["knn", "nb", "gbdt", "comb(knn, nb)"])
def test_scores_come_with_the_same_ranking(database, ranker):
    table = database.scores(ranker=ranker, n=6).to_pandas()
    by_theorem = table.groupby("theorem", sort=False)
    assert by_theorem.premise.agg(list).to_dict() == {
        k: v for k, v in database.rank(ranker=ranker, n=6).items() if v
    }
    assert all(scores.fillna(-1e9).is_monotonic_decreasing for _, scores in by_theorem.score)
    assert table.score.notna().mean() > 0.9


@dataclass
class Latest:
    skip: int = 0

    def fit(self, snapshot):
        return self

    def rank(self, goals, n):
        return np.maximum(goals.horizons[:, None] - 1 - self.skip - np.arange(n), -1)


def test_objects_are_rankers_and_one_string_is_a_list_of_one(database):
    *_, (third,), (second,), (last,) = database.sql(
        "SELECT name FROM formulas ORDER BY position"
    ).rows
    assert database.rank(last, ranker=Latest(), n=1) == {last: [second]}
    assert database.rank(last, ranker=Latest(skip=1), n=1) == {last: [third]}
    with pytest.raises(PremselError, match="method fit"):
        database.rank(last, ranker=Latest)


def test_names_stay_text_in_every_kind_of_table():
    table = Table(("a_b", "n"), [("<i>x_1 & 50% | \\y", 1234)])
    assert r"x\_1 \& 50\%" in table.to_latex()
    assert r"\|" in table.to_markdown()
    assert "<i>" not in table._repr_html_() + table.to_markdown().replace("\\<", "")
    assert table.to_arrow().to_pylist() == table.to_pandas().to_dict("records") == list(table)
