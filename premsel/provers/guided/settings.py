"""The numbers that steer a search."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Any

from premsel.kb.errors import PremselError, unknown


@dataclass(frozen=True)
class Settings:
    """The defaults were tuned on mizar40 theorems outside the articles of MPTP2078."""

    batch: int = 10  # instances added in the first round
    growth: float = 0.3  # and how many more in each further one
    kept: int = 64  # candidates that wait for the next round
    effort: int = 300  # of matching one cover in one round, at most
    decay: float = 1.5  # of its logarithm, with the log-odds by which the cover's candidates lose
    doubt: float = 1.5  # a cover's first gap, over the logarithm of its premise's rank
    refresh: int = 32  # one node in so many is matched again in each round
    noise: float = 0.0  # added to the log-odds
    thrift: float = 0.0  # taken from them for each new term
    seed: int = 0
    rounds: int = 100_000  # after which it gives up


def read_settings(options: Iterable[str]) -> Settings:
    """From options such as `--batch=16`."""
    types: dict[str, Any] = {each.name: type(each.default) for each in fields(Settings)}
    values = {}
    for option in options:
        name, _, text = option.removeprefix("--").partition("=")
        if name not in types:
            raise unknown("option of guided", name, types)
        try:
            values[name] = types[name](text)
        except ValueError:
            raise PremselError(f"{option!r} needs a number") from None
        least = 1 if types[name] is int and name != "seed" else 0
        if not least <= values[name] <= 100_000:
            raise PremselError(f"{option!r} must be from {least} to 100000")
    return Settings(**values)
