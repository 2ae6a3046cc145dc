import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from premsel.kb.errors import PremselError
from premsel.rankers import canonical, find_leaks, fit, knn
from premsel.rankers.catalogue import catalogue
from premsel.rankers.registry import is_verified
from tests.rankers.libraries import everything, snapshot_of

MINE = "tests.rankers.plug_ins"


@pytest.mark.parametrize(
    ("spec", "spelling"),
    [
        ("knn( k = 040 , features=term+symbol)", "knn(features=symbol+term, k=40)"),
        ("knn(sharpness=2.00)", "knn"),
        ("nb(learn_from=both)", "nb(learn_from=both)"),
        ("comb(knn(),nb,weights=2.0:1,mean=geo)", "comb(knn, nb, weights=2:1)"),
        ('file(path="a, b.txt")', 'file(path="a, b.txt")'),
        (f"{MINE}:Latest(step=2)", f"{MINE}:Latest(step=2)"),
    ],
)
def test_a_spec_has_one_spelling(spec, spelling):
    assert canonical(spec) == spelling == canonical(spelling)


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("knnn", "did you mean 'knn'"),
        ("knn(sharpnes=2)", "did you mean 'sharpness'"),
        ("knn(features=symbols)", "did you mean 'symbol'"),
        ("mor(kernel=gauss)", "did you mean 'gaussian'"),
        ("knn(k=0)", "k must be a whole number from 1"),
        ("knn(k=1.5)", "k must be a whole number"),
        ("knn(sharpness=nan)", "sharpness must be a number"),
        ("knn(nb)", "takes only key=value"),
        ("comb(knn)", "two rankers or more"),
        ("comb(knn, nb, weights=1:2:3)", "does not fit 2 rankers"),
        ("comb(knn, nb, weights=1:-2)", "must be positive"),
        ("boost(knn, nb, geo)", "exactly two"),
        ("file", "needs a value for path"),
        ("no.such.module:Ranker", "cannot load"),
        ("math:pi", "is no ranker"),
    ],
)
def test_a_bad_spec_is_refused_with_its_cause(spec, message):
    with pytest.raises(PremselError, match=message):
        canonical(spec)


@pytest.mark.parametrize("name", ["knn", "nb", "mor", "lsi", "geo", "gbdt"])
def test_a_learner_sees_only_the_chosen_proofs(library, name):
    proofs, goals = library.proofs, library.goals(np.array([50, 61]))
    chosen = replace(library, proofs=proofs.where(~proofs.is_human & (proofs.added == 1)))
    expected = fit(name, chosen, "atp").rank(goals, 30)
    assert (
        fit(f"{name}(learn_from=atp, as_of=1)", library, "human").rank(goals, 30) == expected
    ).all()
    assert (fit(name, library, "atp").rank(goals, 30) != expected).any()


def test_the_commands_source_reaches_the_parts_of_an_ensemble(library):
    inherited = fit("comb(knn, nb(learn_from=atp))", library, "human")
    explicit = fit("comb(knn(learn_from=human), nb(learn_from=atp))", library)
    assert (inherited.rank(everything(library), 9) == explicit.rank(everything(library), 9)).all()


def test_asking_for_imported_features_that_are_not_there_is_an_error():
    with pytest.raises(PremselError, match="no imported features"):
        fit("knn(features=imported)", snapshot_of([[("symbol", 1)]]))


def test_an_installed_package_can_offer_a_ranker(library, write, tmp_path, monkeypatch):
    write("mine-1.dist-info/METADATA", "Name: mine\nVersion: 1\n")
    points = f"[premsel.rankers]\nlatest = {MINE}:Latest\nbroken = gone:Ranker\n"
    write("mine-1.dist-info/entry_points.txt", points)
    monkeypatch.syspath_prepend(tmp_path)
    ranked = fit("latest(step=2)", library).rank(library.goals(np.array([5])), 4)
    assert (ranked.tolist(), ranked.dtype) == ([[4, 2, 0, -1]], np.int32)
    entries = {entry[:2]: entry for entry in catalogue()}
    assert entries["latest", "step"].default == "1"
    assert "cannot load" in entries["broken", None].meaning


@pytest.mark.parametrize(("name", "fault"), [("Itself", "not precede"), ("Narrow", "shape")])
def test_a_users_ranker_cannot_hand_on_an_ill_formed_ranking(library, name, fault):
    with pytest.raises(PremselError, match=fault):
        fit(f"{MINE}:{name}", library).rank(everything(library), 5)
    assert fault in find_leaks(f"{MINE}:{name}", library)[0]


def test_only_built_in_learners_count_as_verified():
    specs = ["comb(knn, nb)", "comb(knn, file(path=x))", f"{MINE}:Latest"]
    assert [is_verified(spec) for spec in specs] == [True, False, False]


def test_the_leak_check_tells_an_honest_ranker_from_one_that_sees_the_future(library):
    assert find_leaks(f"{MINE}:Latest", library) == []
    assert "once later formulas" in find_leaks(f"{MINE}:PopularEver", library)[0]


def test_the_leak_check_notices_idf_from_the_whole_library(library, monkeypatch):
    transposed = knn.transposed

    def leaky(features, chosen):
        counts = np.bincount(features.values, minlength=len(chosen))
        return transposed(features, chosen & (counts < 12))

    assert find_leaks("knn", library) == []
    monkeypatch.setattr(knn, "transposed", leaky)
    assert find_leaks("knn", library)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("f9:f1\nf5:f2 f5\n", "mine.txt:2: the premise 'f5' does not come before"),
        ("f5:f2 nothing\n", "mine.txt:1: unknown premise"),
        ("f5:f2 f2\n", "mine.txt:1: a premise is ranked twice"),
        ("f5:f2\nf5:f1\n", "mine.txt:2: 'f5' is ranked a second time"),
        ("f6:f2\n", "no ranking for 'f5'"),
    ],
)
def test_a_faulty_file_of_rankings_is_refused(library, write, lines, message):
    write("mine.txt", lines)
    with pytest.raises(PremselError, match=message):
        fit("file(path=mine.txt)", library).rank(library.goals(np.array([5])), 3)


def test_a_file_saved_on_windows_reads_the_same_and_is_not_lengthened(library, write):
    write("mine.txt", b"\xef\xbb\xbff5:f2 f0\r\n")
    ranked = fit("file(path=mine.txt)", library).rank(library.goals(np.array([5])), 3)
    assert ranked.tolist() == [[2, 0, -1]]


def test_naming_a_ranker_loads_no_other_method_and_no_lightgbm():
    code = (
        "import sys, premsel.rankers as r; assert 'numba' not in sys.modules; r.canonical('gbdt');"
        "assert not {'lightgbm', 'premsel.rankers.mor'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
