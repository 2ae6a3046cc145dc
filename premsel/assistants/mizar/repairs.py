"""From a proof of a gap to texts that Mizar might accept, the plainest first."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from premsel.assistants import FoundProof
from premsel.assistants.mizar.analysis import ByStep, Fact
from premsel.assistants.mizar.background import REGISTRATIONS
from premsel.assistants.mizar.editing import ArticleText, Insertion
from premsel.assistants.mizar.meanings import symbol_of
from premsel.assistants.mizar.notation import Notation, UnwritableError
from premsel.assistants.mizar.references import is_cited, reference, requirements_for
from premsel.assistants.mizar.steps import Citable, StepWriter
from premsel.logic import terms as t
from premsel.logic.terms import Term

_REGISTRATION = re.compile(r"(?:[rcf]c|ie|rd)\d+_(\w+)")
_TAKES_NO_PROOF = re.compile(r"(?s)(?:then|hence|consider|reconsider|per)\b|.*\.=")
_MOST_STEPS = 24


class Repair(NamedTuple):
    justification: str  # what is added to the statement
    steps: Sequence[str]  # further statements, which come before it
    insertions: Sequence[Insertion]
    environ: Mapping[str, frozenset[str]]  # by kind of directive: the articles that it needs


class Repairer:
    """`starts` are the offsets of the article's statements.

    `exact` gives the formula of a statement or a theorem with all its modes, if it can.
    """

    def __init__(
        self,
        article: ArticleText,
        starts: Sequence[int],
        notation: Notation,
        exact: Callable[[Fact | str], Term | None],
        own_name: str,
    ) -> None:
        self._article, self._starts, self._notation = article, starts, notation
        self._exact, self._own_name = exact, own_name

    def citing(self, gap: ByStep, premises: Sequence[str]) -> Repair:
        spelt = _spelt(gap, premises)
        return self._repair(gap, spelt.values(), [], {"theorems": _articles(spelt)})

    def repairs(self, gap: ByStep, proof: FoundProof, constructors: frozenset[str]) -> list[Repair]:
        """`constructors` are the articles whose constructors the cited theorems also need."""
        spelt = _spelt(gap, premises := [*proof.premises])
        least = {"theorems": _articles(spelt), "constructors": constructors}
        registered = {found[1] for name in premises if (found := _REGISTRATION.fullmatch(name))}
        most = least | {
            "registrations": frozenset(registered - {self._own_name}),
            "requirements": frozenset[str]().union(*map(requirements_for, premises)),
        }
        offers = [self._repair(gap, spelt.values(), [], environ) for environ in (least, most)]
        if gap.is_statement and proof.instances:
            with suppress(UnwritableError):
                offers.append(self._with_steps(gap, spelt, proof, most))
        return offers

    def _with_steps(
        self,
        gap: ByStep,
        spelt: Mapping[str, str],
        proof: FoundProof,
        environ: Mapping[str, frozenset[str]],
    ) -> Repair:
        names, before, given = _names(gap), list[str](), list[str]()
        labels = self._article.unused("H")  # each gap may have the same, since Mizar allows that
        notation = self._notation.with_identifiers(self._article.unused("z"))

        def written(fact: Fact) -> str:
            formula = self._exact(fact)
            assert formula
            return notation.formula(formula, names)

        for fact in gap.linked:  # the gap's `then` will refer to the last step instead
            given.append(label := fact.label or next(labels))
            before += [] if fact.label else [f"then {label}: {written(fact)};"]
        given += [each.label for each in gap.cited if isinstance(each, Fact) and each.label]
        facts = {f.name: f for f in gap.surroundings.facts if f.element.tag not in REGISTRATIONS}
        sources: dict[str | None, Citable] = {
            name: Citable(spelling, self._exact(facts.get(name, name)))
            for name, spelling in {**dict.fromkeys(facts, ""), **spelt}.items()
            if name in proof.forms
        }
        parts = [self._exact(fact) for fact in (*gap.assumed, gap.claim)]
        *assumed, claim = filter(None, parts)
        denied = t.joined(t.AND, [*assumed, t.negated(claim)])

        def writer(spelling: Sequence[str]) -> StepWriter:
            own = sources | {None: Citable(", ".join(spelling), denied)}
            return StepWriter(notation, labels, names, own, proof.forms, proof.instances)

        is_by_contradiction = writer(given).instantiates_goal()
        denial = next(labels) if is_by_contradiction else ""
        own = writer([denial, *given] if is_by_contradiction else [])
        cited = [*given, *own.write(), *(spelt[n] for n in spelt if n not in sources)]
        if not 0 < len(own.steps) <= _MOST_STEPS:
            raise UnwritableError
        if not is_by_contradiction:
            return self._repair(gap, dict.fromkeys(cited), [*before, *own.steps], environ)
        listed = ", ".join(dict.fromkeys(", ".join([denial, *cited]).split(", ")))
        steps = [f"assume {denial}: not thesis;", *own.steps, f"thus contradiction by {listed};"]
        block = "".join(f"\n  {step}" for step in steps).join(["\nproof", "\nend"])
        start, end = self._span(gap)
        code = self._article.code
        if not (gap.cited or _TAKES_NO_PROOF.match(code[start : code.index(";", end)])):
            return Repair(" ".join(block.split()), [], [Insertion(end, block)], environ)
        lemma = f"{(label := next(labels))}: {written(gap.claim)}{block};"
        return self._repair(gap, [label], [*before, lemma], environ)

    def _span(self, gap: ByStep) -> tuple[int, int]:
        """Where its statement starts, and where a further reference belongs."""
        end = self._article.offset(*gap.places[-1])
        return max(each for each in self._starts if each < end), end

    def _repair(
        self,
        gap: ByStep,
        references: Iterable[str],
        steps: Sequence[str],
        environ: Mapping[str, frozenset[str]],
    ) -> Repair:
        already = {each.label if isinstance(each, Fact) else reference(each) for each in gap.cited}
        listed = ", ".join(each for each in references if each not in already)
        (start, end), has_by = self._span(gap), bool(gap.cited)
        insertions = [Insertion(end, f", {listed}" if has_by else f" by {listed}")] * bool(listed)
        if steps:
            insertions.append(Insertion(start, "".join(f"{step}\n" for step in steps)))
        justification = f"{'also ' * has_by}by {listed}" if listed else ""
        return Repair(
            justification, [" ".join(step.split()) for step in steps], insertions, environ
        )


def _spelt(gap: ByStep, premises: Sequence[str]) -> dict[str, str]:
    """How to cite those that must be cited: labels first, and then theorems."""
    labels = {fact.name: fact.label for fact in gap.surroundings.facts if fact.label}
    local = {name: label for name, label in labels.items() if name in premises}
    return local | {name: reference(name) or name for name in premises if is_cited(name)}


def _articles(premises: Iterable[str]) -> frozenset[str]:
    return frozenset(name.partition("_")[2] for name in premises if is_cited(name))


def _names(gap: ByStep) -> dict[Term, str]:
    """Of the constants that no later one hides."""
    innermost = gap.surroundings.constant
    latest = {c.identifier: c for c in reversed([*innermost.with_outer()] if innermost else [])}
    return {symbol_of(constant): name for name, constant in latest.items() if name}
