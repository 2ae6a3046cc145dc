"""Time every interface on libraries of four sizes, and print the table in Markdown.

    python -m benchmarks.scale DATA_FOLDER WORK_FOLDER [demo hol4 mizar40 tenfold]

`tenfold` is ten copies of mizar40, each with its own names and half of its own symbols. It gets
5 million generated attempts, and mizar40 a tenth of that.
Each cell is seconds by the clock; commands are whole processes.
"""

import gzip
import re
import shutil
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.measuring import import_arguments, measure
from benchmarks.service import serving
from premsel import Database
from premsel.kb import schema
from premsel.kb.rows import digest, pack
from premsel.kb.running import running_pass

ROOT = Path(__file__).parent.parent
COPIES, ATTEMPTS, METHODS = 10, 5_000_000, 10


def make_tenfold(mizar40: Path, folder: Path) -> Path:
    folder.mkdir()
    formulas = gzip.decompress((mizar40 / "formulas.p.gz").read_bytes()).decode()
    marked = re.sub(r"(?m)(^fof\(\w+|\b[kv]\d+_\w+)", r"\1@", formulas)
    texts = {"formulas.p": marked}
    for name in ("order.txt", "theorems.txt", "atp.deps"):
        texts[name] = re.sub(r"\w+", r"\g<0>@", (mizar40 / name).read_text())
    for name, text in texts.items():
        with (folder / name).open("w") as file:
            file.writelines(text.replace("@", f"x{copy}") for copy in range(COPIES))
    return folder


def add_attempts(database: Database) -> None:
    """A pass of ten methods on each theorem. They find the imported proofs now and then."""
    snapshot, random = database.snapshot(), np.random.default_rng(0)
    theorems = np.flatnonzero(snapshot.is_theorem)[: ATTEMPTS // METHODS]
    known = np.full(len(snapshot), -1)
    known[snapshot.proofs.theorems] = snapshot.proofs.ids
    rows = snapshot.proofs.premises
    used = dict(zip(snapshot.proofs.theorems.tolist(), rows, strict=True))
    slices = [
        list({*used.get(t, ()), *(random.random(min(t, 32)) * t).astype(int).tolist()})
        for t in theorems.tolist()
    ]
    given = [pack(premises) for premises in slices]
    digests = [digest(t, premises) for t, premises in zip(theorems.tolist(), slices, strict=True)]
    with running_pass(database.store, snapshot.library, "learned", "{}", print) as (record, _):
        for method in range(METHODS):
            proved = (known[theorems] >= 0) & (random.random(len(theorems)) < 0.3)
            with database.store.write("results") as transaction:
                first = transaction.next_id(schema.attempts, "attempt_id")
                transaction.append(
                    schema.attempts,
                    attempt_id=first + np.arange(len(theorems)),
                    uid=random.integers(0, 2**63, len(theorems)).astype(np.uint64),
                    library_id=record.library_id,
                    pass_id=record.number,
                    theorem=theorems,
                    step=method,
                    ranker=("knn", "nb")[method % 2],
                    purpose="search",
                    is_received=False,
                    slice_size=16 << method // 2,
                    premises=[len(premises) for premises in slices],
                    given=given,
                    digest=digests,
                    prover="z3",
                    prover_version="generated",
                    strategy="default",
                    time_limit=1.0,
                    status=np.where(proved, "proved", "timeout").tolist(),
                    cpu_seconds=np.where(proved, random.random(len(theorems)), 1.0),
                    ranking_seconds=0.0,
                    shrinking_seconds=0.0,
                    proof_id=np.where(proved, known[theorems], -1).tolist(),
                )


def clocked(action: Callable[[], object]) -> float:
    started = time.perf_counter()
    action()
    return time.perf_counter() - started


def time_library(name: str, data: Path, folder: Path) -> dict[str, float]:
    if name == "demo":
        corpus = Path(shutil.copytree(ROOT / "premsel" / "demo", folder / "demo"))
        (corpus / "library.p").rename(corpus / "formulas.p")
    else:
        corpus = make_tenfold(data / "mizar40", folder / name) if name == "tenfold" else data / name
    database = Database(folder / "scale.duckdb")
    cost = measure(*import_arguments(corpus), "--db", database.path)
    times = {"`import`": cost.wall, "`import`, peak GiB": cost.peak_mib / 1024}
    print(name, "import", cost, file=sys.stderr)
    measure("export", folder / "proofs", "--db", database.path)
    if name in ("mizar40", "tenfold"):
        add_attempts(database)
    [(theorem, statement, count)] = database.sql(
        "SELECT arg_max(name, position), arg_max(statement, position), count(*) FROM formulas "
        "WHERE is_theorem AND name IN (SELECT theorem FROM proofs)"
    ).rows
    goal = f"fof(goal, conjecture, {statement})."
    (folder / "goal.p").write_text(goal)
    (folder / "one.toml").write_text(
        '[[step]]\nranker = "knn"\npremises = 32\nprover = "z3"\nseconds = 1'
    )
    source = "human" if name == "demo" else "atp"
    some, few = (("--every", max(1, count // wanted)) for wanted in (1000, 10))
    short = ("--prover", "z3", "--seconds", 0.05, *few)
    commands: dict[str, tuple[object, ...]] = {
        "`--help`": ("sql", "--help"),
        "`sql`, a small query": ("sql", "SELECT count(*) FROM formulas"),
        "`rank`, one theorem": ("rank", theorem, "--ranker", "knn"),
        "`rank`, about 1,500 theorems": ("rank", "--ranker", "knn", *some),
        "`evaluate`, about 1,000": ("evaluate", "--ranker", "knn", "--against", source, *some),
        "`pass`, about 15": ("pass", "--all", "--ranker", "knn", "--premises", 32, *short),
        "`reprove`, about 15": ("reprove", "--from", "human", *short),
        "`minimize`, about 10": ("minimize", *short),
        "`check`": ("check",),
        "`check --replay`, about 10": ("check", "--replay", *short),
        "`problem`": ("problem", 1),
        "`prove`": ("prove", folder / "goal.p", "--portfolio", folder / "one.toml"),
        "`portfolio`": ("portfolio",),
        "`report`": ("report",),
        "`report --html`": ("report", "--html", folder / "report.html"),
        "`export`": ("export", folder / "bundle"),
        "`diff` with that bundle": ("diff", folder / "bundle", "main"),
        "`share`, proofs only": ("share", folder / "proofs", "main"),
        "`share`, attempts too": ("share", folder / "bundle", "main"),
    }
    if name == "tenfold":
        commands.popitem()
    for label, arguments in commands.items():
        cost = measure(*arguments, "--db", database.path)
        times[label] = cost.wall
        print(name, label, cost, file=sys.stderr)
    times["Python: `snapshot()`"] = clocked(database.snapshot)
    times["Python: `rank()`, one"] = clocked(lambda: database.rank([theorem], ranker="knn"))
    queries = re.findall(r"```sql\n(.*?)```", (ROOT / "docs" / "sql.md").read_text(), re.DOTALL)
    [(lemma,)] = database.sql("SELECT mode(premise) FROM dependencies").rows
    own = [re.sub("'groups__\\w+'", f"'{theorem}'", sql) for sql in queries]
    own = [re.sub("'sets__\\w+'", f"'{lemma}'", sql) for sql in own]
    spent = [clocked(partial(database.sql, sql.replace("'human'", f"'{source}'"))) for sql in own]
    print(name, "queries", np.round(spent, 2), file=sys.stderr)
    times["SQL: the slowest documented query"] = max(spent)
    with serving(Path(database.path), "--portfolio", str(folder / "one.toml")) as (_, client):
        calls = {
            "rank": partial(client.post, "/api/rank", json={"problem": goal, "ranker": "knn"}),
            "prove": partial(client.post, "/api/prove", json={"problem": goal}),
            "formulas": partial(client.get, "/api/formulas", params={"q": theorem}),
            "formula": partial(client.get, "/api/formula", params={"name": theorem}),
            "graph": partial(client.get, "/api/graph", params={"name": theorem, "source": source}),
            "passes": partial(client.get, "/api/passes"),
        }
        for label, call in calls.items():
            call().raise_for_status()
            times[f"HTTP: `{label}`"] = clocked(call)
    return times


def main(data: str, work: str, *names: str) -> None:
    columns = {}
    for name in names or ("demo", "hol4", "mizar40", "tenfold"):
        (folder := Path(work, name)).mkdir(parents=True)
        columns[name] = time_library(name, Path(data), folder)
    print("| |", " | ".join(columns), "|\n|---|" + "--:|" * len(columns))
    for label in next(iter(columns.values())):
        cells = (
            f"{times[label]:.3g}" if label in times else "not run" for times in columns.values()
        )
        print(f"| {label} |", " | ".join(cells), "|")


if __name__ == "__main__":
    main(*sys.argv[1:])
