"""An article that Mizar does not yet accept: its gaps as problems, and their proofs as text."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from premsel.assistants import Filled, Posed, Suggestion
from premsel.assistants.mizar import tokens
from premsel.assistants.mizar.accepting import accepted, environ_additions, repaired
from premsel.assistants.mizar.analysis import Analysis, ByStep, Fact
from premsel.assistants.mizar.connectives import implication
from premsel.assistants.mizar.constructors import number
from premsel.assistants.mizar.editing import ArticleText
from premsel.assistants.mizar.exports import exports
from premsel.assistants.mizar.installation import Installation, read_mizar_text, reading
from premsel.assistants.mizar.notation import Notation
from premsel.assistants.mizar.outline import statement_starts
from premsel.assistants.mizar.references import is_cited
from premsel.assistants.mizar.repairs import Repair, Repairer
from premsel.assistants.mizar.stating import Stating
from premsel.assistants.mizar.translation import Translator
from premsel.assistants.mizar.verifier import Verifier
from premsel.formats.lists import Entry
from premsel.formats.tptp.parser import Formula
from premsel.formats.tptp.reader import Document
from premsel.formats.tptp.statements import statements_of
from premsel.kb.errors import PremselError
from premsel.logic import terms as t
from premsel.logic.arguments import Inference
from premsel.logic.encodings import Named
from premsel.logic.signatures import signature_of
from premsel.logic.terms import Term, joined, subterms

_CONSTRUCTOR = re.compile(r"[mlvrkug]\d+_(\w+)")
_IMPORTING = ("theorems", "registrations", "definitions", "equalities", "expansions")
_SYMBOL_KINDS = set("GKLMORUV")  # the verifier lists reserved words too
_MOST_ERRORS = 10  # in a message


@contextmanager
def open_draft(path: Path, installation: Path, articles: Mapping[str, str]) -> Iterator[MizarDraft]:
    """`articles` are the library's, in order, each with the name of its first formula."""
    with TemporaryDirectory(prefix="premsel-") as work:
        yield MizarDraft(path, installation, articles, Path(work))


class MizarDraft:
    """A gap is known by its offset in the text."""

    def __init__(self, path: Path, folder: Path, articles: Mapping[str, str], work: Path) -> None:
        name = path.stem.lower() if re.fullmatch(r"(?a)\w{1,8}", path.stem) else "draft"
        project = _project(path)
        installation = Installation(folder, project / "prel")
        self.before, self._path = articles.get(name), path
        self._article = ArticleText(read_mizar_text(path))
        self._verifier = verifier = Verifier(folder, name, project, work)
        faults = verifier.faults(self._article.text)
        if errors := [fault for fault in faults if not fault.is_gap][:_MOST_ERRORS]:
            lines = (f"{path}:{f.line}:{f.column}: {verifier.message(f.code)}" for f in errors)
            raise PremselError("\n".join(["the draft has errors that are no gaps:", *lines]))
        self._signature, self._stating = verifier.signature(), Stating(installation)
        earlier = list(articles)[: list(articles).index(name) if name in articles else None]
        with reading(path):
            self._state_imports(installation, earlier)
            inferences = self._analyse(name)
        by_place = {inference.places[0]: inference for inference in inferences}
        self._gaps = {self._article.offset(f.line, f.column): by_place.get(f[:2]) for f in faults}
        self._offers: dict[int, list[Repair]] = {}

    def posed(self) -> Iterator[Posed]:
        for offset, gap in self._gaps.items():
            if gap:
                with reading(self._path):
                    posed = self._posed(offset, gap)
                yield posed

    def offer(self, gap: int, premises: Mapping[str, Term], instances: Sequence[Inference]) -> None:
        inference = self._gaps[gap]
        assert inference
        symbols = (
            s for name in premises if is_cited(name) for s in signature_of(premises[name]).symbols
        )
        needed = {found[1] for each in symbols if (found := _CONSTRUCTOR.fullmatch(each.name))}
        lacking = frozenset(needed.difference(self._signature))
        self._offers[gap] = self._repairer.repairs(inference, [*premises], instances, lacking)

    def filled(self) -> Filled:
        article = self._article
        chosen = accepted(article, self._gaps, self._offers, self._verifier.faults)
        suggestions = [
            Suggestion(article.place(insertion.offset)[0], 1, "environ", directive)
            for directive, insertion in environ_additions(article, chosen)
        ]
        for gap in self._gaps:
            if repair := chosen.get(gap):
                text = " ".join(
                    [*repair.steps, *["..."] * bool(repair.steps), repair.justification]
                )
                outcome = "filled", text.strip() or "by the additions to environ"
            elif offers := self._offers.get(gap):
                outcome = "refused", offers[0].justification
            else:
                outcome = "open", ""
            suggestions.append(Suggestion(*article.place(gap), *outcome))
        return Filled(suggestions, repaired(article, chosen).article.text.encode("latin-1"))

    def _state_imports(self, installation: Installation, earlier: Sequence[str]) -> None:
        """The library has most. The author's own articles, and any later ones, are translated."""
        stating, code = self._stating, self._article.code
        for article in earlier:
            stating.requirements(article)
        named = [*self._signature, *(a for kind in _IMPORTING for a in tokens.listed(code, kind))]
        for article in dict.fromkeys(named):
            if article not in earlier:
                stating.state_article(article, exports(installation, article, stating.constructors))

    def _analyse(self, name: str) -> list[ByStep]:
        output, stating = self._verifier.output, self._stating
        numbering, root = stating.constructors.numbering(self._signature), output("xml")
        identifiers = {number(each): each.attrib["name"] for each in output("idx")}
        cited = {number(each, "articlenr"): each.attrib["aid"].lower() for each in output("eth")}
        inferences = Analysis(name, stating, numbering, identifiers, cited).inferences(root)
        stating.state(
            list(stating.numerals.ranges(root, Translator(numbering, stating.abstractions)))
        )
        symbols = output("dcx")
        patterns = [*output("eno").iterfind("Pattern"), *root.iter("Pattern")]
        notation = Notation(patterns, output("frx"), symbols, numbering)
        kinds = {each.attrib["name"]: each.attrib["kind"] for each in symbols}
        spellings = {word: kind for word, kind in kinds.items() if kind in _SYMBOL_KINDS}
        starts = statement_starts(self._article.code, spellings)
        self._repairer = Repairer(self._article, starts, notation, name)
        self._signature.append(name)
        return inferences

    def _posed(self, offset: int, gap: ByStep) -> Posed:
        """The goal holds what Mizar is given anyway: types, the link and the local references."""
        constants = {each.term: each for each in gap.surroundings.constants.values()}

        def types(formulas: Iterable[Term]) -> list[Term]:
            """Of the constants in these, and in those types."""
            found, seen = list(formulas), set[Term]()
            given = len(found)
            for formula in found:
                new = [each for each in subterms(formula) if each in constants and each not in seen]
                seen.update(new)
                found += [known for each in new for known in constants[each].known()]
            return found[given:]

        local = [*gap.linked, *(each for each in gap.cited if isinstance(each, Fact))]
        assumed = [fact.formula for fact in dict.fromkeys(local)]
        goal = implication([*types([gap.claim.formula, *assumed]), *assumed], gap.claim.formula)
        visible = {fact.label or fact.name: fact for fact in gap.surroundings.facts}
        facts = [
            fact for fact in gap.surroundings.facts if fact is visible[fact.label or fact.name]
        ]
        own = [Named(f.name, joined(t.AND, [*types([f.formula]), f.formula])) for f in facts]
        for _, formula in [*own, Named("", goal)]:
            self._stating.prepare(formula)
        named = [*self._stating.stated, *own, Named("gap", goal)]
        roles = {fact.name: "theorem" for fact in facts if fact.cited} | {"gap": "conjecture"}
        formulas = [
            Formula(name, statement, False, roles.get(name, "axiom"), str(self._path))
            for (name, _), statement in zip(
                named, statements_of([f for _, f in named]), strict=True
            )
        ]
        proofs = [Entry(self._path, 0, fact.name, fact.cited) for fact in facts if fact.cited]
        cited = [each for each in gap.cited if isinstance(each, str)]
        return Posed(offset, Document(formulas, []), proofs, cited)


def _project(draft: Path) -> Path:
    """Authors run Mizar in a folder with `text/`, `dict/` and `prel/`."""
    places = (draft.resolve().parent, draft.resolve().parent.parent, Path.cwd())
    own = (place for place in places if any((place / name).is_dir() for name in ("dict", "prel")))
    return next(own, places[0])
