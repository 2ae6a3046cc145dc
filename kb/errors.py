"""The one family of errors that a user can cause and correct. The CLI prints them as messages."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager


class PremselError(Exception):
    """Bad input or usage. The message names the cause and, for a file, the place."""


class BusyError(PremselError):
    """Another program holds the database file."""


def located(path: object, line: int, cause: str) -> PremselError:
    """The error for a fault on a line of a file."""
    return PremselError(f"{path}:{line}: {cause}")


@contextmanager
def at_place(place: str) -> Iterator[None]:
    """Put the place before the message of any error in the block."""
    try:
        yield
    except PremselError as error:
        raise PremselError(f"{place}: {error}") from None


def unknown(what: str, given: str, known: Iterable[str]) -> PremselError:
    """The error for a mistyped name, with the nearest known one or else all of them."""
    from difflib import get_close_matches

    choices = sorted(known)
    if close := get_close_matches(given, choices, n=1):
        return PremselError(f"unknown {what} {given!r}; did you mean {close[0]!r}?")
    return PremselError(f"unknown {what} {given!r}; choose from: {', '.join(choices) or '(none)'}")
