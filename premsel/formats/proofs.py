"""A proof for its readers: as data, and as text. `derivations` writes its TSTP form."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from premsel.formats.derivations import FreshNames, derivation, variable_names
from premsel.formats.tptp.names import tptp_name
from premsel.formats.tptp.spelling import needs_thf, type_tree
from premsel.formats.tptp.statements import statement_of
from premsel.formats.tptp.trees import text_of
from premsel.formats.tstp import szs_block
from premsel.logic.arguments import Inference, argument, as_implication
from premsel.logic.certificates import Certificate, SkolemForms, skolem_forms
from premsel.logic.encodings import Named
from premsel.logic.lambdas import type_prefix
from premsel.logic.raising import is_trivial, raised
from premsel.logic.terms import Symbol, SymbolKind, Term
from premsel.logic.translation import Translation, TypeInstance, name_of, translated


@dataclass(frozen=True)
class Witness:
    """A new constant, for a variable that a formula says has some value."""

    name: str
    premise: str | None  # None for the negated goal
    variable: str | None  # None if it may be anything at all
    given: dict[str, str]  # the values of the formula's other variables that it depends on


@dataclass(frozen=True)
class ProofStep:
    premise: str | None  # None for the negated goal; in brackets, a rule of higher-order logic
    values: dict[str, str]  # by variable
    formula: str  # the part of that instance that the proof needs
    conclusion: str | None  # what it gives, with the steps before it and no case distinction
    witnesses: list[Witness]  # those that it is the first to mention


@dataclass(frozen=True)
class Proof:
    """Only a checked proof has steps. The formulas of its steps contradict each other."""

    theorem: str
    statement: str
    premises: dict[str, str]  # each one's statement, by name
    prover: str | None = None
    verdict: str | None = None  # as in the view `proofs`
    is_human: bool = False
    proof_id: int | None = None
    is_checked: bool = False
    steps: list[ProofStep] = field(default_factory=list)
    tstp: str | None = None
    native: str | None = None  # in the language of the library's proof assistant

    def text(self) -> str:
        finder = f", found by {self.prover}" if self.prover and not self.is_human else ""
        lines = [f"Goal {tptp_name(self.theorem)}: {self.statement}"]
        if self.is_checked and self.native and not self.steps:
            return "\n".join([*lines, f"A checked proof{finder}.", "", self.native])
        if self.is_checked:
            lines += [f"A checked proof{finder}.", "", *self._argument(), ""]
            ending = "These contradict each other" if len(self.steps) > 1 else "That is false"
            return "\n".join([*lines, f"{ending}, with no reasoning about quantifiers."])
        kind = "A human proof" if self.is_human else "A claim"
        state = f"not checked ({self.verdict})" if self.verdict else "not checked"
        lines.append(f"{kind}{finder}, {state}. It cites{':' if self.premises else ' nothing.'}")
        return "\n".join(lines + [f"  {tptp_name(n)}: {text}" for n, text in self.premises.items()])

    def szs_text(self) -> str:
        """The TSTP form as a prover would print it. A proof that is not checked has none."""
        name = tptp_name(self.theorem)
        if self.tstp is None:
            return "\n".join(f"% {line}" for line in self.text().split("\n"))
        return "\n".join(
            [
                f"% SZS status Theorem for {name}",
                *szs_block("Refutation", name, [self.tstp.strip()]),
            ]
        )

    def _argument(self) -> Iterator[str]:
        stated = set()
        for premise, steps in groupby(enumerate(self.steps, 1), lambda each: each[1].premise):
            if premise in stated:
                yield f"By {_title(premise)} again:"
            elif premise is None:
                yield "Suppose that the goal is false."
            elif premise not in self.premises:
                yield f"By {_title(premise)}:"
            else:
                yield f"By {_title(premise)}: {self.premises[premise]}"
            stated.add(premise)
            for number, step in steps:
                yield from (f"       {_introduction(each)}" for each in step.witnesses)
                lines = [f"with {_assignments(step.values)}"] * bool(step.values) + [step.formula]
                lines += [f"so {step.conclusion}"] * bool(step.conclusion)
                yield f"{number:5}. " + "\n       ".join(lines)


def proof_of(goal: Named, premises: Mapping[str, Term], certificate: Certificate | None) -> Proof:
    """The certificate must have been checked."""
    is_higher = any(map(needs_thf, (goal.formula, *premises.values())))
    statements = {name: statement_of(formula, is_higher) for name, formula in premises.items()}
    proof = Proof(goal.name, statement_of(goal.formula, is_higher), statements)
    if certificate is None:
        return proof
    translation, instances = translated(goal.formula, premises, certificate)
    forms = skolem_forms(translation.goal, translation.premises)
    inferences = argument(forms, instances)
    tstp = derivation(goal, premises, translation, forms, inferences)

    def show(term: Term) -> str:
        return statement_of(
            raised(term, translation) if translation.is_extended else term, is_higher
        )

    if translation.is_extended:
        inferences = [each for each in inferences if not is_trivial(each.literals, translation)]
    steps = [
        _under_source(step, translation, premises, is_higher)
        for step in _steps(forms, inferences, show)
    ]
    return replace(proof, verdict="checked", is_checked=True, steps=steps, tstp=tstp)


def _under_source(
    step: ProofStep, translation: Translation, premises: Mapping[str, Term], is_higher: bool
) -> ProofStep:
    """With the name of the library's premise and its types, or with that of a rule of logic."""

    def source(name: str | None) -> TypeInstance | None:
        origin = translation.origins.get(name or "")
        return origin if origin and name_of(origin) == name else None

    def title(name: str | None) -> str | None:
        if name is None or not translation.is_extended:
            return name
        return origin.premise if (origin := source(name)) else f"({name.partition(' ')[0]})"

    types = {}
    if origin := source(step.premise):
        pairs = zip(type_prefix(premises[origin.premise])[0], origin.types, strict=True)
        types = {v.name: text_of(type_tree(own, is_higher), is_higher) for v, own in pairs}
    witnesses = [replace(each, premise=title(each.premise)) for each in step.witnesses]
    return replace(
        step, premise=title(step.premise), values=types | step.values, witnesses=witnesses
    )


def _steps(
    forms: SkolemForms, inferences: Sequence[Inference], show: Callable[[Term], str]
) -> list[ProofStep]:
    """Each Skolem term is written as a constant of its own, which keeps the formulas short."""
    names, variables = FreshNames.beside(forms), {n: variable_names(f) for n, f in forms.items()}
    skolems = {w.head: (name, w) for name, form in forms.items() for w in form.witnesses}
    done: dict[Term, Term] = {}
    new: list[Witness] = []

    def shortened(term: Term) -> Term:
        if term not in done:
            parts = tuple(map(shortened, term.parts))
            done[term] = Term(term.head, parts)
            if term.has(SymbolKind.INTRODUCED):
                premise, variable, given = None, None, {}
                if term.head in skolems:
                    premise, general = skolems[term.head]
                    variable = forms[premise].witnesses[general].name
                    given = assigned(premise, dict(zip(general.parts, term.parts, strict=True)))
                new.append(Witness(names.for_witness(variable), premise, variable, given))
                done[term] = Term(Symbol(new[-1].name, term.type, SymbolKind.ORDINARY), ())
        return done[term]

    def text(term: Term) -> str:
        return show(shortened(term))

    def assigned(premise: str | None, values: Mapping[Term, Term]) -> dict[str, str]:
        return {variables[premise][each].name: text(value) for each, value in values.items()}

    steps = []
    for premise, values, literals, conclusion in inferences:
        written = assigned(premise, values), text(as_implication(literals))
        concluded = text(conclusion) if conclusion else None
        steps.append(ProofStep(premise, *written, concluded, new.copy()))
        new.clear()
    return steps


def _title(premise: str | None) -> str:
    if premise in ("(definition)", "(extensionality)", "(choice)"):
        return premise[1:-1]
    return "the negated goal" if premise is None else tptp_name(premise)


def _introduction(witness: Witness) -> str:
    if witness.variable is None:
        return f"let {witness.name} be anything"
    given = f" for {_assignments(witness.given)}" if witness.given else ""
    return f"let {witness.name} be the {witness.variable} of {_title(witness.premise)}{given}"


def _assignments(values: Mapping[str, str]) -> str:
    return ", ".join(f"{variable} := {value}" for variable, value in values.items())
