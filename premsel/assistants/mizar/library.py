"""A Mizar installation as one library. A formula stands where its article's text has it."""

from collections.abc import Container, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from premsel.assistants import Native, SourceLibrary
from premsel.assistants.mizar import tokens
from premsel.assistants.mizar.constructors import Constructors
from premsel.assistants.mizar.editing import ArticleText
from premsel.assistants.mizar.excerpts import analyse_articles
from premsel.assistants.mizar.exports import (
    Export,
    by_kind,
    exports,
    in_text_order,
    require_files,
    with_excerpts,
)
from premsel.assistants.mizar.installation import Installation, read_mizar_text, read_xml, reading
from premsel.assistants.mizar.outline import Own, outline
from premsel.assistants.mizar.stating import Stating
from premsel.assistants.mizar.verifier import missing_programs
from premsel.formats.lists import Entry
from premsel.formats.tptp.parser import Formula
from premsel.formats.tptp.reader import Document
from premsel.formats.tptp.statements import statements_of
from premsel.progress import Progress


class Analysing(NamedTuple):
    """How the verifier is to be used."""

    cache: Path  # a folder for its results
    jobs: int


class _Article(NamedTuple):
    ordered: list[Export]
    cited: Mapping[str, Sequence[str]]  # by theorem
    unfolded: Mapping[str, Sequence[str]] = {}  # the definitions that its proof's structure uses
    is_doubtful: bool = False


def read_installation(
    folder: Path,
    until: str | None,
    progress: Progress,
    analysing: Analysing | None = None,
    imported: Container[str] = (),
) -> SourceLibrary:
    """The `imported` articles get no lemmas or proofs, as there is no place left for them."""
    installation = Installation(folder)
    stating, articles = Stating(installation), installation.articles(until)
    formulas, natives, proof_lines = dict[str, Formula](), dict[str, Native](), dict[str, int]()
    human, explicit, doubtful = list[Entry](), list[Entry](), list[str]()
    new = [a for a in articles if a not in imported and a not in installation.built_in]
    excerpts = _excerpts(installation, new, analysing, progress)
    progress.start("translating", len(articles))
    for name in articles:
        article = _read_article(installation, name, stating.constructors, excerpts.get(name))
        doubtful += [name] * article.is_doubtful
        stating.state_article(name, article.ordered)
        texts = {export.name: export.item for export in article.ordered if export.item}
        theorems = {export.name for export in article.ordered if export.kind in ("t", "l")}
        path = Path(f"{name}.miz")
        statements = statements_of([formula for _, formula in stating.stated])
        for (own, _), statement in zip(stating.stated, statements, strict=True):
            if own in theorems and own in texts and name not in imported:
                proof_lines[own] = texts[own].proof_lines
                cited, used = article.cited[own], article.unfolded.get(own, ())
                for entries, premises in [(explicit, cited), (human, [*cited, *used])]:
                    if earlier := [each for each in dict.fromkeys(premises) if each in formulas]:
                        entries.append(Entry(path, 0, own, earlier))
            role = "theorem" if own in theorems else "axiom"
            formulas[own] = Formula(own, statement, False, role, str(path), article=name)
        natives |= {own: Native("mizar", item.native) for own, item in texts.items() if item.native}
        stating.stated.clear()
        progress.advance()
    if doubtful:
        names = " ".join(doubtful)
        progress.warn(f"prel/ and the text disagree, so some formulas stand later: {names}")
    document = Document(list(formulas.values()), [])
    return SourceLibrary(document, human, explicit, proof_lines, natives, folder.resolve())


def _excerpts(
    installation: Installation, new: Sequence[str], analysing: Analysing | None, progress: Progress
) -> dict[str, Path]:
    if not installation.has_texts:
        cause = "so registrations stand at the end of their articles"
        progress.warn(f"{installation.folder} has no mml/, {cause}")
    elif analysing and new and missing_programs():
        lacking = "lemmas and instances of schemes"
        progress.tell(f"Mizar's verifier is not on PATH, so the library will have no {lacking}")
    elif analysing:
        return analyse_articles(installation, new, *analysing, progress)
    return {}


def _read_article(
    installation: Installation, name: str, constructors: Constructors, excerpts: Path | None
) -> _Article:
    found = exports(installation, name, constructors)
    if not installation.has_texts or name in installation.built_in:
        require_files(installation, name, found, {})
        return _Article(found, {})
    text = ArticleText(read_mizar_text(installation.text_path(name)))
    items = outline(text.code, installation.symbols(tokens.listed(text.code, "vocabularies")))
    require_files(installation, name, found, items)
    ordered, kinds = in_text_order(found, items), by_kind(found)
    is_doubtful = not all(export.item for export in ordered)
    if excerpts is None or is_doubtful:
        cited = {
            export.name: [
                kinds[each.kind][each.index_].name if isinstance(each, Own) else each
                for each in export.item.cited
            ]
            for export in ordered
            if export.item
        }
        return _Article(ordered, cited, {}, is_doubtful)
    with reading(excerpts):
        root = read_xml(excerpts)
        signature = [each.attrib["name"] for each in root.iterfind("Signature/*")]
        numbering = constructors.numbering_in(name, signature)
        cited, unfolded = (
            {each.attrib["name"]: each.attrib[key].split() for each in root.iterfind("References")}
            for key in ("cited", "unfolded")
        )
        return _Article(
            with_excerpts(ordered, root, excerpts, numbering, text, items["l"]), cited, unfolded
        )
