"""Proof assistants whose own files `import` reads. Each has a folder here and a line in the table.

Its package has a function `read_library(path) -> SourceLibrary`.
"""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from premsel.formats.lists import Entry
from premsel.formats.tptp.reader import Document, Reader

ASSISTANTS: dict[str, str] = {}  # the suffix of its files -> its package


class SourceLibrary(NamedTuple):
    document: Document  # formulas and declarations, in the order of the source
    human_proofs: Sequence[Entry] = ()


def read_source(path: Path, reader: Reader) -> SourceLibrary:
    """A file that no assistant claims is TPTP."""
    if path.suffix not in ASSISTANTS:
        return SourceLibrary(reader.read(path))
    library: SourceLibrary = import_module(ASSISTANTS[path.suffix]).read_library(path)
    return library
