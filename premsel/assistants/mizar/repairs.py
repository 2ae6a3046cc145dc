"""From a prover's proof of a gap to texts that Mizar might accept, the plainest first."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from premsel.assistants.mizar import tokens
from premsel.assistants.mizar.analysis import ByStep, Fact
from premsel.assistants.mizar.editing import ArticleText, Insertion
from premsel.assistants.mizar.meanings import Meanings, symbol_of
from premsel.assistants.mizar.notation import Notation, UnwritableError
from premsel.assistants.mizar.references import is_cited, reference, requirements_for
from premsel.logic.arguments import Inference
from premsel.logic.terms import Term

_REGISTRATION = re.compile(r"(?:[rcf]c|ie|rd)\d+_(\w+)")
_MOST_STEPS = 12


class Repair(NamedTuple):
    justification: str  # what is added to the statement
    steps: Sequence[str]  # further statements, which come before it
    insertions: Sequence[Insertion]
    environ: Mapping[str, frozenset[str]]  # by kind of directive: the articles that it needs


class Repairer:
    """`starts` are the offsets of the article's statements."""

    def __init__(
        self,
        article: ArticleText,
        starts: Sequence[int],
        notation: Notation,
        meanings: Meanings,
        own_name: str,
    ) -> None:
        self._meanings = meanings
        self._article, self._starts, self._notation = article, starts, notation
        self._own_name, taken = own_name, set(re.findall(tokens.WORD, article.code))
        self._labels = (label for n in count(1) if (label := f"H{n}") not in taken)

    def citing(self, gap: ByStep, premises: Sequence[str]) -> Repair:
        spelt = _spelt(gap, premises)
        return self._repair(gap, spelt.values(), [], {"theorems": _articles(spelt)})

    def repairs(
        self,
        gap: ByStep,
        premises: Sequence[str],
        instances: Sequence[Inference],
        constructors: frozenset[str],
    ) -> list[Repair]:
        """`constructors` are the articles whose constructors the cited theorems also need."""
        spelt = _spelt(gap, premises)
        least = {"theorems": _articles(spelt), "constructors": constructors}
        most = least | self._background(premises)
        found = [self._repair(gap, spelt.values(), [], environ) for environ in (least, most)]
        with suppress(UnwritableError):
            steps, cited = self._steps(gap, spelt, instances)
            found.append(self._repair(gap, cited, steps, most))
        return found

    def _background(self, premises: Sequence[str]) -> dict[str, frozenset[str]]:
        registered = {found[1] for name in premises if (found := _REGISTRATION.fullmatch(name))}
        return {
            "registrations": frozenset(registered - {self._own_name}),
            "requirements": frozenset[str]().union(*map(requirements_for, premises)),
        }

    def _steps(
        self, gap: ByStep, spelt: Mapping[str, str], instances: Sequence[Inference]
    ) -> tuple[list[str], list[str]]:
        """A step for each instance, since Mizar instantiates just one statement in an inference.

        Gives them and what the gap then cites: their labels, and what has no such steps.
        """
        names = _names(gap)
        by_premise: defaultdict[str, list[Inference]] = defaultdict(list)
        for instance in instances:
            by_premise[instance.premise or ""].append(instance)
        steps, cited = [], []
        for fact in gap.linked:  # the gap's `then` will refer to the last step instead
            cited.append(label := fact.label or next(self._labels))
            if not fact.label:
                steps.append(
                    f"then {label}: {self._notation.formula(self._meanings.formula(fact), names)};"
                )
        restating = len(steps)
        for name, spelling in spelt.items():
            try:
                own = by_premise[name] if any(each.values for each in by_premise[name]) else []
                clauses = [self._notation.clause(each.literals, names) for each in own]
            except UnwritableError:
                clauses = []
            cited += [] if clauses else [spelling]
            for clause in dict.fromkeys(clauses):
                cited.append(label := next(self._labels))
                steps.append(f"{label}: {clause} by {spelling};")
        if not (gap.is_statement and restating < len(steps) <= _MOST_STEPS):
            raise UnwritableError
        return steps, cited

    def _repair(
        self,
        gap: ByStep,
        references: Iterable[str],
        steps: Sequence[str],
        environ: Mapping[str, frozenset[str]],
    ) -> Repair:
        already = {each.label if isinstance(each, Fact) else reference(each) for each in gap.cited}
        listed = ", ".join(each for each in references if each not in already)
        end, has_by = self._article.offset(*gap.places[-1]), len(gap.places) > 1
        insertions = [Insertion(end, f", {listed}" if has_by else f" by {listed}")] * bool(listed)
        if steps:
            start = max(each for each in self._starts if each < end)
            insertions.append(Insertion(start, "".join(f"{step}\n" for step in steps)))
        justification = f"{'also ' * has_by}by {listed}" if listed else ""
        return Repair(justification, steps, insertions, environ)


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
