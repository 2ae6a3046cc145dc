import shlex
import shutil
from pathlib import Path

import pytest

from premsel.demo import tour
from premsel.demo.tour import QUERIES
from premsel.formats.tptp.reader import Reader
from premsel.formats.tptp.writer import formula_line
from tests.conftest import DEMO


@pytest.fixture
def shortened(write, monkeypatch):
    """The demo, with every fourth of its theorems. The others become axioms."""
    lines = {
        name: (DEMO / name).read_text().splitlines()[::4]
        for name in ("human.deps", "explicit.deps")
    }
    for name, kept in lines.items():
        write(f"short/{name}", "\n".join(kept))
    formulas = (f._replace(role="axiom") for f in Reader().read(DEMO / "library.p").formulas)
    folder = write("short/library.p", "".join(map(formula_line, formulas))).parent
    monkeypatch.setattr(tour, "files", lambda _: folder)


def test_in_the_demo_advice_matters_and_a_later_pass_proves_more(premsel, shortened):
    ended = premsel("demo")
    assert "<html" in Path("premsel-report.html").read_text()
    proved = dict(
        premsel.sql("SELECT pass, count(DISTINCT theorem) FROM proofs WHERE pass > 0 GROUP BY ALL")
    )
    assert proved[2] > proved[1] > 0
    assert proved[4] > 0  # it tries only what the passes before it left unproved
    suggested = [shlex.split(line)[1:] for line in ended.err.splitlines() if "premsel sql" in line]
    assert len(suggested) == len(QUERIES)
    assert all(premsel.json(*command) for command in suggested)


@pytest.mark.skipif(not shutil.which("eprover"), reason="E is not installed")
def test_every_theorem_of_the_demo_follows_from_its_human_dependencies(premsel, demo):
    unproved = (
        "SELECT name FROM formulas WHERE is_theorem EXCEPT "
        "SELECT theorem FROM attempts WHERE ranker = 'human' AND status = 'proved'"
    )
    quick, every = ["guided"], ["guided", "cvc5(strategy=plain)", "e", "cvc5"]
    for seconds, order in [(0.05, quick), (0.2, every), (1.5, ["e"]), (10, every)]:
        Path("left.txt").write_text("\n".join(name for (name,) in premsel.sql(unproved)))
        premsel(
            "reprove",
            "--theorems",
            "left.txt",
            "--seconds",
            seconds,
            "--no-certify",
            "--no-shrink",
            *[f"--prover={each}" for each in order],
        )
    assert premsel.sql(unproved) == premsel.sql("FROM contradictions") == []


def test_the_demo_keeps_out_of_a_users_database(premsel, write):
    premsel("import", write("a.p", "fof(a, axiom, p)."))
    assert "your own library" in premsel("demo", code=2).err
