"""E reads the original text; the others read our translations. They may never disagree."""

import re
import shutil
import subprocess
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.formats.formulas import formulas
from tests.provers.strategies import one_for_each_text


@pytest.mark.skipif(not shutil.which("eprover"), reason="E is not installed")
def test_translations_agree_with_e_on_random_problems(premsel, write):
    problems = {}

    @settings(max_examples=40)
    @given(st.tuples(formulas, formulas))
    def collect(pair):
        problems[pair] = None

    collect()
    truths, library, dependencies = {}, "", ""
    for number, (premise, goal) in enumerate(problems):
        text = f"fof(a{number}, axiom, {premise}).\nfof(g{number}, conjecture, {goal}).\n"
        spelt_for_e = text.replace("'b'", "b")
        command = ["eprover", "--auto", "--silent", "--cpu-limit=1"]
        answer = subprocess.run(command, input=spelt_for_e, capture_output=True, text=True).stdout
        truths[f"g{number}"] = re.search(r"SZS status (\w+)", answer)[1]
        library, dependencies = library + text, f"{dependencies}g{number}:a{number}\n"
    premsel("import", write("a.p", library), "--human", write("deps", dependencies))
    provers = [x for spec in one_for_each_text(higher_order=False) for x in ("--prover", spec)]
    premsel("reprove", "--all", "--no-shrink", "--no-certify", "--seconds", 0.1, *provers)
    agreed = Counter()
    for theorem, prover, status, detail in premsel.sql(
        "SELECT theorem, prover, status, detail FROM attempts"
    ):
        assert status != "error", detail
        if status not in ("timeout", "gave_up") and truths[theorem] != "ResourceOut":
            follows = status != "countersatisfiable"
            assert follows == (truths[theorem] != "CounterSatisfiable"), (prover, theorem)
            agreed[prover, follows] += 1
    assert all(
        agreed[prover, follows] >= 10 for prover in ("cvc5", "z3") for follows in (True, False)
    )
