"""The page and the report, in Chromium. The fixture `page` checks that names stay text."""

import pytest

from tests.hammer.conftest import ODD_NAME
from tests.provers.stand_ins import eventually


def test_prove_then_follow_a_premise_and_search(chain, serve, page):
    page.goto(str(serve(chain).base_url))
    page.fill("textarea", "fof(goal, conjecture, r(a) &).")
    page.click("[name=prove]")
    assert "problem:1:" in page.wait_for_selector("#error").inner_text()
    page.fill("textarea", "fof('<i>goal', conjecture, r(a)).")
    page.fill("[name=before]", "middle")
    page.click("[name=prove]")
    assert page.wait_for_selector("#answers h2").inner_text() == "<i>goal Theorem checked"
    assert "proved" in page.inner_text("#attempts")
    assert page.is_hidden("#error")
    page.click(f"#answers a:text-is('{ODD_NAME}')")
    assert page.wait_for_selector("#formula-view h2").inner_text() == ODD_NAME
    assert "'<img src=x>'(X)" in page.inner_text("#formula-view pre")
    page.click("nav >> text=Formulas")
    page.fill("[name=q]", "</script>")
    page.press("[name=q]", "Enter")
    page.wait_for_selector("#found :text-is('1 formula')")
    assert page.inner_text("#found a") == ODD_NAME


def test_a_theorem_shows_its_proofs_and_graph_and_can_be_proved_again(premsel, chain, serve, page):
    premsel("reprove", "--prover", "z3")
    page.goto(f"{serve(chain).base_url}/#formula/last")
    page.wait_for_selector("svg")
    assert "2 premises · pass 1, z3" in page.inner_text("#formula-view")
    assert set(page.locator("svg title").all_text_contents()) == {
        *("last", "middle", "step", "base", ODD_NAME)
    }
    assert page.locator("svg path").count() == 4
    page.click("text=Prove it from its past")
    assert page.wait_for_selector("#answers h2").inner_text() == "last Theorem checked"
    assert "last" not in page.locator("#answers a").all_inner_texts()
    page.click("nav >> text=Passes")
    assert "reprove" in page.wait_for_selector("#passes-view tbody").inner_text()
    page.click("nav >> text=API")
    page.wait_for_selector("#api-view >> text=api/prove/stream")


def test_signing_in_watching_attempts_and_stopping(chain, serve, page, spinner):
    (portfolio, provers), token = spinner(0.05), "0123456789abcdef"
    page.goto(str(serve(chain, portfolio=portfolio, token=token, max_seconds=999).base_url))
    page.fill("[name=token]", token)
    page.click("text=Use it")
    page.wait_for_selector("#about:has-text('<i>lib')")
    page.fill("textarea", "fof(goal, conjecture, r(a)).")
    page.fill("[name=seconds]", "999")
    page.click("[name=prove]")
    page.wait_for_selector("#attempts >> text=timeout")
    assert page.inner_text("#answers") == ""
    page.click("[name=stop]")
    page.wait_for_selector("text=Stopped.")
    eventually(lambda: not provers())


@pytest.mark.parametrize("has_results", [False, True])
def test_the_report_is_one_file_with_its_tables_and_figures(
    premsel, chain, page, write, has_results
):
    more = write("<b>more.p", f"fof('<i>{ODD_NAME}', theorem, r(a) | s(a)).")
    premsel("import", more, "--human", write("deps", f"'<i>{ODD_NAME}':last base step"))
    if has_results:
        premsel("pass", "--all", "--ranker", "knn", "--premises", "2,8", "--prover", "z3")
        premsel("evaluate", "--ranker", "knn", "--against", "human", "--at", "1,4")
    premsel("report", "--html", "report.html")
    page.goto(more.with_name("report.html").as_uri())
    assert page.inner_text("h1") == "<i>lib"
    assert "<b>more" in page.inner_text("#articles")
    drawn = page.eval_on_selector_all("figure img", "all => all.filter(i => i.naturalWidth).length")
    assert drawn == 6 * has_results
    expected = f"<i>{ODD_NAME}" if has_results else "Run premsel reprove"
    assert expected in page.inner_text("#shortenings")
