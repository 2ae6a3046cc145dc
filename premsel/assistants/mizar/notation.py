"""Ground formulas in Mizar's own words, by the notations that an article has.

Mizar resolves what is written by the types of its parts, and may find another meaning or none. So
the verifier must have the last word on every such text.
"""

from collections.abc import Iterable, Mapping, Sequence
from xml.etree.ElementTree import Element

from premsel.assistants.mizar.constructors import Constructor, Numbering, number
from premsel.logic import terms as t
from premsel.logic.terms import Symbol, SymbolKind, Term

# Reserved words, which the verifier's list of symbols leaves out.
_BUILT_IN = {("R", 1): "=", ("K", 1): "[", ("L", 1): "]", ("K", 2): "{", ("L", 2): "}"}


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
        self._formats = {number(each): each for each in formats.iterfind("Format")}
        self._words = _BUILT_IN | {(s.attrib["kind"], number(s)): s.attrib["name"] for s in symbols}
        self._constructors = {each.name: each for own in numbering.values() for each in own}
        self._patterns: dict[Constructor, Element] = {}  # the first, which is no synonym
        for pattern in patterns:
            kind, at = pattern.attrib["constrkind"], number(pattern, "constrnr")
            if at and pattern.attrib["kind"] != "J" and pattern.get("antonymic") != "true":
                self._patterns.setdefault(numbering[kind][at - 1], pattern)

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
        if isinstance(head, t.Binder) or head not in words:
            raise UnwritableError
        inner = [_in_brackets(self.formula(part, names)) for part in parts]
        return f"not {inner[0]}" if head is t.NOT else f" {words[head]} ".join(inner)

    def _is_implicit(self, atom: Term) -> bool:
        found = self._constructors.get(atom.name) if isinstance(atom.head, Symbol) else None
        if found is None or found.kind == "R":
            return False
        return found.kind in "ML" or found not in self._patterns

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


def _bracketed(operands: Sequence[str]) -> Sequence[str]:
    return [_in_brackets(" , ".join(operands))] if len(operands) > 1 else operands


def _in_brackets(text: str) -> str:
    """A space keeps a bracket from joining a symbol."""
    is_plain = all(end.isalnum() or end in "()" for end in (text[0], text[-1]))
    return f"({text})" if is_plain else f"( {text} )"
