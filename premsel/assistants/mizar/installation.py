"""The files of a Mizar installation: the order of its articles, their exports and their texts."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from premsel.files import read_bytes
from premsel.kb.errors import PremselError, at_place, located, unknown

# The first articles. Each installation has some of them, and `mml.lar` need not list those.
_BUILT_IN = ("hidden", "tarski_0", "tarski", "tarski_a")


def read_mizar_text(path: Path) -> str:
    """Mizar reads bytes, and comments are in many encodings. Latin-1 keeps each byte as it is."""
    return read_bytes(path).decode("latin-1")


def read_xml(path: Path) -> Element:
    try:
        return ElementTree.fromstring(read_bytes(path))
    except ElementTree.ParseError as error:
        raise located(path, error.position[0], "this is damaged, or is not Mizar's XML") from None


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """XML that is well formed may still not be what Mizar writes."""
    with at_place(str(path)):
        try:
            yield
        except LookupError, ValueError, TypeError, RecursionError:
            raise PremselError("this is damaged, or is of another release than the rest") from None


class Installation:
    """The folder that `$MIZFILES` names. An author's own exports, in a flat folder, come first."""

    def __init__(self, folder: Path, own_exports: Path | None = None) -> None:
        for name in ("mml.lar", "prel"):
            if not (folder / name).exists():
                raise PremselError(f"{folder} has no {name}; give the folder that $MIZFILES names")
        self.folder, self.has_texts = folder, (folder / "mml").is_dir()
        self._own_exports, self._definitions = own_exports, dict[str, list[str]]()
        self.listed = read_mizar_text(folder / "mml.lar").lower().split()
        self.built_in = [a for a in _BUILT_IN if a not in self.listed and self._has_exports(a)]

    def articles(self, until: str | None = None) -> list[str]:
        """In the library's order, up to and including one."""
        names = list(dict.fromkeys([*filter(self._has_exports, _BUILT_IN), *self.listed]))
        if until is not None:
            if (last := until.lower().removesuffix(".miz")) not in names:
                raise unknown("article", until, names)
            names = names[: names.index(last) + 1]
        return names

    def export_path(self, article: str, suffix: str) -> Path:
        name = f"{article}.{suffix}"
        if self._own_exports and (self._own_exports / name).exists():
            return self._own_exports / name
        return self.folder / "prel" / article[0] / name

    def export(self, article: str, suffix: str) -> Element | None:
        """None if the article exports nothing of this kind."""
        return read_xml(path) if (path := self.export_path(article, suffix)).exists() else None

    def definitions(self, article: str) -> list[str]:
        """MPTP's names of those that are not cancelled, which is how a definiens is numbered."""
        if article not in self._definitions:
            export = self.export(article, "the")
            listed = [] if export is None else export.findall("Theorem[@kind='D']")
            numbers = (at for at, each in enumerate(listed, 1) if each[0].tag != "Verum")
            self._definitions[article] = [f"d{at}_{article}" for at in numbers]
        return self._definitions[article]

    def text_path(self, article: str) -> Path:
        return self.folder / "mml" / f"{article}.miz"

    def symbols(self, vocabularies: Iterable[str]) -> dict[str, str]:
        """The letter for the kind of each symbol of these vocabularies, by its spelling."""
        found = (self._vocabularies.get(name.lower(), {}) for name in ("hidden", *vocabularies))
        return {symbol: kind for each in found for symbol, kind in each.items()}

    @cached_property
    def _vocabularies(self) -> dict[str, dict[str, str]]:
        """Each has a line `#NAME`, a line of counts, and then a line for each symbol."""
        parts = ("\n" + read_mizar_text(self.folder / "mml.vct")).split("\n#")[1:]
        lines = (part.splitlines() for part in parts)
        return {name.strip().lower(): vocabulary(symbols) for name, _, *symbols in lines}

    def _has_exports(self, article: str) -> bool:
        return any(self.export_path(article, suffix).exists() for suffix in ("dco", "the"))


def vocabulary(lines: Iterable[str]) -> dict[str, str]:
    """A line is a letter for the kind, the symbol, and perhaps a priority."""
    return {word[1:]: word[0] for line in lines for word in line.split()[:1] if word[1:]}
