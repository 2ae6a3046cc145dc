"""A checked proof as a TSTP derivation, each step of which another prover can confirm."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count

from premsel.formats.tptp.declaring import declarations_of
from premsel.formats.tptp.names import tptp_name, unquote
from premsel.formats.tptp.parser import Formula
from premsel.formats.tptp.spelling import needs_thf
from premsel.formats.tptp.statements import statement_of
from premsel.formats.tptp.writer import declaration_line, formula_line, unambiguous
from premsel.logic import terms as t
from premsel.logic.arguments import Inference, as_implication
from premsel.logic.certificates import SkolemForm, SkolemForms, with_values
from premsel.logic.encodings import Named
from premsel.logic.signatures import signature_of
from premsel.logic.substitution import rewritten
from premsel.logic.terms import Symbol, SymbolKind, Term
from premsel.logic.translation import Translation


class FreshNames:
    """Gives each name once: as it is asked for, or else with the first number that frees it."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = set(taken)

    @classmethod
    def beside(cls, forms: SkolemForms) -> FreshNames:
        """For symbols that differ from the statements' own, and from their sorts."""
        symbols = [symbol for form in forms.values() for symbol in form.symbols]
        sorts = (each for form in forms.values() for each in signature_of(form.matrix).sorts)
        return cls([*(unquote(each.name) for each in symbols), *(each.name for each in sorts)])

    def new(self, wanted: str) -> str:
        names = (f"{wanted}_{number}" if number > 1 else wanted for number in count(1))
        self._taken.add(name := next(each for each in names if each not in self._taken))
        return name

    def for_witness(self, variable: str | None) -> str:
        return self.new(f"sk_{variable.lower()}" if variable else "sk")


def variable_names(form: SkolemForm) -> dict[Term, Term]:
    """Each variable under the name that the statement gives it, numbered where that repeats."""
    names = FreshNames(())
    return {v: t.variable(names.new(bound.name), v.type) for v, bound in form.variables.items()}


def derivation(
    goal: Named,
    premises: Mapping[str, Term],
    translation: Translation,
    forms: SkolemForms,
    inferences: Sequence[Inference],
) -> str:
    """The statements, a Skolem form for each that has witnesses, the instances, and `$false`.

    Statements beyond TF0 are translated first.
    """
    labels, words, symbols = FreshNames(premises), FreshNames.beside(forms), dict[Symbol, Symbol]()
    steps: list[tuple[str, str, Term, str]] = []  # name, role, formula and source

    def spelt(symbol: Symbol, variable: str | None = None) -> Symbol:
        if symbol not in symbols:
            symbols[symbol] = Symbol(words.for_witness(variable), symbol.type, SymbolKind.ORDINARY)
        return symbols[symbol]

    def with_words(term: Term) -> Term:
        return Term(spelt(term.symbol), term.parts) if term.has(SymbolKind.INTRODUCED) else term

    def derive(label: str, formula: Term, rule: str, facts: str, *parents: str) -> str:
        source = f"inference({rule}, [{facts}], [{', '.join(map(tptp_name, parents))}])"
        role = "negated_conjecture" if rule == "negate" else "plain"
        steps.append((labels.new(label), role, rewritten(formula, with_words), source))
        return steps[-1][0]

    used = list(dict.fromkeys([None, *(each.premise for each in inferences)]))
    steps += [(n, "axiom", premises[n], f"file(library, {tptp_name(n)})") for n in premises]
    label = labels.new(goal.name)
    steps.append((label, "conjecture", goal.formula, f"file(library, {tptp_name(label)})"))
    parents: dict[str | None, str] = {name: name for name in premises}
    denial = t.negated(goal.formula)
    parents[None] = denied = derive("negated_goal", denial, "negate", "status(cth)", label)
    stated = len(steps)
    for name in used if translation.is_extended else ():
        origin = translation.origins.get(name or "")
        formula = t.negated(translation.goal) if name is None else translation.premises[name]
        source = origin.premise if origin else denied
        parents[name] = derive("first_order", formula, "translate", "status(esa)", source)
    for name in used:
        if (form := forms[name]).witnesses:
            new = ", ".join(spelt(w.symbol, bound.name).name for w, bound in form.witnesses.items())
            variables = variable_names(form)
            body = with_values(form.matrix, variables)
            closed = t.quantified(t.FORALL, list(variables.values()), body)
            facts = f"status(esa), new_symbols(skolem, [{new}])"
            parents[name] = derive("skolem_form", closed, "skolemise", facts, parents[name])
    instances = [
        derive(f"step_{at}", as_implication(literals), "instantiate", "status(thm)", parents[name])
        for at, (name, _, literals, _) in enumerate(inferences, 1)
    ]
    derive("contradiction", Term(t.FALSE, ()), "ground_refutation", "status(thm)", *instances)
    return (
        _written(steps[:stated]) + _written(steps[stated:])
        if translation.is_extended
        else _written(steps)
    )


def _written(steps: Sequence[tuple[str, str, Term, str]]) -> str:
    terms = [term for _, _, term, _ in steps]
    is_higher = any(map(needs_thf, terms))
    lines = [declaration_line(*each, is_higher) for each in declarations_of(terms, is_higher)]
    formulas = [
        Formula(
            name,
            statement_of(f, is_higher),
            bool(signature_of(f).sorts) or f.is_extended or is_higher,
            role,
        )
        for name, role, f, _ in steps
    ]
    written = zip(unambiguous(formulas), steps, strict=True)
    return "".join(lines + [formula_line(each, step[-1]) for each, step in written])
