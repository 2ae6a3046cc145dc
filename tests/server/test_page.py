"""The page, by keyboard alone, on a desktop and on a phone.

These tests suit any library with human proofs. They use the demo, or `--browse DATABASE`.
"""

import shutil
from itertools import combinations
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from premsel import Database
from tests.hammer.conftest import ONE_STEP
from tests.server.conftest import serving

TOKEN = "0123456789abcdef"
OWN = "fof(given, hypothesis, own_p(own_c)). fof(rule, hypothesis, ![X]: (own_p(X) => own_q(X))).\n"
GOAL = "fof(goal, conjecture, own_q(own_c))."
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def site(request, _demo_file, tmp_path_factory):
    """The service's address and its database, which has had a portfolio pass."""
    folder = tmp_path_factory.mktemp("site")
    path = shutil.copy(request.config.getoption("--browse") or _demo_file, folder / "site.duckdb")
    database, steps = Database(path, jobs=1), folder / "steps.toml"
    steps.write_text(ONE_STEP.format(prover="z3", seconds=0.5))
    early = "SELECT theorem FROM proofs JOIN formulas ON name = theorem ORDER BY position LIMIT 8"
    theorems = database.sql(early).column("theorem")
    database.run_pass(portfolio=str(steps), seconds=10, theorems=theorems, compare=True)
    with serving(path, str(steps), token=TOKEN, save=True) as url:
        yield url, database


class Visitor:
    def __init__(self, page, url, database):
        self.page, self.url, self.database = page, url, database

    def open(self, address):
        self.page.goto(self.url + address)

    def reach(self, selector):
        """With Tab alone, from wherever the focus is."""
        target = self.page.wait_for_selector(selector)
        for _ in range(400):
            place = target.evaluate(
                "e => e === document.activeElement ? null : e.compareDocumentPosition(document.activeElement) & 4"
            )
            if place is None:
                return
            self.page.keyboard.press("Shift+Tab" if place else "Tab")
        raise AssertionError(f"the keyboard does not reach {selector}")

    def press(self, selector, key="Enter"):
        self.reach(selector)
        self.page.keyboard.press(key)

    def type(self, selector, text):
        self.press(selector, "Control+a")
        self.page.keyboard.insert_text(text)

    def sees(self, selector, text):
        expect(self.page.locator(selector).first).to_contain_text(text)
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    def first(self, query):
        return self.database.sql(query + " LIMIT 1").rows[0]


@pytest.fixture(
    params=[(1280, 800), (360, 640)],
    ids=["desktop", "phone"],
)
def stranger(request, site, page):
    page.set_viewport_size(dict(zip(["width", "height"], request.param, strict=True)))
    return Visitor(page, *site)


@pytest.fixture
def visitor(stranger):
    stranger.page.add_init_script(f"sessionStorage.setItem('token', '{TOKEN}')")
    return stranger


def test_a_wrong_token_gets_a_message_and_another_try(stranger, page):
    stranger.open("/docs")
    stranger.sees("#other-view", "Authorization: Bearer")
    for token, message in [("wrong", "not the token"), ("пароль", "only ASCII")]:
        stranger.type("[name=token]", token)
        page.keyboard.press("Enter")
        stranger.sees("#token-error", message)
    stranger.type("[name=token]", TOKEN)
    page.keyboard.press("Enter")
    stranger.sees("#about", "theorems")


def test_what_is_typed_stays_and_an_answer_is_its_own(visitor, page):
    visitor.open("/")
    visitor.type("[name=problem]", OWN + GOAL)
    page.reload()
    expect(page.locator("[name=problem]")).to_have_value(OWN + GOAL)
    visitor.open("/openapi.json")
    page.go_back()
    expect(page.locator("[name=problem]")).to_have_value(OWN + GOAL)
    visitor.press("[name=prove]")
    answer = page.locator(".answers h2")
    expect(answer).to_have_text("goal Theorem checked")
    expect(answer).to_be_focused()
    expect(answer).to_be_in_viewport()
    visitor.sees(".steps", "X := own_c")
    assert "Saved as" not in page.inner_text(".answers")

    visitor.type("#prove-form [name=seconds]", "0.3")
    visitor.type("[name=problem]", OWN.replace("own_p(own_c)", "onw_p(own_c)") + GOAL)
    visitor.sees("#prove-output .state", "before you changed it")
    page.keyboard.press("Control+Enter")
    visitor.sees(".hint", "onw_p")
    assert page.locator(".stale").count() == 0


def test_a_theorem_is_proved_again_without_touching_the_form(visitor, page):
    [name] = visitor.first(
        "SELECT theorem FROM proofs WHERE is_checked AND size > 0 ORDER BY pass DESC, proof_id"
    )
    visitor.open("/")
    visitor.type("[name=problem]", "half a thought")
    visitor.open(f"/#formula/{quote(name)}")
    visitor.sees("#other-view .steps", "Suppose that the goal is false")
    visitor.press("text=Prove it from its past")
    visitor.sees("#other-view .answers h2", "Theorem")
    visitor.press("button:text-is('ATP proofs')")
    page.wait_for_url("**/*source=atp*")
    page.reload()
    expect(page.locator("[aria-pressed=true]")).to_have_text("ATP proofs")
    visitor.press("nav >> text=Prove")
    expect(page.locator("[name=problem]")).to_have_value("half a thought")
    expect(page.locator("[name=before]")).to_have_value("")


def test_a_graph_is_true_and_legible_and_says_where_it_stops(visitor, page):
    [name] = visitor.first(
        "SELECT theorem FROM proofs WHERE source = 'human' ORDER BY size DESC, proof_id DESC"
    )
    visitor.open(f"/#formula/{quote(name)}?depth=1")
    visitor.sees("#other-view", "It stops after 1 level")
    boxes = page.eval_on_selector_all(
        "svg a", "all => all.map(a => a.getBoundingClientRect().toJSON())"
    )
    assert len(boxes) > 3
    for a, b in combinations(boxes, 2):
        assert (
            min(
                a["right"] - b["left"],
                b["right"] - a["left"],
                a["bottom"] - b["top"],
                b["bottom"] - a["top"],
            )
            <= 0
        )
    visitor.press("text=One level more")
    graph = visitor.database.graph(name, depth=2)
    expect(page.locator("svg path")).to_have_count(len(graph.edges))
    real = visitor.database.sql(
        "SELECT theorem, premise FROM dependencies WHERE list_contains(?, theorem)",
        [[a for a, _ in graph.edges]],
    )
    assert set(graph.edges) <= set(real.rows)


def test_search_has_a_total_and_pages_and_ignores_case(visitor, page):
    total, name = visitor.first("SELECT count(*), max(name) FROM formulas")
    visitor.open("/#formulas")
    visitor.sees("#formulas-view h2", f"{total:,} formulas")
    visitor.press("text=Next")
    visitor.sees(".pages", "51 to ")
    visitor.type("[name=q]", f"  {name.upper()} ")
    page.keyboard.press("Enter")
    expect(page.locator(".formulas a").first).to_have_text(name)


def test_a_pass_shows_its_settings_and_its_whole_limit(visitor):
    [number] = visitor.first("SELECT max(pass) FROM passes")
    visitor.open("/#passes")
    visitor.sees("#other-view tbody tr:last-child", "10 s a theorem")
    visitor.press(f"a:text-is('pass {number}')")
    visitor.sees("#other-view .columns", "steps.toml")


def test_every_dead_end_has_a_message_and_a_way_on(visitor, page):
    for address, message in [
        ("/no/such/file", "no such page"),
        ("/#nothing", "no such page"),
        ("/#formula/no%20one", "no such formula"),
    ]:
        visitor.open(address)
        visitor.sees("main h2", message)
        visitor.reach("main .card:has(h2) a")
    page.route("**/api/**", lambda route: route.abort())
    visitor.press("nav >> text=Passes")
    visitor.sees("#error", "does not answer")
    page.unroute("**/api/**")
    visitor.press("#again")
    visitor.sees("#other-view h2", "Passes")
