"""Proof assistants whose own files `import` reads. Each has a folder here.

A package in the table has a function `read_library(path) -> SourceLibrary`. One that gives
`natives` also has a module `references`, with `native_proof(theorem, statement, premises) -> str`.
"""

from collections.abc import Callable, Collection, Generator, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from types import MappingProxyType
from typing import NamedTuple, Protocol

from premsel.formats.lists import Entry
from premsel.formats.tptp.reader import Document, Reader
from premsel.logic.arguments import Inference
from premsel.logic.certificates import SkolemForms
from premsel.logic.terms import Term
from premsel.provers.runner import Outcome, Task

ASSISTANTS: dict[str, str] = {}  # the suffix of its files -> its package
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


def read_source(path: Path, reader: Reader) -> SourceLibrary:
    """A file that no assistant claims is TPTP."""
    if path.suffix not in ASSISTANTS:
        return SourceLibrary(reader.read(path))
    library: SourceLibrary = import_module(ASSISTANTS[path.suffix]).read_library(path)
    return library


def native_proof(theorem: str, native: Native, premises: Sequence[str]) -> str | None:
    """None if the assistant is unknown here, as that of a bundle may be."""
    if native.assistant not in [each.name for each in iter_modules(__path__)]:
        return None
    module = import_module(f"{__name__}.{native.assistant}.references")
    return str(module.native_proof(theorem, native.text, premises))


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
    `open`; or `environ`, for what the filled gaps need at the head of the draft."""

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
