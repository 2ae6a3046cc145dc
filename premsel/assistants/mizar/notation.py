"""Formulas in Mizar's own words, by the notations that an article has.

Mizar resolves what is written by the types of its parts, and may find another meaning or none. So
the verifier must have the last word on every such text.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from xml.etree.ElementTree import Element

from premsel.assistants.mizar.constructors import Constructor, Numbering, number
from premsel.logic import terms as t
from premsel.logic.terms import Symbol, SymbolKind, Term

# Reserved words, which the verifier's list of symbols leaves out.
_BUILT_IN = {("R", 1): "=", ("K", 1): "[", ("L", 1): "]", ("K", 2): "{", ("L", 2): "}"}
_BUILT_IN |= {("M", 1): "set"}


class UnwritableError(Exception):
    """The article has no notation or name for a part of the formula."""


class Notation:
    def __init__(
        self,
        patterns: Iterable[Element],
        formats: Element,
        symbols: Element,
        numbering: Numbering,
    ) -> None:
        self.identifiers: Iterator[str] = iter(())  # for new variables
        self._formats = {number(each): each for each in formats.iterfind("Format")}
        self._words = _BUILT_IN | {(s.attrib["kind"], number(s)): s.attrib["name"] for s in symbols}
        self._constructors = {each.name: each for own in numbering.values() for each in own}
        self._patterns: dict[Constructor, Element] = {}  # the first, which is no synonym
        for pattern in patterns:
            kind, at = pattern.attrib["constrkind"], number(pattern, "constrnr")
            if at and pattern.attrib["kind"] != "J" and pattern.get("antonymic") != "true":
                self._patterns.setdefault(numbering[kind][at - 1], pattern)

    def with_identifiers(self, identifiers: Iterator[str]) -> Notation:
        other = copy(self)
        other.identifiers = identifiers
        return other

    def clause(self, literals: Sequence[Term], names: Mapping[Term, str]) -> str:
        """Their disjunction, less the conditions on modes, which Mizar sees to by itself."""
        denied = [each.parts[0] for each in literals if each.head is t.NOT]
        conditions = [self.formula(each, names) for each in denied if not self._is_implicit(each)]
        claims = [self.formula(each, names) for each in literals if each.head is not t.NOT]
        claim = " or ".join(claims) or "contradiction"
        return f"{' & '.join(conditions)} implies {claim}" if conditions else claim

    def formula(self, formula: Term, names: Mapping[Term, str]) -> str:
        head, parts = formula.head, formula.parts
        if head is t.EQUAL:
            return " = ".join(self._term(part, names) for part in parts)
        if isinstance(head, Symbol):
            return self._applied(formula, names)
        words = {t.NOT: "not", t.AND: "&", t.OR: "or", t.IMPLIES: "implies", t.IFF: "iff"}
        if isinstance(head, t.Binder):
            [variable], (guards, body) = head.variables, self.guarded(formula)
            inner = {**names, variable: (name := next(self.identifiers))}
            opening, link = ("for", "holds") if head.quantifier is t.FORALL else ("ex", "st")
            type_ = self.type_(guards, names)
            return f"{opening} {name} being {type_} {link} {self.formula(body, inner)}"
        if head is t.TRUE or head is t.FALSE:
            return "not " * (head is t.TRUE) + "contradiction"
        if head not in words:
            raise UnwritableError
        texts = [self.formula(part, names) for part in parts]
        texts = [x if _is_atom(p) else _in_brackets(x) for p, x in zip(parts, texts, strict=True)]
        return f"not {texts[0]}" if head is t.NOT else f" {words[head]} ".join(texts)

    def guarded(self, quantified: Term) -> tuple[Sequence[Term], Term]:
        """The literals of its variable's type, which end with a mode, and the rest of it."""
        [body] = quantified.parts
        guards, *rest = body.parts if body.head is t.IMPLIES else [body]
        parts = guards.parts if guards.head is t.AND else (guards,)
        end = next(at for at, each in enumerate(parts, 1) if self._kind(each) in ("M", "L"))
        return parts[:end], t.joined(t.AND, [*parts[end:], *rest])

    def type_(self, guards: Sequence[Term], names: Mapping[Term, str]) -> str:
        words = []
        for guard in guards:
            atom = guard.parts[0] if guard.head is t.NOT else guard
            written = self._applied(atom, {**names, atom.parts[0]: "it"})
            words += ["non"] * (atom is not guard) + [written.removeprefix("it is ")]
        return " ".join(words)

    def _kind(self, atom: Term) -> str | None:
        found = self._constructors.get(atom.name) if isinstance(atom.head, Symbol) else None
        return found.kind if found else None

    def _is_implicit(self, atom: Term) -> bool:
        kind = self._kind(atom)
        return kind in ("M", "L") or (
            kind == "V" and self._constructors[atom.name] not in self._patterns
        )

    def _term(self, term: Term, names: Mapping[Term, str]) -> str:
        if term.has(SymbolKind.OBJECT):
            return term.name
        return names[term] if term in names else self._applied(term, names)

    def _applied(self, term: Term, names: Mapping[Term, str]) -> str:
        if (constructor := self._constructors.get(term.name)) is None:
            raise UnwritableError
        is_of_subject = constructor.kind in "VML"
        arguments = (*term.parts[1:], term.parts[0]) if is_of_subject else term.parts
        if constructor not in self._patterns:
            superfluous = len(constructor.loci) - len(constructor.original.loci)
            constructor, arguments = constructor.original, arguments[superfluous:]
        if (pattern := self._patterns.get(constructor)) is None:
            raise UnwritableError
        visible = [arguments[number(each, "x") - 1] for each in pattern.iterfind("Visible/Int")]
        visible += arguments[-1:] if constructor.kind in "ML" else ()
        texts = [self._term(each, names) for each in visible]
        if constructor.kind != "R":
            texts = [_in_brackets(text) if " " in text else text for text in texts]
        return self._written(self._formats[number(pattern, "formatnr")], texts)

    def _written(self, form: Element, operands: Sequence[str]) -> str:
        kind, left = form.attrib["kind"], int(form.get("leftargnr", 0))
        word = self._words["G" if kind == "L" else kind, number(form, "symbolnr")]
        listed, parameters = " , ".join(operands), " , ".join(operands[:-1])
        match kind:
            case "O":
                return " ".join([*_bracketed(operands[:left]), word, *_bracketed(operands[left:])])
            case "R":
                return f"{' , '.join(operands[:left])} {word} {' , '.join(operands[left:])}".strip()
            case "K":
                return f"{word} {listed} {self._words['L', number(form, 'rightsymbolnr')]}"
            case "U":
                return f"the {word} of {listed}"
            case "G":
                return f"{word} (# {listed} #)"
            case "V":
                return " ".join([operands[-1], "is", *_bracketed(operands[:-1]), word])
        preposition = "of" if kind == "M" else "over"
        return f"{operands[-1]} is {word}" + f" {preposition} {parameters}" * bool(parameters)


def _is_atom(formula: Term) -> bool:
    return formula.head is t.EQUAL or isinstance(formula.head, Symbol)


def _bracketed(operands: Sequence[str]) -> Sequence[str]:
    return [_in_brackets(" , ".join(operands))] if len(operands) > 1 else operands


def _in_brackets(text: str) -> str:
    """A space keeps a bracket from joining a symbol."""
    is_plain = all(end.isalnum() or end in "()" for end in (text[0], text[-1]))
    return f"({text})" if is_plain else f"( {text} )"
