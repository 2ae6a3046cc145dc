"""Writing problems in SMT-LIB. Every name is escaped and prefixed, so none can be a keyword."""

from fractions import Fraction
from functools import lru_cache

from premsel.formats.tptp.names import identifier
from premsel.logic import terms as t
from premsel.logic.arithmetic import INTEGER, REAL
from premsel.logic.encodings import Assertions
from premsel.logic.signatures import CACHED
from premsel.logic.terms import Binder, Symbol, SymbolKind, Term, Type

_SORTS = {t.INDIVIDUAL: "U", t.BOOLEAN: "Bool", INTEGER: "Int", REAL: "Real"}
# In these forms, {} stands for the arguments.
_CONNECTIVES = {
    t.TRUE: "true{}",
    t.FALSE: "false{}",
    t.NOT: "(not {})",
    t.AND: "(and {})",
    t.OR: "(or {})",
    t.IMPLIES: "(=> {})",
    t.IMPLIED: "(=> {})",
    t.IFF: "(= {})",
    t.EQUAL: "(= {})",
    t.DISTINCT: "(distinct {})",
}
_OPERATIONS = {
    "$less": "(< {})",
    "$lesseq": "(<= {})",
    "$greater": "(> {})",
    "$greatereq": "(>= {})",
    "$uminus": "(- {})",
    "$sum": "(+ {})",
    "$difference": "(- {})",
    "$product": "(* {})",
    "$quotient": "(/ {})",
    "$quotient_e": "(div {})",
    "$remainder_e": "(mod {})",
}
_CONVERSIONS = {  # the other conversions leave their argument as it is
    ("$is_int", INTEGER): "(is_int (to_real {}))",
    ("$is_int", REAL): "(is_int {})",
    ("$floor", REAL): "(to_real (to_int {}))",
    ("$ceiling", REAL): "(- (to_real (to_int (- {}))))",
    ("$to_int", REAL): "(to_int {})",
    ("$to_real", INTEGER): "(to_real {})",
}


def smt_problem(assertions: Assertions) -> str:
    names, formulas, signature = assertions
    return "".join(
        [
            "(set-option :produce-unsat-cores true)\n",
            f"(set-logic {'UFNIRA' if signature.arithmetic else 'UF'})\n",
            *[f"(declare-sort {_sort(s)} 0)\n" for s in (t.INDIVIDUAL, *signature.declared_sorts)],
            *map(_declaration, signature.symbols),
            *map("(assert (! {} :named {}))\n".format, map(_text, formulas), names, strict=True),
            "(check-sat)\n(get-unsat-core)\n",
        ]
    )


@lru_cache(2 * CACHED)
def _text(term: Term) -> str:
    """The texts of shallow subterms are cached. For a deep term that would be quadratic."""
    pieces: list[str] = []
    pending: list[Term | str] = [term]
    while pending:
        item = pending.pop()
        if isinstance(item, str):
            pieces.append(item)
            continue
        before, after = _brackets(item.head)
        parts = item.parts[::-1] if item.head is t.IMPLIED else item.parts
        if item.depth <= t.SHALLOW:
            pieces += [before, " ".join(map(_text, parts)), after]
        else:
            pending += [after, *[each for part in parts[::-1] for each in (part, " ")], before]
    return "".join(pieces)


@lru_cache(CACHED)
def _brackets(head: Symbol | t.Connective | Binder) -> list[str]:
    """The text before and after the parts of a term with this head."""
    if isinstance(head, Binder):
        quantifier = "forall" if head.quantifier is t.FORALL else "exists"
        variables = " ".join([f"({_text(each)} {_sort(each.type)})" for each in head.variables])
        hints = "" if head.weight is None else f" :weight {head.weight}"
        hints += "".join([f" :pattern ({_text(trigger)})" for trigger in head.triggers])
        opening = f"({quantifier} ({variables}) "
        return [f"{opening}(! ", f"{hints}))"] if hints else [opening, ")"]
    if not isinstance(head, Symbol):
        return _CONNECTIVES[head].split("{}")
    if head.kind is SymbolKind.ARITHMETIC:
        conversion = _CONVERSIONS.get((head.name, head.type.takes[0]), "{}")
        return _OPERATIONS.get(head.name, conversion).split("{}")
    return [f"({_name(head)} ", ")"] if head.type.takes else [_name(head), ""]


def _name(symbol: Symbol) -> str:
    if symbol.kind is SymbolKind.VARIABLE:
        return f"?{symbol.name}"
    if symbol.kind is SymbolKind.INTRODUCED:
        return symbol.name
    if symbol.kind is SymbolKind.NUMBER:
        value = Fraction(symbol.name)
        top = abs(value.numerator)
        size = str(top) if symbol.type is INTEGER else f"(/ {top}.0 {value.denominator}.0)"
        return f"(- {size})" if value < 0 else size
    is_object, is_predicate = symbol.kind is SymbolKind.OBJECT, symbol.type.gives is t.BOOLEAN
    role = "o" if is_object else "p" if is_predicate else "f"
    return f"{role}{len(symbol.type.takes)}.{identifier(symbol.name)}"


@lru_cache(CACHED)
def _declaration(symbol: Symbol) -> str:
    takes = " ".join(map(_sort, symbol.type.takes))
    return f"(declare-fun {_name(symbol)} ({takes}) {_sort(symbol.type.gives)})\n"


def _sort(sort: Type) -> str:
    return _SORTS.get(sort) or f"sort.{identifier(sort.name)}"
