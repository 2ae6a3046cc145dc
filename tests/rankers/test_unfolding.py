"""`gbdt` moves up what introduces the symbols of the goal and of its best premises."""

from math import inf

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from premsel import Database
from premsel.kb.rows import Rows
from premsel.rankers.gbdt.unfolding import BEST_PLACE, HALF_WAY, LATENESS, Introductions

SYMBOLS = 40


def slowly_unfolded(formulas, ranked, goal, horizon):
    def depth(symbol):
        ranks = (rank for rank, at in enumerate(ranked, 1) if symbol in formulas[at])
        return 0 if symbol in goal else next(ranks, inf)

    places = {at: (place, 0) for place, at in enumerate(ranked)}
    for at, own in enumerate(formulas[:horizon]):
        if own and (deepest := max(map(depth, own))) < inf:
            turn = sum(max(each, default=-1) == max(own) for each in formulas[: at + 1])
            earned = BEST_PLACE * (1 + deepest / HALF_WAY) * turn**LATENESS, 1
            places[at] = min(places.get(at, earned), earned)
    return {at: place for at, (place, _) in places.items()}


@given(st.integers(0, 10**6), st.integers(1, 150), st.integers(1, 150))
def test_places_are_those_of_the_formula(seed, horizon, length):
    random = np.random.default_rng(seed)
    formulas = [set(random.integers(SYMBOLS, size=random.integers(4)).tolist()) for _ in range(150)]
    ranked, in_goal = random.permutation(horizon)[:length], random.random(SYMBOLS) < 0.2
    introductions = Introductions.of(Rows.of(formulas), SYMBOLS)
    positions, places = introductions.unfolded(ranked, in_goal, horizon)
    expected = slowly_unfolded(formulas, ranked.tolist(), set(in_goal.nonzero()[0]), horizon)
    assert sorted(positions) == sorted(expected)
    assert np.allclose(places, [expected[at] for at in positions])
    assert (np.diff(places) >= 0).all()


def test_a_definition_that_shares_nothing_with_the_goal_is_found(write):
    others = (f"fof(o{n}, axiom, ![X]: (good(X) => good(f{n}(X))))." for n in range(900))
    text = f"""fof(definition, axiom, ![X, Y]: (tidy(X) | tidy(Y))).
    fof(rule, axiom, ![X]: (tidy(X) => good(c))). {"".join(others)} fof(goal, theorem, good(c))."""
    database = Database()
    database.import_files(write("a.p", text))

    def place(spec):
        return database.rank("goal", ranker=spec, n=1000)["goal"].index("definition")

    assert place("gbdt") < 2 * BEST_PLACE < place("gbdt(unfold=false)")
