"""A theorem as an article of its own, whose environment can be cut down formula by formula.

The method is that of Alama, Heskes, Kühlwein, Tsivtsivadze and Urban. Each micro-article of an
article has its environment, and imports the article too, less all that does not precede the
theorem. What the theorem needs of the article's unexported statements stands before it, unchecked.
"""

import re
from bisect import bisect_left
from collections.abc import Collection, Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from xml.etree.ElementTree import Element, tostring

from premsel.assistants import Statements
from premsel.assistants.mizar import tokens
from premsel.assistants.mizar.analysis import Fact, TopLevelItem, references
from premsel.assistants.mizar.constructors import Constructors, number
from premsel.assistants.mizar.editing import ArticleText
from premsel.assistants.mizar.implicit import Implicit, implicit_name, properties, symbols_of
from premsel.assistants.mizar.installation import Installation, read_mizar_text, reading
from premsel.assistants.mizar.outline import outline
from premsel.assistants.mizar.preludes import prelude
from premsel.assistants.mizar.references import reference
from premsel.assistants.mizar.tasks import STEM, XML_HEAD
from premsel.assistants.mizar.trials import constructors_in
from premsel.assistants.mizar.verifier import Verifier, open_verifier

_DIRECTIVES = {  # and the exports that each reads
    "constructors": ["dco"],
    "notations": ["dno"],
    "registrations": ["dcl", "did", "drd", "dpr"],
    **dict.fromkeys(["definitions", "equalities", "expansions"], ("def",)),
    "theorems": ["the"],
    "schemes": ["sch"],
}
_LISTS = ("eno", "ecl", "eid", "erd", "epr", "dfs", "dfe", "dfx", "eth", "esh")  # of XML elements
_WHOLE = ("dct", "prf", "frm")
_REQUIREMENT = "requirements "


class Piece(NamedTuple):
    """Of a file."""

    text: str
    part: str | None = None  # with which it is removed
    otherwise: str = ""


@dataclass(frozen=True)
class MicroArticle:
    """A part is a formula, by its name, or else a requirement or an unexported statement."""

    pieces: Mapping[str, Sequence[Piece]]  # by the suffix of the file
    cited: Sequence[str]
    symbols: set[str]  # the constructors and numerals of its statement and proof

    def parts(self) -> list[str]:
        """Those that others depend on come first."""
        found = (piece.part for own in self.pieces.values() for piece in own)
        return list(dict.fromkeys(filter(None, found)))

    def files(self, kept: Collection[str]) -> dict[str, str]:
        wanted = {None, *kept}
        return {
            f"{STEM}.{suffix}": "".join([p.text if p.part in wanted else p.otherwise for p in own])
            for suffix, own in self.pieces.items()
        }

    def dependencies(
        self, kept: Collection[str], library: Statements, implicit: Implicit
    ) -> list[str]:
        """Its references, these parts, and the types and requirements of what they mention."""
        named = [name for name in dict.fromkeys([*self.cited, *kept]) if name in library.names]
        symbols = self.symbols | symbols_of(*library.terms(named).values())
        requirements = {part.removeprefix(_REQUIREMENT) for part in kept}
        return list(dict.fromkeys([*named, *implicit.of(symbols, library, {}, requirements)]))


class Cutter:
    """It cuts the theorems and lemmas out of one article.

    A reference to a lemma that is not among the `imported` formulas counts as the lemma's own.
    """

    def __init__(
        self,
        installation: Installation,
        constructors: Constructors,
        name: str,
        imported: Container[str],
    ) -> None:
        self._name, self._path = name, installation.text_path(name)
        self._text = text = ArticleText(read_mizar_text(self._path))
        with reading(self._path):
            with open_verifier(installation.folder, name) as verifier:
                verifier.analyse(self._path)
                self._analysis, signature = verifier.analysis(), verifier.signature()
            self._numbering = constructors.numbering_in(name, signature)
            self._environ = _environ(installation, name, text)
            with open_verifier(installation.folder, STEM) as verifier:
                faults = verifier.accommodate(self._environ)
                verifier.refuse(faults, self._path, "the article cannot import itself")
                self._whole = {s: [Piece(own)] for s, own in verifier.texts(_WHOLE).items()}
                self._whole["ere"] = list(_requirements(installation, verifier, text))
                self._whole["atr"] = list(_constructors(verifier.output("atr")))
                written = (suffix for suffix in _LISTS if verifier.path(suffix).exists())
                self._lists = {s: _listed(verifier.output(s), installation) for s in written}
        symbols = installation.symbols(tokens.listed(text.code, "vocabularies"))
        spans = outline(text.code, symbols)
        self._statements = sorted([*spans["t"], *spans["l"]], key=lambda each: each.start)
        self._unexported = spans["l"]
        items = self._analysis.items
        self._names = {
            item.facts[-1]: item.name for item in items if item.name and item.name in imported
        }
        self._cited = references(self._analysis, self._names)
        self._places = {item.name: at for at, item in enumerate(items)}

    def cut(self, theorem: str) -> MicroArticle:
        with reading(self._path):
            at = self._places[theorem]
            item, earlier = self._analysis.items[at], self._analysis.items[:at]
            elements = (
                each for before in earlier for top in before.elements for each in top.iter()
            )
            known = {_key(each) for each in elements if each.get("aid")}
            wanted = {*self._cited[at], *(step.scheme for step in item.steps)}
            pieces = dict(self._whole)
            for suffix, (tag, listed) in self._lists.items():
                if suffix in ("eth", "esh"):
                    own = [Piece(piece.text) for _, piece in listed if piece.part in wanted]
                else:
                    own = [p for key, p in listed if key[0] != self._name or key in known]
                pieces[suffix] = [Piece(f"{XML_HEAD}<{tag}>"), *own, Piece(f"</{tag}>")]
            pieces["miz"] = self._article(item)
            used = (u for each in item.elements for u in constructors_in(each, self._numbering))
            symbols = {each.name for element, each in used if element.tag != "Adjective"}
            symbols |= {n.attrib["nr"] for each in item.elements for n in each.iter("Num")}
            return MicroArticle(pieces, self._cited[at], symbols)

    def _article(self, item: TopLevelItem) -> list[Piece]:
        """References to the article's own theorems and schemes become those to another's."""
        text, first = self._text, item.elements[0]
        inside = text.offset(number(first, "line"), number(first, "col"))
        at = bisect_left(self._statements, inside, key=lambda each: each.end)
        span, renamed = self._statements[at], dict[int, str]()
        for step in item.steps:
            if step.scheme and step.scheme.partition("_")[2] == self._name:
                spelt = f"{self._name.upper()}:sch {number(step.element)}"
                label = re.compile(tokens.WORD).search(text.code, text.offset(*step.places[0]))
                renamed |= {label.end(): spelt} if label else {}
            for place, cited in zip(step.places[1:], step.cited, strict=True):
                exported = (
                    reference(self._names.get(cited, "")) if isinstance(cited, Fact) else None
                )
                renamed |= {text.offset(*place): exported} if exported else {}
        own = re.sub(
            tokens.WORD,
            lambda word: renamed.get(span.start + word.end(), word[0]),
            text.code[span.start : span.end],
        )
        linked = self._statements[:at] if re.match(r"then\b", own) else []
        earlier = [each for each in self._unexported if each.start < span.start]
        before = [text.code[each.start : each.end] for each in earlier if each not in linked[-1:]]
        link = "".join(text.code[each.start : each.end] for each in linked[-1:])
        sizes = (len(each) - 1 for each in self._analysis.root.iterfind("Reservation"))
        stated = [Piece(f"{each}\n", part) for each, part in prelude(before, sizes, link, own)]
        unchecked = [Piece("\n::$V-\n::$P-\n"), *stated, Piece("::$P+\n::$V+\n")]
        return [Piece(self._environ), *unchecked, Piece(f"{own}\n")]


def _environ(installation: Installation, name: str, text: ArticleText) -> str:
    wanted = {
        kind: [name]
        for kind, suffixes in _DIRECTIVES.items()
        if any(installation.export_path(name, suffix).exists() for suffix in suffixes)
    }
    code = ArticleText(text.code[: tokens.body_start(text.code)])
    return code.edited(insertion for _, insertion in code.directives(wanted)).article.text


def _key(element: Element) -> tuple[str, ...]:
    """What is the same for an item in its article's analysis and in another's environment."""
    own = (element.get(name, "") for name in ("kind", "nr", "defnr"))
    return element.get("aid", "").lower(), element.tag, *own


def _listed(
    root: Element, installation: Installation
) -> tuple[str, list[tuple[tuple[str, ...], Piece]]]:
    def name(element: Element) -> str | None:
        if element.tag in ("Theorem", "Scheme"):
            letter = element.get("kind", "s")
            return f"{letter}{number(element)}_{element.attrib['aid']}".lower()
        return implicit_name(element, installation)

    return root.tag, [(_key(each), Piece(tostring(each).decode(), name(each))) for each in root]


def _constructors(root: Element) -> Iterator[Piece]:
    """Their properties can be removed, but for those of the built-in ones."""
    for element, name, symbol in properties(root):
        if not symbol.endswith("_hidden"):
            element.set("part", name)
    yield Piece(XML_HEAD)
    for found in re.finditer(
        r'(?s)<(\w+) part="(\w+)" />|.+?(?=<\w+ part=|\Z)', tostring(root).decode()
    ):
        yield Piece(f"<{found[1]}/>", found[2]) if found[1] else Piece(found[0])


def _requirements(
    installation: Installation, verifier: Verifier, text: ArticleText
) -> Iterator[Piece]:
    """The file has a line for each built-in notion: the number of its constructor, or 0."""
    parts = {
        number(each): _REQUIREMENT + article
        for article in tokens.listed(text.code, "requirements")
        if (export := installation.export(article, "dre")) is not None
        for each in export.iterfind("Requirement")
    }
    for at, line in enumerate(verifier.texts(["ere"])["ere"].splitlines(keepends=True)):
        yield Piece(line, parts.get(at), "0 \n")
