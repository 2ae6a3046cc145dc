"""Proof assistants whose own files `import` reads. Each has a folder here.

A package in the table has a function `read_library(path) -> SourceLibrary`. One that gives
`natives` also has a module `references`, with `native_proof(theorem, statement, premises) -> str`.
"""

from collections.abc import Mapping, Sequence
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import NamedTuple

from premsel.formats.lists import Entry
from premsel.formats.tptp.reader import Document, Reader

ASSISTANTS: dict[str, str] = {}  # the suffix of its files -> its package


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
