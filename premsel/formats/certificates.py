"""Certificates as JSON, which databases and bundles hold. docs/proofs.md gives the format."""

import json
from collections.abc import Mapping

from premsel.limits import MAX_CERTIFICATE_LENGTH
from premsel.logic import terms as t
from premsel.logic.certificates import Certificate, Instance, skolem_name
from premsel.logic.ground import CertificateError
from premsel.logic.terms import Symbol, SymbolKind, Term
from premsel.logic.translation import check_proof

_KINDS = {kind.name.lower(): kind for kind in SymbolKind}


def certificate_text(certificate: Certificate) -> str:
    numbers: dict[Term, int] = {}
    terms = []

    def number(term: Term) -> int:
        if term not in numbers:
            parts, numbers[term] = list(map(number, term.parts)), len(numbers)
            terms.append([term.name, term.symbol.kind.name.lower(), term.type.name, parts])
        return numbers[term]

    instances = [[name, [each and number(each) for each in values]] for name, values in certificate]
    content = {"terms": terms, "instances": instances}
    return _within_limit(json.dumps(content, separators=(",", ":")))


def read_certificate(text: str) -> Certificate:
    """Whatever this gives must still be checked."""
    terms: list[Term] = []

    def term(number: object) -> Term:
        return terms[range(len(terms)).index(_of(int, number))]

    try:
        content = json.loads(_within_limit(text))
        for name, kind, sort, numbers in _of(list, content["terms"]):
            parts = tuple(map(term, _of(list, numbers)))
            type_ = t.function_type([part.type for part in parts], t.sort(_of(str, sort)))
            terms.append(Term(Symbol(_of(str, name), type_, _KINDS[kind]), parts))
            if terms[-1].depth > t.SHALLOW:
                raise CertificateError(f"a value has more than {t.SHALLOW} levels")
        return tuple(
            Instance(
                None if premise is None else _of(str, premise),
                tuple([None if number is None else term(number) for number in _of(list, numbers)]),
            )
            for premise, numbers in _of(list, content["instances"])
        )
    except ValueError, TypeError, LookupError, RecursionError:
        raise CertificateError("it is not in the format of a certificate") from None


def check_text(goal: Term, premises: Mapping[str, Term], text: str) -> Certificate:
    """Raises CertificateError unless it is the certificate of a proof of this goal."""
    if not check_proof(goal, premises, certificate := read_certificate(text)):
        raise CertificateError("it needs no goal, so the premises contradict each other")
    return certificate


def renamed(
    certificate: Certificate, premises: Mapping[str, str], words: Mapping[tuple[str, int], str]
) -> Certificate:
    """With other names for its premises, and for the symbol or sort of each name and arity."""
    done: dict[Term, Term] = {}

    def convert(term: Term) -> Term:
        if term not in done:
            name, parts = term.name, tuple(map(convert, term.parts))
            if term.has(SymbolKind.ORDINARY):
                name = words.get((name, len(parts)), name)
            elif term.has(SymbolKind.INTRODUCED) and " " in name:
                number, _, premise = name.partition(" ")
                name = skolem_name(number, premises.get(premise, premise))
            sort = t.sort(words.get((term.type.name, 0), term.type.name))
            type_ = t.function_type([part.type for part in parts], sort)
            done[term] = Term(Symbol(name, type_, term.symbol.kind), parts)
        return done[term]

    return tuple(
        Instance(name and premises.get(name, name), tuple([v and convert(v) for v in values]))
        for name, values in certificate
    )


def _of[Value](type_: type[Value], value: object) -> Value:
    if type(value) is not type_:
        raise TypeError
    return value


def _within_limit(text: str) -> str:
    if len(text) > MAX_CERTIFICATE_LENGTH:
        raise CertificateError(f"it has more than {MAX_CERTIFICATE_LENGTH:,} characters")
    return text
