"""What premsel prints means what its input meant: to premsel, and to E."""

import re
import shutil
import subprocess
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.conftest import CASES

needs_e = pytest.mark.skipif(not shutil.which("eprover"), reason="E is not installed")
TYPES = """tff(s, type, s: $tType). tff(a, type, a: s). tff(b, type, b: s).
tff(p, type, p: s > $o). tff(c, type, c: $i). tff(d, type, d: $i). tff(q, type, q: $i > $o).
"""
WORDS = {"s": ("p", "a", "b"), "$i": ("q", "c", "d")}


@st.composite
def formulas(draw, scope=(), depth=3):
    """One name serves for variables of both sorts, and every sort is spelt out."""
    shape = draw(st.sampled_from("!!?~&|a" if depth else "a")) if scope else "!"
    if shape in "!?":
        name, sort = draw(st.sampled_from("XY")), draw(st.sampled_from(list(WORDS)))
        return f"{shape}[{name}: {sort}]: {draw(formulas((*scope, (name, sort)), depth - 1))}"
    if shape == "~":
        return f"~ {draw(formulas(scope, depth - 1))}"
    if shape in "&|":
        return f"({draw(formulas(scope, depth - 1))} {shape} {draw(formulas(scope, depth - 1))})"
    name, sort = draw(st.sampled_from(list(dict(scope).items())))
    predicate, *constants = WORDS[sort]
    terms = [other for other, its in dict(scope).items() if its == sort] + constants
    other = draw(st.sampled_from(terms))
    return draw(st.sampled_from([f"{predicate}({other})", f"({name} = {other})"]))


def e_proves(text):
    """None if E does not decide it."""
    command = ["eprover", "--auto", "--silent", "--cpu-limit=1"]
    answer = subprocess.run(command, input=text, capture_output=True, text=True).stdout
    status = re.search(r"SZS status (\w+)", answer)[1]
    return {"Theorem": True, "ContradictoryAxioms": True, "CounterSatisfiable": False}.get(status)


@needs_e
def test_problems_and_exports_mean_what_random_typed_input_meant(premsel, write):
    problems = {("![X: s]: p(X)", "![X: $i]: X = c", "a = b"): None}

    @settings(max_examples=25)
    @given(st.tuples(formulas(), formulas(), formulas()))
    def collect(statements):
        problems[statements] = None

    collect()
    texts = [
        f"tff(a{n}, axiom, {a}). tff(b{n}, axiom, {b}). tff(g{n}, conjecture, {g}).\n"
        for n, (a, b, g) in enumerate(problems)
    ]
    proofs = write("human", "".join(f"g{n}:a{n} b{n}\n" for n in range(len(texts))))
    premsel("import", write("a.p", TYPES + "".join(texts)), "--human", proofs)
    premsel("reprove", "--all", "--no-shrink", "--prover", "e", "--seconds", 0.1)
    premsel("export", "out", "--layout")
    agreed = Counter()
    for attempt, goal in premsel.sql("SELECT attempt_id, theorem FROM attempts"):
        truth = e_proves(TYPES + texts[int(goal[1:])])
        for text in (premsel("problem", attempt).out, Path(f"out/bushy/{goal}.p").read_text()):
            assert {truth, e_proves(text)} != {True, False}, text
        agreed[truth] += 1
    assert min(agreed[True], agreed[False]) >= 5
    premsel("import", "out/formulas.p", "--db", "again.duckdb")
    stated = "SELECT name, statement, is_typed FROM formulas ORDER BY position"
    assert premsel.sql(stated, "--db", "again.duckdb") == premsel.sql(stated)


@needs_e
def test_an_untyped_formula_among_typed_ones_is_exported_with_its_sorts(premsel, write):
    text = (CASES / "default-sort.p").read_text().replace(": $i", "").replace("tff(one", "fof(one")
    proof = write("human", "goal:near_sym one_individual near_red")
    premsel("import", write("a.p", text), "--human", proof)
    premsel("export", "out", "--layout")
    assert e_proves(Path("out/bushy/goal.p").read_text()) is False
