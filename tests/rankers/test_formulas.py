"""Each method against a slow, dense transcription of its formula."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from premsel.rankers import fit, mor
from premsel.rankers.learning import labels_of
from premsel.rankers.selection import best, pad
from tests.rankers.libraries import assert_ordered_by, human_uses, incidence, snapshot_of

KINDS = "symbol+term"
HORIZONS = [2, 30, 48, 57, 150, 151, 239]


def rankings(spec, library, n=40):
    ranked = fit(spec, library, "human").rank(library.goals(np.array(HORIZONS)), n)
    return zip(HORIZONS, ranked, strict=True)


def descending(scores):
    """The later position first among equals."""
    return np.argsort(scores, kind="stable")[::-1]


def similarities(library, h, idf_power=3, length_power=0.5, window=500):
    x = incidence(library, KINDS)
    idf = np.log((h + 1) / np.maximum(x[:h].sum(0), 1))
    in_window = np.cumsum(x[:h][::-1], axis=0)[::-1] <= window
    lengths = np.maximum(x[:h].sum(1), 1)
    return (x[:h] * in_window) @ (x[h] * idf**idf_power) / lengths**length_power


@given(
    st.lists(st.sampled_from([-2.5, -0.0, 0.0, 1e-30, 1.0, 3.0, np.inf]), max_size=400), st.data()
)
def test_selection_is_a_sort_with_the_later_position_first(values, data):
    scores, n = np.array(values, np.float32), data.draw(st.integers(0, 80))
    among = np.random.default_rng(n).permutation(len(scores)).astype(np.int32)
    assert best(scores, among, n).tolist() == descending(scores)[:n].tolist()


def test_selection_is_right_when_its_buffer_fills_many_times():
    scores = np.random.default_rng(0).integers(-500, 500, 20_000).astype(np.float32)
    for n in (1, 2, 100):
        among = np.arange(len(scores), dtype=np.int32)
        assert best(scores, among, n).tolist() == descending(scores)[:n].tolist()


def test_padding_adds_the_latest_positions_that_are_missing():
    ranking = np.array([8, 2, -1, -1, -1], np.int32)
    pad(ranking, 2, 10)
    assert ranking.tolist() == [8, 2, 9, 7, 6]


def test_labels_merge_a_theorems_proofs_and_drop_long_atp_ones():
    proofs = [(5, [0], False), (5, [0, 1], False), (5, [1, 2, 3], False), (5, [0, 3, 4], True)]
    labels = labels_of(snapshot_of([[]] * 6, proofs).proofs, 6)
    assert labels.rows[5].tolist() == [0, 1, 3, 4]
    assert labels.shares == pytest.approx([1, 1 / 3, 1 / 3, 1 / 3])


@pytest.mark.parametrize(("k", "window"), [(200, 500), (7, 500), (30, 4)])
def test_knn(library, k, window):
    uses = human_uses(library)
    spec = f"knn(features={KINDS}, k={k}, window={window}, sharpness=1.5, own_weight=0.7)"
    for h, ranking in rankings(spec, library):
        near = similarities(library, h, window=window)
        weights, neighbours = np.zeros(h), descending(near.round(9))[:k]
        weights[neighbours] = (near[neighbours] / max(near.max(), 1e-9)) ** 1.5
        votes = weights @ uses[:h, :h] + 0.7 * weights
        assert_ordered_by(ranking, votes)
        unvoted = ranking[ranking >= 0][np.count_nonzero(votes) :]
        assert_ordered_by(np.searchsorted(np.flatnonzero(votes == 0), unvoted), near[votes == 0])


@pytest.mark.parametrize(("power", "balanced", "common"), [(0, False, 999), (2, True, 12)])
def test_naive_bayes(library, power, balanced, common):
    x, y = incidence(library, KINDS), human_uses(library) + np.eye(len(library))
    options = f"idf_power={power}, balanced={str(balanced).lower()}, common={common}"
    options += f", own_weight={4 * power}, length={power / 4}, recency={power / 8}"
    lengths, stated = np.maximum(x.sum(1), 1), np.diag(library.is_theorem)
    for h, ranking in rankings(f"nb(features={KINDS}, prior=0.8, miss=9, {options})", library):
        totals, together, frequencies = y[:h, :h].sum(0), x[:h].T @ y[:h, :h], x[:h].sum(0)
        weights = np.log((h + 1) / np.maximum(frequencies, 1)) ** power
        weights *= x[h] * (frequencies > 0) * (frequencies <= common)
        likelihoods = np.log(np.where(together > 0, together / totals, np.exp(-9)))
        ages = h - ((human_uses(library) + stated)[:h, :h] * np.arange(h)[:, None]).max(0)
        priors = 0.8 * np.log(totals) - power / 4 * np.log(lengths[:h])
        priors -= power / 8 * np.log(ages + 10)
        priors *= max(weights.sum(), 1) if balanced else 1
        own = 4 * power * (x[:h] @ weights) / lengths[:h]
        assert_ordered_by(ranking, priors + weights @ likelihoods + own)


@pytest.mark.parametrize("recursive", [False, True])
def test_geo(library, recursive):
    uses = human_uses(library)
    spec = f"geo(features={KINDS}, factor=0.8, recursive={str(recursive).lower()})"
    for h, ranking in rankings(spec, library, 120):
        scores = similarities(library, h)
        for _ in range(h if recursive else 1):
            scores = np.maximum(scores, 0.8 * (scores[:, None] * uses[:h, :h]).max(0))
        assert_ordered_by(ranking, scores)


@pytest.mark.parametrize(("tolerance", "depth", "generality"), [(1, 0, 0), (2, 1, 0), (1.2, 2, 6)])
def test_sine(library, tolerance, depth, generality):
    x = incidence(library, "symbol") > 0
    spec = f"sine(tolerance={tolerance}, depth={depth}, generality={generality})"
    for h, ranking in rankings(spec, library, 239):
        counts = np.maximum(x[:h].sum(0), 1)
        rarest = np.where(x[:h], counts, np.inf).min(1, keepdims=True)
        triggers = x[:h] & ((counts <= tolerance * rarest) | (counts <= generality))
        shares = (x[:h] & x[h]) @ (1 / counts) / np.maximum(x[:h] @ (1 / counts), 1e-9)
        scores, reached = np.zeros(h), x[h]
        for level in range(depth or 20):
            new = (triggers @ reached) & (scores == 0)
            scores[new], reached = 2 * (20 - level) + shares[new], reached | x[:h][new].any(0)
        assert_ordered_by(ranking, scores)


MEANS = {
    "linear": lambda ranks, w: (w * ranks).sum(0) / w.sum(),
    "geo": lambda ranks, w: (ranks**w).prod(0) ** (1 / w.sum()),
    "harmonic": lambda ranks, w: w.sum() / (w / ranks).sum(0),
    "quadratic": lambda ranks, w: np.sqrt((w * ranks**2).sum(0) / w.sum()),
    "min": lambda ranks, w: (ranks / w).min(0),
    "max": lambda ranks, w: (ranks / w).max(0),
}


@pytest.mark.parametrize("mean", MEANS)
def test_comb(library, mean):
    members = [dict(rankings(spec, library, 25)) for spec in ("knn", "nb", "sine")]
    for h, ranking in rankings(
        f"comb(knn, nb, sine, weights=3:1:2, depth=25, mean={mean})", library
    ):
        ranks = np.full((3, h), 26.0)
        for row, member in zip(ranks, members, strict=True):
            row[member[h][:h]] = np.arange(1, min(h, 25) + 1)
        assert_ordered_by(ranking, -MEANS[mean](ranks, np.array([[3], [1], [2]])))


def test_boost_trains_its_second_part_on_the_misses_of_the_first(library):
    proofs, goals = library.proofs, library.goals(np.array(HORIZONS))
    first = fit("knn", library).rank(library.goals(proofs.theorems), 8)
    missed = np.array([not set(p) <= set(r) for p, r in zip(proofs.premises, first, strict=True)])
    assert 0 < missed.mean() < 1
    second = fit("nb", replace(library, proofs=proofs.where(missed))).rank(goals, 20)
    boosted = fit("boost(knn, nb, within=8, mean=min, weights=1:1000)", library).rank(goals, 20)
    assert (boosted == second).all()


@cache
def cosine_matrix(library):
    x = incidence(library, KINDS)
    x *= np.log((np.arange(len(x))[:, None] + 2) / (np.cumsum(x, axis=0) - x + 1))
    x /= np.maximum(np.linalg.norm(x, axis=1, keepdims=True), 1e-12)
    cosines = x @ x.T
    np.fill_diagonal(cosines, 1)
    return cosines


def mor_scores(library, h, kernel, penalty, rows=None):
    cosines, uses = cosine_matrix(library), human_uses(library)
    rows = np.flatnonzero(uses[:h].any(1)) if rows is None else rows
    matrix = kernel(cosines[np.ix_(rows, rows)]) + penalty * np.eye(len(rows))
    weights = np.linalg.solve(matrix, kernel(cosines[h, rows]))
    return weights @ uses[rows, :h] + 0.5 * cosines[h, :h]


def gaussian(sigma):
    return lambda cosines: np.exp(-(2 - 2 * cosines) / sigma**2)


@pytest.mark.parametrize(("name", "kernel"), [("gaussian", gaussian(1.5)), ("linear", np.array)])
def test_mor(library, name, kernel):
    spec = f"mor(features={KINDS}, kernel={name}, sigma=1.5, penalty=0.3, own_weight=0.5)"
    for h, ranking in rankings(spec, library):
        assert_ordered_by(ranking, mor_scores(library, h, kernel, 0.3), 1e-3)


def test_mor_searches_its_grid_on_a_split_of_the_earlier_proofs(library, monkeypatch):
    monkeypatch.setattr(mor, "FIRST_SEARCH", 40)
    uses = human_uses(library)
    first = np.flatnonzero(uses.any(1))[:40]
    is_held = np.isin(np.arange(40) % 10, (2, 5, 8))

    def loss(setting):
        total = 0
        for h in first[is_held]:
            scores = mor_scores(library, h, gaussian(setting[0]), setting[1], first[~is_held])
            total += np.log((scores >= scores[uses[h, :h] > 0, None] - 1e-9).sum(1)).mean()
        return total

    sigma, penalty = min(((s, p) for s in mor.SIGMAS for p in mor.PENALTIES), key=loss)
    assert (sigma, penalty) != mor.BEFORE_SEARCH
    ranking = dict(rankings(f"mor(features={KINDS}, own_weight=0.5)", library))[239]
    assert_ordered_by(ranking, mor_scores(library, 239, gaussian(sigma), penalty), 1e-3)


@pytest.mark.parametrize("tfidf", [False, True])
def test_lsi(library, tfidf):
    """Symbols are so few here that the range finder is exact."""
    h, checkpoint, uses = 150, 144, human_uses(library)
    x = incidence(library, "symbol")
    counts = x[:checkpoint].sum(0)
    x *= np.log((checkpoint + 2) / np.maximum(counts, 1)) if tfidf else 1
    past = x[:checkpoint, counts > 1]
    past /= np.maximum(np.linalg.norm(past, axis=1, keepdims=True), 1e-9)
    topics = np.linalg.svd(past)[2][:20].T
    points = np.hstack([x[:, counts > 1] @ topics, x[:, counts <= 1]])
    points /= np.maximum(np.linalg.norm(points, axis=1, keepdims=True), 1e-9)
    weights = np.maximum(points[:h] @ points[h], 0) ** 2
    options = f"tfidf={str(tfidf).lower()}, sharpness=2, own_weight=1"
    ranking = dict(rankings(f"lsi(features=symbol, topics=20, {options})", library))[h]
    assert_ordered_by(ranking, weights @ uses[:h, :h] + weights, 5e-3)
