"""The file in which users give or correct a renaming: `old:new`, or `old:` for one that is gone."""

from collections import defaultdict

from premsel.formats.lists import Entry, Lists, read_lists
from premsel.formats.tptp.names import unquote
from premsel.kb.errors import located
from premsel.logic.unordered import UnorderedForms


def read_symbol_map(
    source: Lists, old: UnorderedForms, new: UnorderedForms
) -> dict[int, int | None]:
    """By the number of an old symbol, that of the new one. A line covers each arity of its word."""
    sources, targets = _by_word(old), _by_word(new)
    given: dict[int, int | None] = {}
    lines: dict[tuple[str, str], Entry] = {}
    for entry in read_lists(source):
        if len(entry.items) > 1:
            raise located(entry.path, entry.line, "expected old:new, with one symbol on each side")
        for side, word in zip(("old", "new"), (entry.name, *entry.items), strict=False):
            first = lines.setdefault((side, word), entry)
            if (first.name, first.items) != (entry.name, entry.items):
                cause = f"the {side} symbol {word!r} has another partner on line {first.line}"
                raise located(entry.path, entry.line, cause)
        numbers = _find(entry, entry.name, "old", sources, old)
        uses = {
            new.symbols[number][1:]: number
            for word in entry.items
            for number in _find(entry, word, "new", targets, new)
        }
        found = {number: uses.get(old.symbols[number][1:]) for number in numbers}
        if uses and set(found.values()) == {None}:
            cause = f"{entry.name!r} and {entry.items[0]!r} differ in arity or kind"
            raise located(entry.path, entry.line, cause)
        given |= found
    return given


def _by_word(forms: UnorderedForms) -> dict[str, list[int]]:
    numbers = defaultdict(list)
    for number, symbol in enumerate(forms.symbols):
        numbers[unquote(symbol.word)].append(number)
    return numbers


def _find(
    entry: Entry, word: str, side: str, known: dict[str, list[int]], forms: UnorderedForms
) -> list[int]:
    if word not in known:
        raise located(entry.path, entry.line, f"the {side} library has no symbol {word!r}")
    if numbers := [number for number in known[word] if not forms.symbols[number].is_fixed]:
        return numbers
    raise located(entry.path, entry.line, f"{word} has a fixed meaning, and cannot be renamed")
