"""An article that Mizar does not yet accept: its gaps as problems, and their proofs as text."""

import re
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from premsel.assistants import Filled, FoundProof, Posed, Statements, Suggestion
from premsel.assistants.mizar import tokens
from premsel.assistants.mizar.abstractions import Abstractions
from premsel.assistants.mizar.accepting import accepted, environ_additions, repaired
from premsel.assistants.mizar.analysis import ByStep, Fact, references
from premsel.assistants.mizar.candidates import candidates
from premsel.assistants.mizar.connectives import implication
from premsel.assistants.mizar.editing import ArticleText
from premsel.assistants.mizar.exports import exports
from premsel.assistants.mizar.implicit import Implicit, defined, symbols_of, triggers
from premsel.assistants.mizar.installation import Installation, read_mizar_text, reading
from premsel.assistants.mizar.meanings import Meanings
from premsel.assistants.mizar.notation import Notation
from premsel.assistants.mizar.outline import statement_starts
from premsel.assistants.mizar.references import is_cited, is_private
from premsel.assistants.mizar.repairs import Repair, Repairer
from premsel.assistants.mizar.searching import ReferenceSearch
from premsel.assistants.mizar.stating import Stating
from premsel.assistants.mizar.translation import Translator
from premsel.assistants.mizar.trials import ENVIRONMENT, Reference, Theorems, Trials
from premsel.assistants.mizar.verifier import Verifier, open_verifier
from premsel.formats.lists import Entry
from premsel.formats.tptp.parser import Formula
from premsel.formats.tptp.reader import Document
from premsel.formats.tptp.statements import statements_of
from premsel.logic import terms as t
from premsel.logic.encodings import Named
from premsel.logic.signatures import signature_of
from premsel.logic.terms import Term, joined
from premsel.provers.runner import Outcome, Task

_CONSTRUCTOR = re.compile(r"[mlvrkug]\d+_(\w+)")
_IMPORTING = ("theorems", "registrations", "definitions", "equalities", "expansions")
_SYMBOL_KINDS = set("GKLMORUV")  # the verifier lists reserved words too
_EVERYTHING_IS_A_SET = "t1_tarski"  # which a prover needs no premise for


@contextmanager
def open_draft(path: Path, installation: Path, articles: Mapping[str, str]) -> Iterator[MizarDraft]:
    """`articles` are the library's, in order, each with the name of its first formula."""
    name = path.stem.lower() if re.fullmatch(r"(?a)\w{1,8}", path.stem) else "draft"
    project = _project(path)
    files = Installation(installation, project / "prel")
    with open_verifier(installation, name, project) as verifier:
        yield MizarDraft(path, name, files, articles, verifier)


class MizarDraft:
    """A gap is known by its offset in the text."""

    def __init__(
        self,
        path: Path,
        name: str,
        installation: Installation,
        articles: Mapping[str, str],
        verifier: Verifier,
    ) -> None:
        self.before, self._path, self._verifier = articles.get(name), path, verifier
        self._article, self._folder = ArticleText(read_mizar_text(path)), installation.folder
        faults = verifier.faults(self._article.text)
        errors = [fault for fault in faults if not fault.is_gap]
        verifier.refuse(errors, path, "the draft has errors that are no gaps")
        self._signature, self._stating = verifier.signature(), Stating(installation)
        earlier = list(articles)[: list(articles).index(name) if name in articles else None]
        with reading(path):
            self._state_imports(installation, earlier)
            self._analyse(installation, name)
        by_place = {step.places[0]: step for step in self._analysis.steps() if not step.scheme}
        self._gaps = {self._article.offset(f.line, f.column): by_place.get(f[:2]) for f in faults}
        self._offers: dict[int, list[Repair]] = {}

    def may_use(self, name: str) -> bool:
        return not is_private(name)

    def posed(self) -> Iterator[Posed]:
        for offset, gap in self._gaps.items():
            if gap:
                with reading(self._path):
                    posed = self._posed(offset, gap)
                yield posed

    def search(
        self, gap: int, ranked: Sequence[str], seconds: float, memory: int
    ) -> Generator[Task, Outcome, bool]:
        step = self._gaps[gap]
        assert step
        labelled = {fact.name: fact for fact in _visible(step) if fact.label}
        local = [fact for fact in labelled.values() if fact not in self._cited]
        theorems: list[Reference] = [
            labelled.get(name, name)
            for name in ranked
            if is_cited(name) or labelled.get(name) in self._cited
        ]
        with reading(self._path):
            found = candidates(step, local, theorems, self._theorems, self._numbering)
            trials = Trials(self._analysis, step, self._theorems, self._environment)
        search = ReferenceSearch(trials, self._folder, step.cited, seconds, memory)
        needed = yield from search.run(found)
        if needed is not None:
            names = [each if isinstance(each, str) else each.name for each in needed]
            self._offers[gap] = [self._repairer.citing(step, names)]
        return needed is not None

    def implicit(self, formulas: Sequence[Term], library: Statements) -> list[str]:
        return self._implicit.of(symbols_of(*formulas), library, self._triggers, self._requirements)

    def offer(self, gap: int, proof: FoundProof) -> None:
        inference, premises = self._gaps[gap], proof.premises
        assert inference
        symbols = (
            s for name in premises if is_cited(name) for s in signature_of(premises[name]).symbols
        )
        needed = {found[1] for each in symbols if (found := _CONSTRUCTOR.fullmatch(each.name))}
        lacking = frozenset(needed.difference(self._signature))
        if self._meanings.formula(inference.claim).contains(t.TRUE):  # such as `x is set`
            proof = proof._replace(premises={**premises, _EVERYTHING_IS_A_SET: Term(t.TRUE, ())})
        self._offers[gap] = self._repairer.repairs(inference, proof, lacking)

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

    def _analyse(self, installation: Installation, name: str) -> None:
        output, stating = self._verifier.output, self._stating
        self._analysis = analysis = self._verifier.analysis()
        self._environment, root = self._verifier.texts(ENVIRONMENT), analysis.root
        self._numbering = numbering = stating.constructors.numbering(self._signature)
        self._theorems = Theorems(installation, stating.constructors, numbering)
        own = root.iterfind("DefinitionBlock/Definition/Constructor")
        stating.declare([stating.constructors.add(name, each, numbering) for each in own])
        stating.abstractions.article = f"{name}_draft"
        scope = Translator(numbering, stating.abstractions)
        stating.state(list(stating.numerals.ranges(root, scope)))
        self._exactly = Translator(numbering, Abstractions(), keeps_all_modes=True)
        self._meanings, self._exact_meanings = Meanings(scope), Meanings(self._exactly)
        self._triggers = triggers([*map(output, ENVIRONMENT[1:]), root], numbering, installation)
        self._triggers |= {
            item.facts[-1].name: defined(item.elements[0], numbering)
            for item in analysis.items
            if item.elements[0].get("constrkind") and item.facts
        }
        self._implicit = Implicit(stating.constructors)
        self._requirements = set(tokens.listed(self._article.code, "requirements"))
        names = {fact: fact.name for item in analysis.items if item.name for fact in item.facts}
        self._cited = {  # by theorem, definition or lemma
            fact: cited
            for item, cited in zip(analysis.items, references(analysis, names), strict=True)
            for fact in item.facts
            if item.name
        }
        symbols = output("dcx")
        patterns = [*output("eno").iterfind("Pattern"), *root.iter("Pattern")]
        notation = Notation(patterns, output("frx"), symbols, numbering)
        kinds = {each.attrib["name"]: each.attrib["kind"] for each in symbols}
        spellings = {word: kind for word, kind in kinds.items() if kind in _SYMBOL_KINDS}
        starts = statement_starts(self._article.code, spellings)
        self._repairer = Repairer(self._article, starts, notation, self._exact, name)
        self._signature.append(name)

    def _exact(self, statement: Fact | str) -> Term | None:
        if isinstance(statement, Fact):
            return self._exact_meanings.formula(statement)
        export = self._theorems.find(statement)
        return export and replace(self._exactly, numbering=export.numbering).formula(export.element)

    def _posed(self, offset: int, gap: ByStep) -> Posed:
        """The goal holds what Mizar is given anyway: types, the link and the local references."""
        meaning, types = self._meanings.formula, self._meanings.types
        claim, assumed = meaning(gap.claim), [meaning(fact) for fact in gap.assumed]
        goal = implication([*types([claim, *assumed]), *assumed], claim)
        facts = _visible(gap)
        own = [Named(f.name, joined(t.AND, [*types([meaning(f)]), meaning(f)])) for f in facts]
        proofs = [Entry(self._path, 0, f.name, self._cited[f]) for f in facts if self._cited.get(f)]
        for _, formula in [*own, Named("", goal)]:
            self._stating.prepare(formula)
        named = [*self._stating.stated, *own, Named("gap", goal)]
        roles = {proof.name: "theorem" for proof in proofs} | {"gap": "conjecture"}
        formulas = [
            Formula(name, statement, False, roles.get(name, "axiom"), str(self._path))
            for (name, _), statement in zip(
                named, statements_of([f for _, f in named]), strict=True
            )
        ]
        cited = [each for each in gap.cited if isinstance(each, str)]
        return Posed(offset, Document(formulas, []), proofs, cited)


def _visible(gap: ByStep) -> list[Fact]:
    """Without the statements whose label a later one has taken."""
    facts = gap.surroundings.facts
    latest = {fact.label or fact.name: fact for fact in facts}
    return [fact for fact in facts if fact is latest[fact.label or fact.name]]


def _project(draft: Path) -> Path:
    """Authors run Mizar in a folder with `text/`, `dict/` and `prel/`."""
    places = (draft.resolve().parent, draft.resolve().parent.parent, Path.cwd())
    own = (place for place in places if any((place / name).is_dir() for name in ("dict", "prel")))
    return next(own, places[0])
