"""The manual's examples work, and its links lead somewhere."""

import re

import pytest
from typer.main import get_command

from premsel.attempts.executors import open_executor
from premsel.attempts.portfolios import read_portfolio
from premsel.cli.main import app
from premsel.passes.loop import read_schedule
from premsel.provers.registry import all_provers, read_provers
from tests.conftest import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


def test_the_python_example_runs():
    [example] = blocks("docs/python.md", "python")
    scope = {}
    exec(example, scope)
    assert scope["db"].report("passes").column("gained")[0] == 1


def test_the_toml_examples_are_read(write):
    portfolio, schedule = blocks("docs/proving.md", "toml")
    [provers] = blocks("docs/provers.md", "toml")
    with open_executor(1) as executor:
        assert len(read_portfolio(str(write("a.toml", portfolio)), executor).steps) == 2
        assert len(read_schedule(str(write("b.toml", schedule)), executor)) == 3
    assert len(read_provers(write("c.toml", provers))) == 2


def test_every_strategy_is_listed():
    rows = (ROOT / "docs" / "provers.md").read_text().splitlines()
    for prover in all_provers():
        [row] = [row for row in rows if row.startswith(f"| `{prover.name}` ")]
        assert prover.strategy == "default" or f"`{prover.strategy}`" in row


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_commands_and_links_exist(page):
    """For the commands in running text too, which `test_shell_examples` does not run."""
    commands = get_command(app).commands
    for name, rest in re.findall(r"(?m)(?:^|`)premsel ([a-z]+)([^`\n]*)(?:`|$)", page.read_text()):
        if name in commands or "--" in rest:
            known = {option for p in commands[name].params for option in p.opts + p.secondary_opts}
            assert set(re.findall(r"--[a-z-]+", rest)) <= known, (name, rest)
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", linked.read_text())
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
