"""cvc5, from its wheel."""

from dataclasses import dataclass
from importlib import metadata
from typing import ClassVar

from premsel.provers.smt import SmtProver
from premsel.tptp.sorts import Arithmetic

_STRATEGIES = {
    "default": "--full-saturate-quant",
}


@dataclass(frozen=True)
class Cvc5(SmtProver):
    embedded: ClassVar[str] = "premsel.provers.cvc5_main"

    def find(self) -> str | None:
        return next((self.program for _ in metadata.distributions(name="cvc5")), None)

    def ask_version(self, path: str) -> str:
        return metadata.version("cvc5")


def configured(strategy: str, options: list[str]) -> Cvc5:
    arguments = (*options, "{problem}")
    return Cvc5("cvc5", strategy, "cvc5", arguments, Arithmetic.SMT, install="pip install cvc5")


STRATEGIES = [configured(name, options.split()) for name, options in _STRATEGIES.items()]
