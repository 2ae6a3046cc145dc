"""The search that premsel has for Metamath, as a prover. It runs in a thread, not as a program."""

from dataclasses import dataclass
from typing import ClassVar

from premsel.provers.adapter import DEFAULT_STRATEGY, Prover


@dataclass(frozen=True)
class _Own(Prover):
    is_own: ClassVar[bool] = True

    def version(self) -> str:
        """Stored failures are of a version, so raise it with each change to the search."""
        return "1"


METAMATH = _Own("metamath", DEFAULT_STRATEGY, "", (), install="it is for Metamath libraries only")
