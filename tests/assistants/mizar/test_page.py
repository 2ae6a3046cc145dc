"""Mizar on the service's page."""
# ruff: noqa: F811 (fixtures are imported)

import pytest
from playwright.sync_api import expect

from premsel.kb.store import Store
from tests.assistants.mizar.test_drafts import SINGLE_STEPS
from tests.server.conftest import browser, page, portfolio, serve  # noqa: F401 (fixtures)


@pytest.mark.parametrize("mizar", ["installed"], indirect=True)
def test_statements_are_in_mizar_and_a_pasted_draft_is_filled(
    premsel, mizar, installation, serve, page
):
    premsel("import", "--mizar", installation, "--until", "sets", "--no-verifier")
    url = serve(Store("premsel.duckdb")).base_url
    page.goto(f"{url}/#formula/t1_sets")
    expect(page.locator("#other-view pre").first).to_contain_text(r"X c= X \/ Y")
    page.click("nav >> text=Draft")
    page.fill("[name=text]", SINGLE_STEPS)
    page.click("[name=fill]")
    expect(page.locator("#draft-output h2")).to_have_text("3 of 3 gaps filled", timeout=60_000)
    assert "SETS:1" in page.inner_text(".filled")
