"""Taking arguments as a notebook's user writes them."""

from collections.abc import Callable, Iterable, Mapping
from functools import wraps
from inspect import signature
from pathlib import Path
from typing import Any, cast

_RANKERS = ("specs", "rankers")
_LISTS = {*_RANKERS, "names", "provers", "premises", "at", "passes", "proofs", "force", "forbid"}
_LISTS |= {"problems", "kinds"}
_SINGLE = {("export", "premises")}  # methods for which that name is no list
_NAMES = ("theorems", "hold_out", "order")  # a file, or the names themselves


def lenient[Method: Callable[..., Any]](method: Method) -> Method:
    """One item may stand for a list of it, any iterable for a list, and an object for a ranker."""
    positional = list(signature(method).parameters)

    @wraps(method)
    def call(*values: Any, **options: Any) -> Any:
        values = (*map(_plain, positional, values, strict=False), *values[len(positional) :])
        for name in [name for name in options if (method.__name__, name) not in _SINGLE]:
            options[name] = _plain(name, options[name])
        return method(*values, **options)

    return cast(Method, call)


def listed(value: Any) -> Any:
    """An iterable as a list, unless it is a text or a mapping."""
    if not isinstance(value, Iterable) or isinstance(value, str | Mapping) or hasattr(value, "fit"):
        return value
    return value.tolist() if hasattr(value, "tolist") else list(value)


def _plain(name: str, value: Any) -> Any:
    if value is None or name not in (*_LISTS, *_NAMES, "ranker"):
        return value
    value = listed(value)
    if name in _LISTS and not isinstance(value, list):
        value = [str(value) if isinstance(value, Path) else value]
    if name == "ranker" or name in _RANKERS:
        from premsel.rankers.objects import spec_of  # loads NumPy

        return list(map(spec_of, value)) if name in _RANKERS else spec_of(value)
    return value
