"""The table of rankers and their parameters."""

from collections.abc import Iterator, Sequence
from dataclasses import MISSING
from inspect import getdoc
from typing import NamedTuple

from premsel.kb.errors import PremselError
from premsel.rankers.parameters import parameters_of, spell
from premsel.rankers.registry import BUILT_IN, DEFAULT_RANKER, method, plug_ins


class RankerRow(NamedTuple):
    ranker: str
    parameter: str | None  # none in the row about the ranker itself
    default: str | None
    meaning: str


def catalogue(names: Sequence[str] = ()) -> Iterator[RankerRow]:
    """The named rankers, or all of them. One broken plug-in does not hide the others."""
    for name in names or {**BUILT_IN, **plug_ins()}:
        try:
            ranker_class = method(name)
        except PremselError as error:
            if names:
                raise
            yield RankerRow(name, None, None, str(error))
            continue
        summary = (getdoc(ranker_class) or "").partition("\n")[0]
        yield RankerRow(name, None, None, summary + " The default." * (name == DEFAULT_RANKER))
        for each in parameters_of(ranker_class).values():
            default = None if each.default in (None, MISSING) else spell(each.default)
            choices = f" ({'|'.join(each.choices)})" if each.choices else ""
            yield RankerRow(name, each.name, default, each.meaning + choices)
