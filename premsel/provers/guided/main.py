"""The guided prover as a program. It runs in a fork of a supervisor, which has loaded it."""

import json
import os
from pathlib import Path

from threadpoolctl import threadpool_limits

from premsel.logic import terms as t
from premsel.logic.encodings import Named, Problem
from premsel.provers.guided.clauses import problem_text
from premsel.provers.guided.network import shipped_network
from premsel.provers.guided.search import Search
from premsel.provers.guided.settings import Settings, read_settings


def main(argv: list[str]) -> None:
    """Arguments: the program's name, options, and the problem."""
    _, *options, problem = argv
    search = Search(Path(problem).read_text("utf-8"), shipped_network(), read_settings(options))
    answer = f"unsat\n{json.dumps(search.refutation())}\n" if search.run() else "unknown\n"
    with os.fdopen(1, "w") as output:
        output.write(answer)


def before_forking() -> None:
    """Load the kernels, by proving a tiny theorem."""
    threadpool_limits(1)
    fact = t.Term(t.Symbol("fact", t.BOOLEAN, t.SymbolKind.ORDINARY), ())
    text = problem_text(Problem(Named("goal", fact), [Named("premise", fact)]))
    search = Search(text, shipped_network(), Settings())
    search.run()
    search.refutation()
