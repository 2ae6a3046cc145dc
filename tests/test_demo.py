import shlex
import shutil
from pathlib import Path

import pytest

from premsel.demo.tour import QUERIES


@pytest.mark.thorough
def test_in_the_demo_advice_matters_and_a_later_pass_proves_more(premsel):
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
    if not shutil.which("eprover"):
        pytest.skip("the demo ran, but checking its human dependencies needs E")
    assert_every_theorem_follows_from_its_human_dependencies(premsel)


def assert_every_theorem_follows_from_its_human_dependencies(premsel):
    """The demo has shown that for most, so this goes on from its database."""
    unproved = (
        "SELECT name FROM formulas WHERE is_theorem EXCEPT "
        "SELECT theorem FROM attempts WHERE ranker = 'human' AND status = 'proved'"
    )
    every = ["cvc5(strategy=plain)", "e", "cvc5"]
    for seconds, order in [(0.05, every), (0.7, ["e", "cvc5"]), (1.5, ["e"]), (10, every)]:
        Path("left.txt").write_text("\n".join(name for (name,) in premsel.sql(unproved)))
        premsel(
            "reprove",
            "--theorems",
            "left.txt",
            "--seconds",
            seconds,
            "--no-certify",
            *[f"--prover={each}" for each in order],
        )
    assert premsel.sql(unproved) == premsel.sql("FROM contradictions") == []


def test_the_demo_keeps_out_of_a_users_database(premsel, write):
    premsel("import", write("a.p", "fof(a, axiom, p)."))
    assert "your own library" in premsel("demo", code=2).err
