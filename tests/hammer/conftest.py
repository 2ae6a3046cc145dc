"""A small library and portfolios on which conjectures are settled at once."""

import pytest

from premsel.kb.store import Store
from tests.provers.stand_ins import running, stand_ins

ODD_NAME = "<script>document.title=1</script>"
ONE_STEP = "[[step]]\nranker = 'knn'\npremises = 32\nprover = '{prover}'\nseconds = {seconds}"
CHAIN = f"""
fof(base, axiom, p(a)).
fof('{ODD_NAME}', axiom, ![X]: (p(X) => '<img src=x>'(X))).
fof(step, axiom, ![X]: ('<img src=x>'(X) => r(X))).
fof(spare, axiom, ![X]: (s(X) => t(X))).
fof(middle, theorem, '<img src=x>'(a)).
fof(last, theorem, r(a)).
"""


@pytest.fixture
def chain(premsel, write):
    """Six formulas, on which every attempt ends at once."""
    human = write("human", f"middle:base '{ODD_NAME}'\nlast:middle step")
    premsel("import", write("<b>chain.p", CHAIN), "--human", human, "--library", "<i>lib")
    return Store("premsel.duckdb")


@pytest.fixture
def portfolio(write):
    """`portfolio(prover, seconds)` is a file with that one step."""

    def portfolio(prover="z3", seconds=5):
        return str(write("portfolio.toml", ONE_STEP.format(prover=prover, seconds=seconds)))

    return portfolio


@pytest.fixture
def spinner(write, portfolio, tmp_path, monkeypatch):
    """`spinner(seconds)`: a portfolio whose prover never ends, and a way to find its processes."""
    mark = f": {tmp_path}"
    monkeypatch.setenv(
        "PREMSEL_PROVERS", str(stand_ins(write, spin=f"while :; do :; done; {mark}"))
    )
    return lambda seconds: (portfolio("spin", seconds), lambda: running(mark))
