import shlex
import shutil
from pathlib import Path

import pytest

from premsel.demo.tour import QUERIES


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


def test_the_demo_keeps_out_of_a_users_database(premsel, write):
    premsel("import", write("a.p", "fof(a, axiom, p)."))
    assert "your own library" in premsel("demo", code=2).err


@pytest.mark.skipif(not shutil.which("eprover"), reason="E is not installed")
def test_every_demo_theorem_follows_from_its_human_dependencies(premsel, demo):
    for seconds in (0.05, 1, 10):
        provers = ("cvc5", "e", "cvc5(strategy=plain)")
        schedule = f"[[pass]]\nfrom = 'human'\nprovers = {list(provers)}\nseconds = {seconds}"
        Path("schedule.toml").write_text(schedule)
        [summary] = premsel.json("loop", "--schedule", "schedule.toml")
        assert summary["contradictory"] == 0
    assert summary["total"] == demo.snapshot().is_theorem.sum()
