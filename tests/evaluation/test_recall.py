import numpy as np
import pytest

from premsel import Database
from premsel.evaluation.recall import measure, resampled_means
from premsel.evaluation.recall_curves import panels_of, recall_curves
from premsel.kb.evaluations import latest_evaluations
from premsel.rankers import fit
from premsel.rankers.places import Places, places_of
from tests.rankers.libraries import random_library, snapshot_of


def test_each_measure_is_that_of_the_best_proof():
    library = random_library(80)
    proofs, model = library.proofs.where(library.proofs.premises.lengths > 0), fit("knn", library)
    measures = measure(places_of(model, library, proofs, 20), proofs, [3, 10], 20)
    for row, theorem in enumerate(np.unique(proofs.theorems)):
        ranking = model.rank(library.goals(np.array([theorem])), 20)[0].tolist()
        ranks = np.array([ranking.index(p) + 1 if p in ranking else 21 for p in range(theorem)])
        recalls, lasts, aucs = [], [], []
        for needed in (proofs.premises[proof] for proof in proofs.of(theorem)):
            recalls.append([(ranks[needed] <= n).mean() for n in (3, 10)])
            lasts.append(ranks[needed].max())
            aucs.append((np.sign(np.delete(ranks, needed) - ranks[needed, None]).mean() + 1) / 2)
        assert measures.recalls[row] == pytest.approx(np.max(recalls, axis=0))
        assert measures.last_ranks[row] == min(lasts)
        assert measures.aucs[row] == pytest.approx(max(aucs))


def test_what_a_short_ranking_leaves_out_is_never_found():
    proofs = snapshot_of([[]] * 6, [(5, [0, 1], True)]).proofs
    measures = measure(Places(np.array([0, 1024]), np.array([1])), proofs, [100], 1024)
    assert (measures.recalls.tolist(), measures.last_ranks.tolist()) == ([[0.5]], [5])
    assert measures.aucs.tolist() == [0.75]


def test_the_bootstrap_spreads_as_the_standard_error_does():
    values = np.random.default_rng(1).random((400, 1))
    assert resampled_means(values).std() == pytest.approx(values.std() / 20, rel=0.1)


def test_the_curves_show_the_latest_stored_figures(demo):
    Database().evaluate(["knn", "sine"], against="human", at=[1, 2])
    rows = Database().evaluate(["knn"], against="human", at=[4, 8, 16])
    [axes] = recall_curves(panels_of(latest_evaluations(demo, "demo"))).axes
    curves = {line.get_label(): line.get_xydata().tolist() for line in axes.lines}
    assert curves["knn"] == [[row.n, row.recall] for row in rows]
    assert len(curves["sine"]) == 2
