"""Whether provers re-prove Mizar's `by` steps from their references and their background.

    python -m benchmarks.mizar_steps LIBRARY.duckdb

It needs Mizar's programs on PATH. It takes a seeded sample from articles that are evenly spread.
"""

import random
import sys
from collections.abc import Iterator

from benchmarks.mizar_gaps import installation_and_articles
from benchmarks.mizar_translation import proves
from premsel import Database
from premsel.assistants.mizar.drafts import MizarDraft
from premsel.assistants.mizar.installation import Installation
from premsel.assistants.mizar.verifier import Fault, Verifier, open_verifier
from premsel.attempts.executors import Search, drive, open_executor
from premsel.hammer.context import context_of
from premsel.hammer.drafts import question_of
from premsel.hammer.files import ProblemFile
from premsel.hammer.library import LoadedLibrary
from premsel.kb.lookup import first_formulas

STEPS = 10  # of each article
PROVERS = (  # each gets two seconds
    *("z3(strategy=ranked)", "cvc5(strategy=ranked)", "e"),
    *("z3(strategy=weighted)", "cvc5(strategy=relational)"),
)


class Sampling(Verifier):
    """It reports a sample of the inferences as gaps, and checks none."""

    def faults(self, text: str) -> list[Fault]:
        self.analyse(self._installation / "mml" / self.path("miz").name)
        analysis = self.analysis()
        steps = [step for step in analysis.steps() if not step.scheme]
        return [
            Fault(*s.places[0], 4) for s in random.Random(analysis.article).sample(steps, STEPS)
        ]


def searches(
    database: Database, library: LoadedLibrary, installation: Installation, article: str
) -> Iterator[Search[tuple[str, bool]]]:
    path, snapshot = installation.text_path(article), library.snapshot
    articles = first_formulas(database.store, snapshot.library)
    with open_verifier(installation.folder, article) as verifier:
        sampling = Sampling(installation.folder, verifier.path("miz").with_suffix(""))
        draft = MizarDraft(path, article, installation, articles, sampling)
    for posed in draft.posed():
        context = context_of(library, question_of(posed, ProblemFile(path), snapshot, draft.before))
        attempter, [goal] = context.extended.attempter, posed.document.goals
        named, statements = attempter.goal(goal), attempter.before(context.horizon)
        given = [named.formula, *attempter.statements(context.forced).values()]
        implicit = attempter.snapshot.find(draft.implicit(given, statements)).tolist()
        place = named._replace(name=f"{article}_{posed.gap}")
        yield proves(attempter, place, list(dict.fromkeys([*context.forced, *implicit])), PROVERS)


def main(db: str, *articles: str) -> None:
    database, results = Database(db), dict[str, bool]()
    installation, spread = installation_and_articles(database)
    library = LoadedLibrary(database.snapshot())
    with open_executor(1) as executor:
        for article in articles or spread:
            own = dict(drive(executor, searches(database, library, installation, article)))
            print(article, "not re-proved:", *(n for n in own if not own[n]), flush=True)
            results |= own
    print(f"{sum(results.values())} of {len(results)} steps re-prove")


if __name__ == "__main__":
    main(*sys.argv[1:])
