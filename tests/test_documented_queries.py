"""Every query of docs/sql.md, against the same answer worked out in Python."""

import re
import shutil
from collections import Counter, defaultdict

import pytest

from premsel.database import Database
from premsel.kb.query import list_views, query
from premsel.kb.reports import VIEWS
from premsel.kb.store import Store
from tests.conftest import ROOT

PAGE = (ROOT / "docs" / "sql.md").read_text()
QUERIES = dict(re.findall(r"### (.+?)\n.*?```sql\n(.+?)```", PAGE, re.DOTALL))
CHECKS = {}


class World:
    """The demo library after two small real passes."""

    def __init__(self, path):
        database = Database(path)
        quick = {"provers": ["z3"], "seconds": 0.05, "compare": True}
        self.summaries = [
            database.reprove("human", every=12, **quick),
            database.run_pass(rankers=["knn"], premises=[4, 16], every=8, **quick),
        ]
        self.store, self.snapshot = Store(path), database.snapshot()
        self.attempts = list(query(self.store, "FROM attempts"))
        self.human, self.atp = self._proofs("human"), self._proofs("atp")
        names = self.snapshot.names
        self.theorems = [names[at] for at in self.snapshot.is_theorem.nonzero()[0]]

    def _proofs(self, source):
        names, standing, proofs = self.snapshot.names, self.snapshot.standing(source), {}
        for theorem, premises in zip(standing.theorems, standing.premises, strict=True):
            proofs.setdefault(names[theorem], []).append({names[at] for at in premises})
        return proofs


@pytest.fixture(scope="session")
def world(_demo_file, tmp_path_factory):
    return World(shutil.copy(_demo_file, tmp_path_factory.mktemp("queries") / "demo.duckdb"))


def checks(title):
    return lambda check: CHECKS.setdefault(title, check)


@pytest.mark.parametrize("title", QUERIES)
def test_documented_query_gives_the_right_answer(world, title):
    rows = [tuple(row) for row in query(world.store, QUERIES[title]).rows]
    assert rows
    CHECKS[title](world, rows)


def test_the_page_has_a_dozen_queries_and_no_check_is_left_over():
    assert len(QUERIES) >= 12
    assert QUERIES.keys() == CHECKS.keys()


def test_the_page_names_every_view_with_all_its_columns(demo):
    method = PAGE.partition("*Method* stands for")[2].partition("\n\n")[0]
    for view, columns in list_views(demo).rows:
        [line] = re.findall(rf"^\| `{view}` \|.*", PAGE, re.MULTILINE)
        named = set(re.findall(r"`(\w+)`", line.replace("*method*", method)))
        assert set(columns.split(", ")) <= named, view
    assert all(f"| `{view}` | `{name}` |" in PAGE for name, view in VIEWS.items())


@checks("New theorems per pass")
def _(world, rows):
    assert [row[:4] for row in rows] == [
        (s.number, s.kind, s.gained, s.total) for s in world.summaries
    ]


@checks("Proofs found here, imported and shared")
def _(world, rows):
    counts = {row[0]: row[1:3] for row in rows}
    assert counts["found"] == (len(world.atp), sum(map(len, world.atp.values())))
    assert counts["imported"] == counts["shared"] == (0, 0)


@checks("The most used premises")
def _(world, rows):
    uses = Counter(premise for proofs in world.atp.values() for premise in set().union(*proofs))
    assert [row[:2] for row in rows] == sorted(uses.items(), key=lambda use: (-use[1], use[0]))[:10]


@checks("Human against ATP proof size")
def _(world, rows):
    sizes = [(t, len(world.human[t][0]), min(map(len, own))) for t, own in world.atp.items()]
    assert rows == sorted(sizes, key=lambda row: (row[2] - row[1], row[0]))[:10]


@checks("Everything that a theorem rests on")
def _(world, rows):
    needed = set(direct := world.human["groups__conjugate_quotient"][0])
    for name in reversed(world.snapshot.names):
        needed.update(*world.human.get(name, []) if name in needed else [])
    assert {row[0] for row in rows} == needed > direct


@checks("What breaks if a lemma goes")
def _(world, rows):
    broken = ["sets__same_members_equal"]
    for name in world.theorems:
        if all(proof.intersection(broken) for proof in world.human[name] + world.atp.get(name, [])):
            broken.append(name)
    assert [row[0] for row in rows] == broken[1:]


@checks("Premises that a prover used and the human did not")
def _(world, rows):
    assert set(rows) == {
        (theorem, premise)
        for theorem, proofs in world.atp.items()
        for premise in set().union(*proofs) - world.human[theorem][0]
        if theorem.startswith("groups")
    }


@checks("Theorems that nothing uses")
def _(world, rows):
    used = set().union(*(p for own in [*world.human.values(), *world.atp.values()] for p in own))
    assert [name for (name,) in rows] == [name for name in world.theorems if name not in used]


@checks("Unproved theorems, by the time spent on them")
def _(world, rows):
    tried = Counter(a["theorem"] for a in world.attempts if a["theorem"] not in world.atp)
    assert len(rows) == min(10, len(tried))
    assert all(tried[theorem] == attempts for theorem, attempts, _ in rows)


@checks("How attempts end, by prover")
def _(world, rows):
    endings = Counter((attempt["prover"], attempt["status"]) for attempt in world.attempts)
    assert {row[:2]: row[2] for row in rows} == endings


@checks("The methods of one pass, in greedy order")
def _(world, rows):
    proved = Counter(a["slice"] for a in world.attempts if a["pass"] == 2 and a["proof_id"])
    assert rows[0][2] == max(proved.values())
    assert rows[-1][3] == world.summaries[1].proved


@checks("The articles that are hardest for provers")
def _(world, rows):
    articles = defaultdict(list)
    for name in world.theorems:
        articles[name.partition("__")[0]].append(100 * (name in world.atp))
    means = sorted(sum(own) / len(own) for own in articles.values())
    assert [row[2] for row in rows] == pytest.approx(means[:5], abs=0.5)


@checks("Formulas that mention a symbol")
def _(world, rows):
    formulas = zip(world.snapshot.names, world.snapshot.statements, strict=True)
    assert rows == sorted((name,) for name, text in formulas if "proper_subset(" in text)
