"""A real service on a loopback port, and a real browser."""

import shutil
import threading
from contextlib import ExitStack

import httpx
import pytest

from premsel import Database
from premsel.server.app import listening
from premsel.server.settings import ServerSettings
from tests.hammer.conftest import chain, portfolio, spinner  # noqa: F401 (fixtures)


@pytest.fixture
def serve(portfolio):  # noqa: F811
    """`serve(store, **settings)` starts a service and gives a client of it."""
    with ExitStack() as stack:

        def serve(store, **settings):
            steps = settings.pop("portfolio", None) or portfolio()
            service = Database(store.path, jobs=2), ServerSettings(port=0, **settings)
            server, listener = stack.enter_context(listening(*service, portfolio=steps))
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
