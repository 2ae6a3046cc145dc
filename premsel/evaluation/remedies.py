"""The commands that fill an empty table or figure, as they must be typed for this library."""

import shlex
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from premsel.kb.store import Store
from premsel.kb.summary import LibrarySize, library_size

_SAMPLE = 200  # theorems, so that the advice for a large library does not take days


@dataclass
class Remedies:
    store: Store
    library: str

    def command(self, remedy: str) -> str:
        """For a key of `commands`, or for what must come before that."""
        size, sample = (
            self._size,
            f"--every {every}" if (every := self._size.theorems // _SAMPLE) > 1 else "",
        )
        against = "human" if size.human_proofs else "atp"
        commands = {
            "theorems": "import --theorems FILE",
            "evaluate": f"evaluate --ranker knn --ranker nb --against {against} --at 10,20,50,100",
            "reprove": f"reprove {sample}",
            "loop": f"loop {sample}",
            "compare": f"pass --all --ranker knn --ranker sine --premises 16,32,64,128 {sample}",
        }
        has_proofs = size.human_proofs or (size.atp_proofs and remedy == "evaluate")
        if remedy == "reprove" and not has_proofs:
            commands[remedy] = "import --human FILE"
        elif remedy == "evaluate" and not has_proofs:
            remedy = "loop"
        words = commands[remedy if size.theorems else "theorems"].split()
        return shlex.join(["premsel", *words, *self._where])

    @cached_property
    def _size(self) -> LibrarySize:
        with self.store.read() as connection:
            return library_size(connection, self.library)

    @cached_property
    def _where(self) -> list[str]:
        path, here = self.store.path, Path.cwd()
        shown = path.relative_to(here) if path.is_relative_to(here) else path
        database = [] if shown == Path("premsel.duckdb") else [f"--db={shown}"]
        return database + [f"--library={self.library}"] * (len(self.store.libraries()) > 1)
