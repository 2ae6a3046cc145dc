"""Proof assistants whose own files `import` reads. Each has a folder here.

A module in `ASSISTANTS` has a function `read_library(path) -> SourceLibrary`. One that gives
`natives` and no `sources` has beside it a module `references`, with
`native_proof(theorem, statement, premises) -> str`.
"""

from collections.abc import Callable, Collection, Generator, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from pkgutil import iter_modules
from types import MappingProxyType
from typing import NamedTuple, Protocol

from premsel.formats.lists import Entry
from premsel.formats.tptp.reader import Document, Reader
from premsel.kb.records import SourceRow
from premsel.kb.rows import Bools
from premsel.kb.sources import has_source, source_text
from premsel.kb.store import Store
from premsel.logic.arguments import Inference
from premsel.logic.certificates import SkolemForms
from premsel.logic.terms import Term
from premsel.provers.runner import Outcome, Task

# By suffix, the module with `read_library`.
ASSISTANTS = {".mm": "premsel.assistants.metamath.library"}
WHOLE_DRAFTS = {".mm": "premsel.assistants.metamath.drafts"}  # the module with `open_whole_draft`
# The module with `open_stored`, for libraries that keep a source.
_STORED = "premsel.assistants.metamath.stored"
DRAFTS = {".miz": "premsel.assistants.mizar.drafts"}  # a suffix -> the module with `open_draft`


class Native(NamedTuple):
    """A statement as its proof assistant writes it."""

    assistant: str  # the name of its folder here
    text: str


class SourceLibrary(NamedTuple):
    document: Document  # formulas and declarations, in the order of the source
    human_proofs: Sequence[Entry] = ()
    explicit: Sequence[Entry] = ()  # the premises that those proofs cite by name
    proof_lines: Mapping[str, int] = {}  # by theorem
    natives: Mapping[str, Native] = {}  # by formula
    installation: Path | None = None  # the folder that the assistant's programs need
    sources: Sequence[SourceRow] = ()  # by formula, if proofs are checked against the source
    atp_proofs: Sequence[Entry] = ()


def read_source(path: Path, reader: Reader) -> SourceLibrary:
    """A file that no assistant claims is TPTP."""
    if (suffix := path.suffix.lower()) not in ASSISTANTS:
        return SourceLibrary(reader.read(path))
    library: SourceLibrary = import_module(ASSISTANTS[suffix]).read_library(path)
    return library


def native_proof(theorem: str, native: Native, premises: Sequence[str]) -> str | None:
    """None if the assistant is unknown here, as that of a bundle may be."""
    is_known = native.assistant in [each.name for each in iter_modules(__path__)]
    if not (is_known and find_spec(name := f"{__name__}.{native.assistant}.references")):
        return None
    return str(import_module(name).native_proof(theorem, native.text, premises))


class OwnProof(NamedTuple):
    text: str  # in the assistant's language, and verified
    used: list[int]


class OwnSearch(Protocol):
    """A library that keeps its source. Its certificates are proofs in the assistant's language."""

    def library(self) -> SourceLibrary:
        """What an import of that source gives."""

    def usable(self, theorem: int) -> Bools:
        """For each formula before it, whether the library's own rules let a new proof use that."""

    def search(
        self, theorem: int, given: Sequence[int], seconds: float, is_stopped: Callable[[], bool]
    ) -> tuple[OwnProof | None, float]:
        """With its CPU seconds. Several threads may call this at once."""

    def check(self, theorem: int, premises: Collection[int], text: str) -> None:
        """Raises CertificateError unless it proves the theorem from these."""

    def written(self, theorem: int, text: str | None) -> str:
        """The theorem with this proof, or else with its own."""


def own_search(name: str, source: Callable[[], str]) -> OwnSearch:
    opened: OwnSearch = import_module(_STORED).open_stored(name, source)
    return opened


def own_search_of(store: Store, library: str) -> OwnSearch | None:
    is_kept = has_source(store, library)
    return own_search(library, partial(source_text, store, library)) if is_kept else None


class Statements(NamedTuple):
    """The formulas that a proof may use."""

    names: Collection[str]
    terms: Callable[[Sequence[str]], Mapping[str, Term]]


class Posed(NamedTuple):
    """A gap of a draft, as one conjecture after the formulas that hold there."""

    gap: int
    document: Document
    proofs: Sequence[Entry]  # of those formulas, to learn from
    cited: Sequence[str]  # the premises that the author has already given it


class FoundProof(NamedTuple):
    """A prover's. It has forms and instances if it is checked."""

    premises: Mapping[str, Term]
    forms: SkolemForms = MappingProxyType({})
    instances: Sequence[Inference] = ()


class Suggestion(NamedTuple):
    """`status` is `filled`; `refused`, if the assistant does not accept the proof that was found;
    `conditional`, if that needs a change to the theorem; `open`; `environ`, for what the filled
    gaps need at the head of the draft; or `axioms`, for those that the proof before it rests on."""

    line: int
    column: int
    status: str
    text: str


class Filled(NamedTuple):
    suggestions: list[Suggestion]
    content: bytes  # the draft with what the assistant has accepted


class Draft(Protocol):
    before: str | None  # the library's formula from which on nothing may be used

    def may_use(self, name: str) -> bool:
        """Whether a proof in the draft can refer to this formula of the library."""

    def posed(self) -> Iterator[Posed]: ...

    def search(
        self, gap: int, ranked: Sequence[str], seconds: float, memory: int
    ) -> Generator[Task, Outcome, bool]:
        """The assistant's own search among these premises, which goes before the provers."""

    def implicit(self, formulas: Sequence[Term], library: Statements) -> list[str]:
        """What the assistant uses unasked with these formulas. Provers are always given that."""

    def offer(self, gap: int, proof: FoundProof) -> None: ...

    def filled(self) -> Filled:
        """Has the assistant verify what was offered."""


def open_draft(
    path: Path, installation: Path, articles: Mapping[str, str]
) -> AbstractContextManager[Draft]:
    """`articles` are the library's, in order, each with the name of its first formula."""
    module = import_module(DRAFTS[path.suffix.lower()])
    opened: AbstractContextManager[Draft] = module.open_draft(path, installation, articles)
    return opened


class WholeDraft(Protocol):
    """One that holds its own library, and has its own search."""

    gaps: Sequence[int]

    def search(self, gap: int, seconds: float, is_stopped: Callable[[], bool]) -> bool:
        """Whether it is filled. Several threads may call this at once."""

    def filled(self) -> Filled: ...


class Pasted(NamedTuple):
    """A draft that is no file, and so may include none."""

    text: str
    before: str  # the source of the library that it continues, if any


def open_whole_draft(
    path: Path, force: Collection[str], forbid: Collection[str], pasted: Pasted | None = None
) -> WholeDraft:
    module = import_module(WHOLE_DRAFTS[path.suffix.lower()])
    opened: WholeDraft = module.open_whole_draft(path, force, forbid, pasted)
    return opened
