"""A Mizar installation as one library. A formula stands where its article's text has it."""

from collections.abc import Container, Mapping, Sequence
from pathlib import Path

from premsel.assistants import Native, SourceLibrary
from premsel.assistants.mizar import tokens
from premsel.assistants.mizar.exports import Export, by_kind, exports, in_text_order, require_files
from premsel.assistants.mizar.installation import Installation, read_mizar_text
from premsel.assistants.mizar.outline import Item, Own, outline
from premsel.assistants.mizar.stating import Stating
from premsel.formats.lists import Entry
from premsel.formats.tptp.parser import Formula
from premsel.formats.tptp.reader import Document
from premsel.formats.tptp.statements import statements_of
from premsel.progress import Progress


def read_installation(folder: Path, until: str | None, progress: Progress) -> SourceLibrary:
    installation = Installation(folder)
    stating, articles = Stating(installation), installation.articles(until)
    formulas, cited, doubtful = dict[str, Formula](), list[Entry](), list[str]()
    proof_lines, natives = dict[str, int](), dict[str, Native]()
    if not installation.has_texts:
        progress.warn(f"{folder} has no mml/, so registrations stand at the end of their articles")
    progress.start("translating", len(articles))
    for article in articles:
        found = exports(installation, article, stating.constructors)
        items, kinds = _items(installation, article), by_kind(found)
        require_files(installation, article, found, items or {})
        ordered = in_text_order(found, items or {})
        if items is not None and not all(export.item for export in ordered):
            doubtful.append(article)
        stating.state_article(article, ordered)
        texts = {export.name: export.item for export in ordered if export.item}
        theorems, path = {export.name for export in kinds["t"]}, Path(f"{article}.miz")
        statements = statements_of([formula for _, formula in stating.stated])
        for (name, _), statement in zip(stating.stated, statements, strict=True):
            if name in theorems and name in texts:
                proof_lines[name] = texts[name].proof_lines
                if premises := _premises(texts[name], kinds, formulas):
                    cited.append(Entry(path, 0, name, premises))
            role = "theorem" if name in theorems else "axiom"
            formulas[name] = Formula(name, statement, False, role, str(path))
        natives |= {name: Native("mizar", item.native) for name, item in texts.items()}
        stating.stated.clear()
        progress.advance()
    if doubtful:
        names = " ".join(doubtful)
        progress.warn(f"prel/ and the text disagree, so some formulas stand later: {names}")
    document = Document(list(formulas.values()), [])
    return SourceLibrary(document, cited, cited, proof_lines, natives, folder.resolve())


def _items(installation: Installation, article: str) -> dict[str, list[Item]] | None:
    if not installation.has_texts or article in installation.built_in:
        return None
    text = tokens.without_comments(read_mizar_text(installation.text_path(article)))
    return outline(text, installation.symbols(tokens.listed(text, "vocabularies")))


def _premises(
    theorem: Item, kinds: Mapping[str, Sequence[Export]], earlier: Container[str]
) -> list[str]:
    names = (kinds[c.kind][c.index_].name if isinstance(c, Own) else c for c in theorem.cited)
    return [name for name in names if name in earlier]
