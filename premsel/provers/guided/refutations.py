"""A refutation as the search prints it, and the certificate that it stands for."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from premsel.logic import terms as t
from premsel.logic.certificates import Certificate, Instance, SkolemForms, anything
from premsel.logic.ground import CertificateError
from premsel.logic.instances import grounded
from premsel.provers.guided.clauses import clauses_of, skolem_codes, symbol_code


class Refutation(NamedTuple):
    goal: str  # its label
    terms: list[tuple[int, int, list[int]]]  # children first: a node, its symbol, its arguments
    instances: list[tuple[str, int, list[int]]]  # a label, the number of its clause, and values


def read_refutation(text: str | bytes) -> Refutation:
    return Refutation(*json.loads(text))


def certificate_of(
    refutation: Refutation, forms: SkolemForms, names: Mapping[str, str]
) -> Certificate:
    """`names` gives the premise of each label. Nothing here is trusted."""
    premises: dict[str, str | None] = {**names, refutation.goal: None}
    symbols = {symbol_code(each): each for form in forms.values() for each in form.symbols}
    for label, name in premises.items():
        symbols |= {code: each for each, code in skolem_codes(forms[name], label).items()}
    nodes = {node: (symbols.get(code), arguments) for node, code, arguments in refutation.terms}
    terms: dict[int, t.Term] = {}

    def value(node: int, sort: t.Type) -> t.Term:
        """A term whose symbol only unused premises have may be anything."""
        return terms.get(node) or anything(sort)

    for node, (symbol, arguments) in nodes.items():
        if symbol is not None:
            terms[node] = t.Term(
                symbol, tuple(map(value, arguments, symbol.type.takes, strict=True))
            )
            if terms[node].depth > t.SHALLOW:
                raise CertificateError("it has too deep an instance")
    cited = {label for label, _, _ in refutation.instances} & premises.keys()
    clauses = {label: clauses_of(forms[premises[label]], label) for label in cited}
    found: dict[Instance, None] = {}
    for label, number, values in refutation.instances:
        if label in clauses and (clause := clauses[label][number]).values is not None:
            given = {
                v: value(node, v.type) for v, node in zip(clause.variables, values, strict=True)
            }
            own = {each: grounded(term, given) for each, term in clause.values.items()}
            name = premises[label]
            found[Instance(name, tuple(map(own.get, forms[name].variables)))] = None
    return tuple(found)
