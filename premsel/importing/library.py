"""An import: read and check everything first, then write it as one revision."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from premsel.assistants import SourceLibrary, read_source
from premsel.formats.lists import (
    Entry,
    Lists,
    Names,
    label_of,
    lookup,
    read_features,
    read_lists,
    read_names,
)
from premsel.formats.tptp.reader import Document, Reader
from premsel.importing import problems
from premsel.importing.batches import batches
from premsel.importing.conventions import looks_explicit
from premsel.importing.formulas import FormulaCollection
from premsel.importing.marked import is_marked, read_marked
from premsel.importing.outputs import read_outputs
from premsel.kb.additions import Additions, add_to_library
from premsel.kb.errors import PremselError, located
from premsel.kb.file import work_folder
from premsel.kb.loading import empty_snapshot
from premsel.kb.lookup import first_formulas
from premsel.kb.proofs import NewProof
from premsel.kb.snapshot import Snapshot
from premsel.kb.sources import has_source
from premsel.kb.store import Store
from premsel.kb.summary import LibrarySize, library_size
from premsel.progress import SILENT, Progress
from premsel.rankers.threads import cores

DEFAULT_LIBRARY, DEMO_LIBRARY = "main", "demo"


@dataclass(frozen=True)
class Sources:
    """The files of an import; docs/importing.md gives their formats."""

    files: Sequence[Path] = ()
    mizar: Path | None = None
    until: str | None = None  # the last article of `mizar`
    verifier: bool = True  # whether Mizar's is used, if it is installed
    order: Names | None = None
    theorems: Names | None = None
    human: Lists | None = None
    explicit: Lists | None = None
    atp: Lists | None = None
    features: Lists | None = None
    proof_lines: Lists | None = None
    problems: Path | None = None
    chainy: Path | None = None
    dialect: str | None = None  # of the problems in those two folders
    proofs: Path | None = None
    guess_explicit: bool = False
    empty_proofs: bool = False  # whether `name:` says that no premise is needed


@dataclass(frozen=True)
class Imported:
    library: str
    size: LibrarySize
    changed: bool


def import_library(
    database: Path,
    sources: Sources,
    library: str | None = None,
    progress: Progress = SILENT,
    jobs: int | None = None,
) -> Imported:
    """Make or extend a library. On any fault nothing is stored and no database is made."""
    if sources.explicit and sources.guess_explicit:
        raise PremselError("give --explicit or --guess-explicit, not both")
    if (sources.until or not sources.verifier) and not sources.mizar:
        raise PremselError(f"{'--until' if sources.until else '--no-verifier'} needs --mizar")
    if sources.dialect and not (sources.problems or sources.chainy):
        raise PremselError("--dialect needs --problems or --chainy")
    mizar = _read_mizar(database, sources, library, progress, jobs)
    collection, order, stated = _gather(sources, mizar, progress)
    while True:  # again if another process extends the library meanwhile
        before = current_snapshot(database, library)
        if not (len(before) or collection.formulas):
            raise PremselError(
                "no formulas to import: give TPTP files, --mizar, --problems or --chainy"
            )
        if library is None and before.library == DEMO_LIBRARY and collection.formulas:
            raise PremselError(f"{database} holds the demo; give another --db, or a --library")
        if any(each.sources for each in stated) or (
            len(before) and has_source(Store(database), before.library)
        ):
            _require_only_source(before, collection, sources)
        additions = _additions(before, collection, order, stated, sources, progress)
        with Store(database, create=True).write("import") as transaction:
            if add_to_library(transaction, before, additions) is not None:
                size = library_size(transaction.reading, before.library)
                return Imported(before.library, size, transaction.changed)


def current_snapshot(database: Path, library: str | None) -> Snapshot:
    store = _store_with(database, library)
    return store.snapshot(library) if store else empty_snapshot(library or DEFAULT_LIBRARY)


def _store_with(database: Path, library: str | None) -> Store | None:
    """None if the import makes a new library."""
    if database.exists():
        store = Store(database)
        known = store.libraries()
        if library in known or (library is None and known):
            return store
    return None


def _read_mizar(
    database: Path, sources: Sources, library: str | None, progress: Progress, jobs: int | None
) -> list[SourceLibrary]:
    if not sources.mizar:
        return []
    from premsel.assistants.mizar.library import Analysing, read_installation

    store = _store_with(database, library)
    imported = first_formulas(store, store.library(library)) if store else {}
    cache = work_folder(database) / "mizar"
    analysing = Analysing(cache, jobs or cores()) if sources.verifier else None
    return [read_installation(sources.mizar, sources.until, progress, analysing, imported)]


def _gather(
    sources: Sources, stated: list[SourceLibrary], progress: Progress
) -> tuple[FormulaCollection, list[Entry] | None, list[SourceLibrary]]:
    """The formulas, the list that orders them, and all else that the sources state."""
    reader, collection, stated = Reader(), FormulaCollection(), list(stated)
    order = list(read_names(sources.order)) if sources.order else None
    progress.start("reading", len(sources.files))
    marked = dict.fromkeys(filter(is_marked, sources.files))
    for path in sources.files:
        stated += [] if path in marked else [read_source(path, reader)]
        progress.advance()
    if marked:
        document, proofs = read_marked(list(marked))
        stated.append(SourceLibrary(document, atp_proofs=proofs))
    for source in stated:
        collection.add(source.document)
    chainy = (
        problems.read_chainy(sources.chainy, sources.dialect, reader, progress)
        if sources.chainy
        else []
    )
    bushy = (
        problems.read_bushy(sources.problems, sources.dialect, reader, progress)
        if sources.problems
        else []
    )
    for documents in filter(None, (chainy, bushy)):
        if order and (listed := problems.in_listed_order(documents, order)):
            documents, order = listed, None
        for document in documents:
            collection.add(document)
    dependencies = [problems.dependencies(problem) for problem in bushy]
    return collection, order, [*stated, SourceLibrary(Document([], []), dependencies)]


def _additions(
    before: Snapshot,
    collection: FormulaCollection,
    order: list[Entry] | None,
    stated: list[SourceLibrary],
    sources: Sources,
    progress: Progress,
) -> Additions:
    progress.start("checking")
    if order and (sources.problems or sources.chainy):
        order = _without_unused(order, [*before.names, *collection.formulas], progress)
    new = collection.new_formulas(before, order)
    declarations = collection.check_sorts(before, new)
    positions = before.positions | {formula.name: at for at, formula in enumerate(new, len(before))}
    names = list(positions)
    goals = {at for at, f in enumerate(new, len(before)) if f.role == "negated_conjecture"}
    goals.update((~before.is_premise).nonzero()[0].tolist())

    def proofs(entries: Iterable[Entry], source: str) -> Iterable[NewProof]:
        for entry in entries:
            theorem, premises = entry.resolve(positions)
            for goal in goals.intersection(premises):
                cause = f"{names[goal]!r} is a negated conjecture, and never a premise"
                raise located(entry.path, entry.line, cause)
            yield NewProof(theorem, premises, source, source == "human")

    found = [proof for source in stated for proof in proofs(source.human_proofs, "human")]
    found += [proof for source in stated for proof in proofs(source.atp_proofs, "atp")]
    for path, source in ((sources.human, "human"), (sources.atp, "atp")):
        if path:
            listed = list(proofs(read_lists(path), source))
            found += (
                listed if sources.empty_proofs else _without_empty(listed, label_of(path), progress)
            )
    if sources.proofs:
        found += proofs(
            read_outputs(sources.proofs, positions, collection.aliases, progress), "atp"
        )

    if sources.theorems is not None:
        theorems = {entry.find(entry.name, positions) for entry in read_names(sources.theorems)}
    else:
        theorems = {positions[name] for name in collection.theorems} | {p.theorem for p in found}

    citing = [entry for source in stated for entry in source.explicit]
    references = proofs(
        [*citing, *read_lists(sources.explicit)] if sources.explicit else citing, "human"
    )
    explicit = [(proof.theorem, premise) for proof in references for premise in proof.premises]
    if sources.guess_explicit:
        stored = before.standing("human")
        users = stored.theorems[stored.premises.owners]
        pairs = [*zip(users.tolist(), stored.premises.values.tolist(), strict=True)]
        pairs += [(p.theorem, premise) for p in found if p.is_human for premise in p.premises]
        cited = {at for at, name in enumerate(names) if looks_explicit(name)}
        explicit = [pair for pair in pairs if pair[1] in cited]

    imported: dict[int, list[str]] = {}
    for entry in read_features(sources.features) if sources.features else ():
        imported.setdefault(entry.find(entry.name, positions), []).extend(entry.items)
    lines = {positions[name]: n for source in stated for name, n in source.proof_lines.items()}
    return Additions(
        batches(before, new, imported, progress),
        declarations,
        sorted(theorems),
        found,
        [(*pair, sources.guess_explicit) for pair in explicit],
        lines | (_proof_lines(sources.proof_lines, positions) if sources.proof_lines else {}),
        [(positions[name], *each) for source in stated for name, each in source.natives.items()],
        next((str(source.installation) for source in stated if source.installation), None),
        [row for source in stated for row in source.sources],
    )


def _require_only_source(before: Snapshot, collection: FormulaCollection, sources: Sources) -> None:
    """The formulas of a Metamath library are those of its source, and its proofs are verified."""
    if sources != Sources(sources.files[:1], features=sources.features):
        raise PremselError("a Metamath library is imported from one file, with no lists or proofs")
    if sources.files and list(collection.formulas)[: len(before)] != list(before.names):
        cause = "it does not begin with the library's assertions; give it its own --library"
        raise PremselError(f"{sources.files[0]}: {cause}")


def _without_unused(order: list[Entry], names: list[str], progress: Progress) -> list[Entry]:
    """A benchmark's order also lists the formulas that none of its problems needs."""
    known = dict.fromkeys(names, 0)
    kept = [entry for entry in order if lookup(entry.name, known) is not None]
    if unused := len(order) - len(kept):
        progress.tell(f"{order[0].path}: {unused} listed formulas are in no problem")
    return kept


def _without_empty(listed: list[NewProof], path: Path, progress: Progress) -> list[NewProof]:
    kept = [proof for proof in listed if proof.premises]
    if len(kept) < len(listed):
        progress.tell(
            f"{path}: {len(listed) - len(kept)} lines name no premise and were read as "
            '"no proof known"; if they mean "needs no premise", add --empty-proofs'
        )
    return kept


def _proof_lines(source: Lists, positions: Mapping[str, int]) -> dict[int, int]:
    counts = {}
    for entry in read_lists(source):
        count = " ".join(entry.items)
        if not (count.isascii() and count.isdigit() and len(count) < 10):
            raise located(entry.path, entry.line, f"expected a number of lines, found {count!r}")
        counts[entry.find(entry.name, positions, "theorem")] = int(count)
    return counts
