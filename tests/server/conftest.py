"""A real service on a loopback port, and a real browser."""

import shutil
import threading
from contextlib import ExitStack, contextmanager

import httpx
import pytest

from premsel import Database
from premsel.server.app import listening
from premsel.server.settings import ServerSettings
from tests.hammer.conftest import chain, portfolio, spinner  # noqa: F401 (fixtures)


@contextmanager
def serving(path, steps, **settings):
    """The address of a service that runs in this process."""
    service = Database(path, jobs=2), ServerSettings(port=0, **settings)
    with listening(*service, portfolio=steps) as (server, listener):
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture
def serve(portfolio):  # noqa: F811
    """`serve(store, **settings)` starts a service and gives a client of it."""
    with ExitStack() as stack:

        def serve(store, **settings):
            steps = settings.pop("portfolio", None) or portfolio()
            url = stack.enter_context(serving(store.path, steps, **settings))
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
