"""The page and the report, in Chromium. The fixture `page` checks that names stay text."""

import re
import shlex

import pytest
from playwright.sync_api import expect

from premsel.kb.store import Store
from tests.assistants.metamath.conftest import LOGIC
from tests.conftest import CASES
from tests.hammer.conftest import ODD_NAME
from tests.provers.stand_ins import eventually

expect.set_options(timeout=60_000)


def prove(page, text):
    page.fill("[name=problem]", text)
    page.click("[name=prove]")


def test_prove_then_follow_a_premise_and_search(chain, serve, page):
    page.goto(str(serve(chain, save=True).base_url))
    prove(page, "fof(goal, conjecture, r(a) &).")
    expect(page.locator("#error")).to_contain_text("problem:1:")
    prove(page, "fof(h, hypothesis, s(a, a)). fof(goal, conjecture, t(a)).")
    expect(page.locator(".hint")).to_contain_text("s/2")
    page.check("[name=save]")
    for message in ("Saved as", "Nothing was saved"):
        prove(page, "fof(new, conjecture, r(a) | t(a)).")
        expect(page.locator(".answers")).to_contain_text(message)
    page.uncheck("[name=save]")
    page.fill("[name=before]", "middle")
    prove(page, "fof('<i>goal', conjecture, r(a)).")
    expect(page.locator(".answers h2")).to_have_text("<i>goal Theorem checked")
    assert "proved" in page.inner_text(".attempts")
    assert page.is_hidden("#error")
    page.click(f".answers a:text-is('{ODD_NAME}')")
    expect(page.locator("#other-view h2")).to_have_text(ODD_NAME)
    assert "'<img src=x>'(X)" in page.inner_text("#other-view pre")
    page.click("nav >> text=Formulas")
    page.fill("[name=q]", "</script>")
    page.press("[name=q]", "Enter")
    expect(page.locator("#formulas-view h2")).to_have_text("1 formula")
    assert page.inner_text("#formulas-view a") == ODD_NAME
    page.click("nav >> text=API")
    page.wait_for_selector("#other-view >> text=api/prove/stream")


def test_long_proofs_many_users_and_contradictions(premsel, serve, page, write):
    users = [f"t{n}" for n in range(120)]
    text = "".join(f"fof({name}, theorem, p({name}))." for name in ["base", *users, "last"])
    proofs = "".join(f"{name}:base\n" for name in users) + f"last:{' '.join(users[:30])}"
    premsel("import", CASES / "contradictory.p")
    premsel("pass", "--ranker", "knn", "--prover", "z3")
    premsel("import", write("a.p", text), "--human", write("deps", proofs))
    url = serve(Store("premsel.duckdb")).base_url
    page.goto(f"{url}/#formula/last")
    expect(page.locator("svg a")).to_have_count(32)
    assert page.locator("svg path").count() == 60
    page.goto(f"{url}/#formula/base")
    expect(page.locator("#other-view")).to_contain_text("These are the first 100.")
    page.click("text=Show more")
    expect(page.locator(".card:has-text('Used by 120') a")).to_have_count(120)
    page.click("nav >> text=Contradictions")
    expect(page.locator("#other-view .formulas a")).to_have_text(["a1", "a2"])


def test_metamath_in_its_own_notation_and_a_pasted_draft(premsel, serve, page, write):
    premsel("import", write("logic.mm", LOGIC))
    url = serve(Store("premsel.duckdb"), portfolio="default").base_url
    page.goto(f"{url}/#formula/ax-k")
    expect(page.locator("#other-view pre").first).to_contain_text("|- ( p -> ( q -> p ) )")
    page.click("nav >> text=Draft")
    page.fill("[name=text]", "same $p |- ( p -> ( q -> ( r -> p ) ) ) $= ? $.")
    page.click("[name=fill]")
    expect(page.locator("#draft-output h2")).to_have_text("1 of 1 gap filled")
    assert re.fullmatch(r"same \$p [^?]*ax-k[^?]*", page.inner_text(".filled"))


def test_watching_attempts_and_stopping(chain, serve, page, spinner):
    portfolio, provers = spinner(0.05)
    page.goto(str(serve(chain, portfolio=portfolio, max_seconds=999).base_url))
    page.wait_for_selector("#about:has-text('<i>lib')")
    page.fill("#prove-form [name=seconds]", "999")
    prove(page, "fof(goal, conjecture, r(a)).")
    page.wait_for_selector(".attempts >> text=timeout")
    assert page.inner_text(".answers") == ""
    page.click("#prove-form [name=stop]")
    page.wait_for_selector("text=Stopped.")
    eventually(lambda: not provers())


def test_the_commands_that_an_empty_report_advises_work(premsel, chain, page, tmp_path):
    premsel("report", "--html", "report.html")
    page.goto((tmp_path / "report.html").as_uri())
    advised = dict.fromkeys(page.locator("code:text-matches('^premsel ')").all_inner_texts())
    assert len(advised) >= 3
    for command in advised:
        premsel(*shlex.split(command)[1:])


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
    captions = page.locator("figcaption").all_inner_texts()
    assert len([each for each in captions if "theorems" in each]) == drawn
    page.set_viewport_size({"width": 360, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    expected = f"<i>{ODD_NAME}" if has_results else "Run premsel reprove"
    assert expected in page.inner_text("#shortenings")
