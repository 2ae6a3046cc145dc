"""The E prover."""

from premsel.provers.adapter import Prover

_STRATEGIES = {
    "default": "--satauto",  # --auto would select premises again, by SInE
    "sine": "--auto",
}


def configured(strategy: str, options: list[str]) -> Prover:
    arguments = (*options, "--tstp-format", "--silent", "--proof-object", "{problem}")
    return Prover("e", strategy, "eprover", arguments, install="apt install eprover")


STRATEGIES = [configured(name, options.split()) for name, options in _STRATEGIES.items()]
