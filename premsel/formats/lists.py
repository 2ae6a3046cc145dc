"""The field's list files: a name a line, or `name:item item ...`.

Blank lines and comments (from `#` or `%` at the start of a word) are skipped. A name with a space
or colon is written in TPTP quotes, and inside those a control character as `\\x9b`.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from premsel.files import File, read_text
from premsel.formats.tptp.names import QUOTED, quote, unquote
from premsel.kb.errors import located
from premsel.kb.printing import printable

_WORD = re.compile(rf"{QUOTED}(?!\S)|[#%].*|\S+")
_HEAD = re.compile(rf"({QUOTED}|[^\s:]+)\s*:")
_NEEDS_CARE = re.compile("['#%]").search
_NEEDS_QUOTES = re.compile(r"^['#%]|[\s:\x00-\x1f\x7f-\x9f]").search
_FEATURE = re.compile(r'"((?:[^"\\]|\\.)*)"(?:\s*:\s*[-+.\deE]+)?|([^\s,"]+)|"')

# A file, or what it would hold. Messages call the latter GIVEN, and its items lines.
type Names = File | Collection[str]
type Lists = File | Mapping[str, Iterable[str] | str | int]
GIVEN = Path("<list>")


class Entry(NamedTuple):
    path: Path
    line: int
    name: str
    items: list[str]

    def find(self, name: str, positions: Mapping[str, int], what: str = "formula") -> int:
        """The position of a name on this line."""
        if (position := lookup(name, positions)) is None:
            raise located(self.path, self.line, f"unknown {what} {name!r}")
        return position

    def resolve(self, positions: Mapping[str, int]) -> tuple[int, list[int]]:
        """This line as a theorem and its premises, which must all precede it."""
        theorem = self.find(self.name, positions, "theorem")
        premises = [self.find(item, positions, "premise") for item in self.items]
        if premises and (latest := max(premises)) >= theorem:
            name = self.items[premises.index(latest)]
            cause = f"the premise {name!r} does not come before {self.name!r} in the library"
            raise located(self.path, self.line, cause)
        return theorem, premises


def lookup(name: str, positions: Mapping[str, int]) -> int | None:
    """Published lists also spell a name `article__name`."""
    position = positions.get(name)
    return positions.get(name.partition("__")[2]) if position is None else position


def read_names(source: Names) -> Iterator[Entry]:
    if not isinstance(source, File):
        yield from (Entry(GIVEN, number, name, []) for number, name in enumerate(source, 1))
        return
    for number, line in _lines(path := Path(source)):
        name, *others = _words(line)
        if others:
            raise located(path, number, "expected one name a line; quote a name with spaces")
        yield Entry(path, number, name, [])


def read_lists(source: Lists) -> Iterator[Entry]:
    """A `.deps` file or a ranking."""
    if not isinstance(source, File):
        for number, (name, items) in enumerate(source.items(), 1):
            listed = [items] if isinstance(items, str | int) else items
            yield Entry(GIVEN, number, name, list(map(str, listed)))
        return
    for number, name, rest in _headed(path := Path(source)):
        yield Entry(path, number, name, _words(rest))


def read_features(source: Lists) -> Iterator[Entry]:
    """Lines of `name:"feature", "feature"`, or of bare features. A weight after one is ignored."""
    if not isinstance(source, File):
        yield from read_lists(source)
        return
    for number, name, rest in _headed(path := Path(source)):
        features = []
        for match in _FEATURE.finditer(rest):
            if match[0] == '"':
                raise located(path, number, "a quote is not closed")
            if match[0][0] in "#%":
                break
            features.append(match[2] or match[1])
        yield Entry(path, number, name, features)


def label_of(source: Names | Lists) -> Path:
    return Path(source) if isinstance(source, File) else GIVEN


def spell(name: str) -> str:
    """A name as a list file must spell it."""
    return printable(quote(name)) if _NEEDS_QUOTES(name) else name


def names_text(names: Iterable[str]) -> str:
    return "".join(f"{spell(name)}\n" for name in names)


def list_line(name: str, items: Iterable[str]) -> str:
    return f"{spell(name)}:{' '.join(map(spell, items))}\n"


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    text = read_text(path).replace("\r\n", "\n").replace("\r", "\n")
    for number, line in enumerate(text.split("\n"), 1):
        # Files joined with `cat` carry their byte-order marks along.
        if (line := line.lstrip("\ufeff").strip()) and line[0] not in "#%":
            yield number, line


def _headed(path: Path) -> Iterator[tuple[int, str, str]]:
    for number, line in _lines(path):
        if (head := _HEAD.match(line)) is None:
            raise located(path, number, "expected a name, a colon, then a list")
        yield number, _name(head[1]), line[head.end() :]


def _words(text: str) -> list[str]:
    if not _NEEDS_CARE(text):
        return text.split()
    return [_name(word) for word in _WORD.findall(text) if word[0] not in "#%"]


def _name(word: str) -> str:
    return unquote(word) if re.fullmatch(QUOTED, word) else word
