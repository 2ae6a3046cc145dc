import numpy as np

from premsel.evaluation.portfolio import cover

NO = np.inf


def test_the_cover_buys_theorems_per_second_within_the_budget():
    times = np.array([[0.05, 0.05, 0.05, 2.5, NO], [0.05, NO, NO, NO, 0.5], [1, 1, 1, NO, NO]])
    assert cover(times, 1) == {0: 0.1, 1: 0.6}
    assert cover(times, 4) == {0: 3.0, 1: 0.6}
    assert cover(times[2:], 1) == {}


def test_a_built_portfolio_is_measured_on_other_theorems_and_runs(premsel, demo):
    assert "pass --all" in premsel("portfolio", code=2).err
    premsel("reprove", "--prover", "z3", "--seconds", 0.1, "--every", 50)
    options = ("--all", "--every", 11, "--seconds", 0.2, "--no-certify", "--no-shrink")
    premsel("pass", *options, "--ranker", "knn", "--premises", "8,32", "--prover", "cvc5")
    rows = premsel.json("portfolio", "--seconds", 1, "--out", "mine.toml")
    assert {row["ranker"] for row in rows} == {"knn"}
    assert 0 < rows[-1]["held_out_proved"] <= 4 < rows[-1]["proved"] <= 16
    assert (
        premsel.json("pass", *options, "--portfolio", "mine.toml", "--seconds", 1)[0]["proved"] > 4
    )
