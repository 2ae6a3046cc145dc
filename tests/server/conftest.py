"""A real service on a loopback port, and a real browser."""

import shutil
import threading
from contextlib import ExitStack

import httpx
import pytest

from premsel.kb.store import Store
from premsel.server.app import Service, listening
from tests.provers.stand_ins import running, stand_ins

ODD_NAME = "<script>document.title=1</script>"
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
        step = f"[[step]]\nranker = 'knn'\npremises = 32\nprover = '{prover}'\nseconds = {seconds}"
        return str(write("portfolio.toml", step))

    return portfolio


@pytest.fixture
def spinner(write, portfolio, tmp_path, monkeypatch):
    """`spinner(seconds)`: a portfolio whose prover never ends, and a way to find its processes."""
    mark = f": {tmp_path}"
    monkeypatch.setenv(
        "PREMSEL_PROVERS", str(stand_ins(write, spin=f"while :; do :; done; {mark}"))
    )
    return lambda seconds: (portfolio("spin", seconds), lambda: running(mark))


@pytest.fixture
def serve(portfolio):
    """`serve(store, **settings)` starts a service and gives a client of it."""
    with ExitStack() as stack:

        def serve(store, **settings):
            settings["portfolio"] = settings.get("portfolio") or portfolio()
            service = Service(port=0, jobs=2, **settings)
            server, listener = stack.enter_context(listening(store, service))
            url = f"http://127.0.0.1:{listener.getsockname()[1]}"
            thread = threading.Thread(target=server.run, args=([listener],))
            thread.start()
            stack.callback(thread.join)
            stack.callback(setattr, server, "should_exit", True)
            return stack.enter_context(httpx.Client(base_url=url, timeout=120, trust_env=False))

        yield serve


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if path is None:
        pytest.skip("the browser tests need chromium on PATH")
    from playwright.sync_api import sync_playwright

    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=path, args=["--disable-gpu", "--disable-quic", *quiet]
        )


@pytest.fixture
def page(browser):
    """A page that must raise no error, run no name as a script, and ask no other host."""
    page, faults = browser.new_page(), []
    page.on("pageerror", faults.append)
    own = ("http://127.0.0.1:", "file:", "data:")
    page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
    yield page
    assert not faults
    assert "premsel" in page.title()
    assert page.locator("body script, img[src=x], body i").count() == 0
    page.close()
