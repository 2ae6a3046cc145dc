"""The manual's shell examples run as they are printed, on the first theorems of the demo."""

import gzip
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from premsel import Database
from premsel.formats.tptp.reader import Reader
from premsel.formats.tptp.writer import formula_line
from tests.assistants.metamath.conftest import LOGIC
from tests.assistants.mizar.conftest import INSTALLATION
from tests.assistants.mizar.programs import REPLAYING
from tests.conftest import DEMO, ROOT
from tests.test_docs import PAGES, blocks

# These install or test premsel itself, need other hosts, or take hours on the public corpora.
NOT_RUN = re.compile(r"make |pip |dask |python -m benchmarks|.*head-node")
OUTPUT = """% SZS status Theorem
% SZS output start CNFRefutation
fof(a, axiom, p, file('x.p', sets__subset_def)).
fof(b, conjecture, q, file('x.p', sets__subset_reflexive)).
cnf(c, plain, $false, inference(resolution, [status(thm)], [a, b])).
% SZS output end CNFRefutation
"""


def commands(page):
    text = "".join(blocks(page, "sh")).replace("\\\n", " ")
    return [line for line in text.splitlines() if not NOT_RUN.match(line)]


@pytest.fixture
def files(write):
    """A library's files, under the names that the manual gives them."""
    formulas = Reader().read(DEMO / "library.p").formulas[:22]
    names, text = [each.name for each in formulas], "".join(map(formula_line, formulas))
    proofs = (DEMO / "human.deps").read_text().splitlines(keepends=True)
    proofs = [line for line in proofs if line.partition(":")[0] in names]
    write("formulas.p", text)
    write("formulas.p.gz", gzip.compress(text.encode()))
    write("order.txt", "\n".join(names))
    write("theorems.txt", "\n".join(line.partition(":")[0] for line in proofs))
    write("human.deps", "".join(proofs))


@pytest.fixture
def library(files):
    database = Database()
    database.import_files("formulas.p", human="human.deps")
    return database


@pytest.fixture
def run(premsel, monkeypatch):
    """Runs lines of the manual in this process. Each must succeed; gives what they printed."""

    def run_line(line):
        words = shlex.split(line, comments=True)
        for name, _, value in (word.partition("=") for word in words[: words.index("premsel")]):
            monkeypatch.setenv(name, value)
            if name == "PYTHONPATH":
                monkeypatch.syspath_prepend(Path(value).resolve())
        return premsel(*words[words.index("premsel") + 1 :]).out

    return lambda lines: [run_line(line) for line in lines]


def test_every_page_with_commands_is_run_here():
    source = Path(__file__).read_text()
    for page in filter(commands, PAGES):
        assert re.search(rf'commands\("(docs/)?{page.name}"\)', source), page


def test_the_readme(files, run, write):
    write("conjecture.p", "fof(new, conjecture, ![A]: subset(A, union(A, A))).")
    *_, proofs, answer = run(commands("README.md"))
    assert "sets__subset_reflexive" in proofs
    assert "SZS status Theorem for new" in answer


def test_importing(files, run, write):
    write("more.deps", "sets__empty_subset:sets__subset_def sets__empty_def")
    write("new-article.p", "fof(newest, axiom, ![A]: subset(A, universe)).")
    *growing, published, outputs = commands("docs/importing.md")
    run(growing)
    size = Database().import_files().size
    assert (size.formulas, size.atp_proofs) == (23, 1)

    Database().export("export", layout=True, problems=["bushy", "chainy"])
    Database().drop("main")
    names = {"bushy": "bushy", "chainy": "chainy_incl"}
    names |= {"order.txt": "FormulasInMMLOrder", "theorems.txt": "ProblemsInMMLOrder"}
    for exported, name in names.items():
        Path("export", exported).rename(name)
    write("outputs/a.out", OUTPUT)
    run([published, outputs])
    assert Database().import_files().size == size._replace(formulas=22)


def test_mizar(run, write, monkeypatch):
    for name, script in REPLAYING.items():
        write(f"bin/{name}", script).chmod(0o755)
    monkeypatch.setenv("PATH", str(Path("bin").resolve()), os.pathsep)
    shutil.copytree(INSTALLATION.parent / "project" / "text", "text")
    importing, proving, *others = commands("docs/mizar.md")
    folder = f"{shlex.quote(str(INSTALLATION))} --until sets"
    quickly = "--prover z3 --premises 64 --ranker knn --jobs 1"  # as when Mizar was recorded
    _, filled, _, shown = run(
        [importing.replace("$MIZFILES", folder), f"{proving} {quickly}", *others]
    )
    assert "add to environ: theorems SETS;" in filled
    assert r"X c= X \/ Y" in shown
    assert Database().proof("t1_sets").is_checked


def test_metamath(run, write):
    write("draft.mm", LOGIC + "same $p |- ( p -> ( q -> ( r -> p ) ) ) $= ? $.\n")
    filled, _, _, shorter, native, resting = run(commands("docs/metamath.md"))
    assert "it rests on ax-mp ax-k" in filled
    assert "long" in shorter
    assert "( wn weaken )" in native
    assert "chain" in resting


def test_rankers(library, run, write):
    write("popular.py", *blocks("docs/rankers.md", "python"))
    *_, checked, evaluated = run(commands("docs/rankers.md"))
    assert len(Path("top32.txt").read_text().splitlines()) == library.snapshot().is_theorem.sum()
    assert re.search(r"sees only the past +ok", checked)
    assert "comb(knn, popular:Popular)" in evaluated


def test_tuning_a_portfolio(library, run):
    run(commands("docs/proving.md"))
    passes = library.report("passes")
    assert passes.column("kind") == ["learned", "portfolio"]
    assert all(passes.column("gained"))


def test_an_experiment(library, run):
    scope = {"__name__": __name__}
    exec("".join(blocks("docs/experiments.md", "python")), scope)
    assert scope["verdict"].column("theorems") == [len(scope["test"])] * 2
    _, _, table, _, scores = run(commands("docs/experiments.md"))
    assert table.strip() == Path("table.tex").read_text().strip()
    assert r"\begin{tabular}" in table
    assert Path("recall.pdf").exists()
    assert "score" in scores


def test_a_librarys_ci(files, premsel, run, write):
    text = Path("formulas.p").read_text()
    write("old.p", text)
    changed = text.replace("~member(X, empty_set)", "~subset(X, empty_set)")
    write("new.p", changed + "fof(again, theorem, ![Z]: subset(Z, Z)).")
    *preparing, differing, linting = commands("docs/maintaining.md")
    run(preparing)
    review, findings = (premsel(*line.split()[1:], code=1).out for line in (differing, linting))
    assert "ATP proofs break" in review
    assert re.search(r"duplicate +again +repeats sets__subset_reflexive", findings)


def test_reading_a_proof(library, run):
    _, text, tstp, checked = run(commands("docs/proofs.md"))
    assert "A checked proof, found by cvc5" in text
    assert "ground_refutation" in tstp
    assert re.search(r"proofs checked +ok", checked)


def test_proving_a_conjecture(library, run, write):
    write("goal.p", *blocks("docs/prove.md", "tptp"))
    [(line, *shown)] = (block.splitlines() for block in blocks("docs/prove.md", "console"))
    [printed] = run([line.removeprefix("$ ")])
    fixed = [each for each in shown if "Found by" not in each and "sets__" not in each]
    assert set(fixed) <= set(printed.splitlines())
    assert library.formula("goal").statement in (ROOT / "docs" / "prove.md").read_text()


def test_proving_without_a_database(run, write):
    write("tptp/Axioms/sets.ax", "fof(given, axiom, p).")
    write("Problems/SEU/SEU140+2.p", "include('Axioms/sets.ax'). fof(goal, conjecture, p | q).")
    [printed] = run(line.replace("/path/to/TPTP", "tptp") for line in commands("docs/prove.md"))
    assert "SZS status Theorem for SEU140+2" in printed


def test_sharing(files, run, write):
    Database(library="v1").import_files("formulas.p", human="human.deps")
    reworded = (
        Path("formulas.p")
        .read_text()
        .replace("~member(X, empty_set)", "(member(X, empty_set) => $false)")
    )
    Database(library="v2").import_files(write("v2.p", reworded.replace("union(", "join(")))
    differences, *_ = run(commands("docs/sharing.md"))
    assert re.search(r"symbols +renamed +1", differences)
    sources = Database("colleague.duckdb").sql("SELECT DISTINCT source FROM proofs ORDER BY 1")
    assert sources.column("source") == ["atp", "shared"]


@pytest.mark.skipif(not shutil.which("curl"), reason="the example needs curl on PATH")
def test_the_service(library):
    serve, curl = commands("docs/service.md")
    _, *arguments = shlex.split(serve, comments=True)
    command = [sys.executable, "-m", "premsel.cli", *arguments, "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            address = next(line for line in server.stderr if "http://" in line).split()[-1]
            asked = shlex.split(curl.replace("http://127.0.0.1:8417/", address))
            reply = subprocess.check_output([*asked, "--noproxy", "*"], text=True, timeout=120)
        finally:
            server.send_signal(signal.SIGINT)
    assert '"status":"Theorem"' in reply
