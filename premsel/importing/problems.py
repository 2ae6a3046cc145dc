"""Benchmarks published as a folder with one problem for each theorem."""

from collections.abc import Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from pathlib import Path

from premsel.formats.lists import Entry
from premsel.formats.tptp.reader import GOAL_ROLES, Document, Reader
from premsel.importing.dialects import in_dialect
from premsel.kb.errors import PremselError
from premsel.progress import Progress

_FEWEST_CHAINED = 3  # two problems nest by chance


def files_in(folder: Path, at_any_depth: bool = False) -> list[Path]:
    """The files in a folder, less hidden ones and editors' backups."""
    try:
        paths = [p for p in sorted(folder.iterdir()) if p.name[0] != "." and p.name[-1] != "~"]
    except OSError as error:
        raise PremselError(f"{folder}: {error.strerror}") from None
    inner = [p for p in paths if at_any_depth and p.is_dir() and not p.is_symlink()]
    return [p for p in paths if p.is_file()] + [p for each in inner for p in files_in(each, True)]


def read_bushy(
    folder: Path, dialect: str | None, reader: Reader, progress: Progress
) -> list[Document]:
    """Problems whose axioms are dependencies, each after the problems that it depends on."""
    problems = _read(folder, dialect, reader, progress)
    by_size = sorted(problems, key=lambda problem: len(problem.formulas))
    if len(problems) >= _FEWEST_CHAINED and all(
        {f.name for f in smaller.formulas} < {f.name for f in larger.formulas}
        for smaller, larger in pairwise(by_size)
    ):
        raise PremselError(
            f"{folder}: each problem holds all of the one before, so its axioms are not "
            "dependencies; give this folder to --chainy"
        )
    proving = {problem.formulas[-1].name: at for at, problem in enumerate(problems)}
    needs = {
        at: [proving[f.name] for f in problem.formulas[:-1] if f.name in proving]
        for at, problem in enumerate(problems)
    }
    try:
        return [problems[at] for at in TopologicalSorter(needs).static_order()]
    except CycleError as error:
        cycle = " -> ".join(problems[at].formulas[-1].name for at in error.args[1])
        raise PremselError(f"{folder}: the dependencies run in a circle: {cycle}") from None


def read_chainy(
    folder: Path, dialect: str | None, reader: Reader, progress: Progress
) -> list[Document]:
    """Problems whose axioms are all that precedes them, in the order that this implies."""
    return sorted(
        _read(folder, dialect, reader, progress), key=lambda problem: len(problem.formulas)
    )


def in_listed_order(
    problems: Sequence[Document], entries: Sequence[Entry]
) -> list[Document] | None:
    """The problems as an order lists them, if it is a list of just them and not of all formulas."""
    indices = {problem.formulas[-1].name: at for at, problem in enumerate(problems)}
    try:
        listed = [entry.find(entry.name, indices) for entry in entries]
    except PremselError:
        return None
    return [problems[at] for at in listed] if sorted(listed) == list(range(len(problems))) else None


def dependencies(problem: Document) -> Entry:
    *axioms, goal = problem.formulas
    return Entry(Path(goal.path), goal.line, goal.name, [axiom.name for axiom in axioms])


def _read(folder: Path, dialect: str | None, reader: Reader, progress: Progress) -> list[Document]:
    """Each problem with its goal last."""
    paths = [path for path in files_in(folder) if ".ax" not in path.suffixes]
    if not paths:
        raise PremselError(f"{folder}: holds no problem files")
    problems, paths = [], in_dialect(paths, dialect)
    progress.start(f"reading {folder.name}", len(paths))
    for path in paths:
        problem = reader.read(path)
        if len(goals := problem.goals) != 1:
            raise PremselError(f"{path}: a problem needs one conjecture, and this has {len(goals)}")
        axioms = [formula for formula in problem.formulas if formula.role not in GOAL_ROLES]
        problems.append(Document([*axioms, *goals], problem.declarations, problem.aliases))
        progress.advance()
    return problems
