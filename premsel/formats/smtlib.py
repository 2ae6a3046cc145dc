"""Writing problems in SMT-LIB. Every name is escaped and prefixed, so none can be a keyword."""

from fractions import Fraction
from functools import lru_cache

from premsel.formats.tptp.names import identifier
from premsel.logic import terms as t
from premsel.logic.arithmetic import INTEGER, RATIONAL, REAL, arity_of
from premsel.logic.encodings import Assertions
from premsel.logic.lowering import CONDITIONAL, digest
from premsel.logic.signatures import CACHED
from premsel.logic.terms import Binder, Symbol, SymbolKind, Term, Type

_SORTS = {t.INDIVIDUAL: "U", t.BOOLEAN: "Bool", INTEGER: "Int", RATIONAL: "Real", REAL: "Real"}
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
    t.APPLY: "({})",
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
    "$quotient_e": "(div {})",
    "$remainder_e": "(mod {})",
    "$is_rat": "(let ((x {})) true)",
}
# By name and by whether the arguments are integers. Any other leaves its argument as it is.
_BY_SORT = {
    ("$is_int", True): "(is_int (to_real {}))",
    ("$is_int", False): "(is_int {})",
    ("$floor", False): "(to_real (to_int {}))",
    ("$ceiling", False): "(- (to_real (to_int (- {}))))",
    ("$to_int", False): "(to_int {})",
    ("$to_real", True): "(to_real {})",
    ("$to_rat", True): "(to_real {})",
    ("$quotient", False): "(/ {})",
    ("$abs", True): "(abs {})",
}
_TRUNCATED = "(ite (< x 0) (- (div (- x) y)) (div x y))"
_FLOORED = "(ite (< y 0) (div (- x) (- y)) (div x y))"
_HALF_UP = "(to_int (+ x 0.5))"
# Those that SMT-LIB lacks: the sort of the result, and its value for the arguments x and y.
_DEFINED = {
    ("$abs", False): ("Real", "(ite (< x 0.0) (- x) x)"),
    ("$truncate", False): ("Real", "(to_real (ite (< x 0.0) (- (to_int (- x))) (to_int x)))"),
    ("$round", False): (
        "Real",
        f"(to_real (- {_HALF_UP} (ite (is_int (+ x 0.5)) (mod {_HALF_UP} 2) 0)))",
    ),
    ("$quotient", True): ("Real", "(/ (to_real x) (to_real y))"),
    ("$quotient_t", True): ("Int", _TRUNCATED),
    ("$quotient_f", True): ("Int", _FLOORED),
    ("$remainder_t", True): ("Int", f"(- x (* y {_TRUNCATED}))"),
    ("$remainder_f", True): ("Int", f"(- x (* y {_FLOORED}))"),
}


def smt_problem(assertions: Assertions) -> str:
    names, formulas, signature = assertions
    logic, texts = "UFNIRA" if signature.arithmetic else "UF", list(map(_text, formulas))
    defined = [
        each
        for each in _DEFINED
        if signature.arithmetic and any(f"({each[0]} " in text for text in texts)
    ]
    return "".join(
        [
            "(set-option :produce-unsat-cores true)\n",
            f"(set-logic {'HO_' * any(each.is_extended for each in formulas)}{logic})\n",
            *map(_definition, defined),
            *[f"(declare-sort {_sort(s)} 0)\n" for s in (t.INDIVIDUAL, *signature.declared_sorts)],
            *[_declaration(each) for each in signature.symbols if each.name != CONDITIONAL],
            *map("(assert (! {} :named {}))\n".format, texts, names, strict=True),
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
        quantifier = head.quantifier.name.lower()
        variables = " ".join([f"({_text(each)} {_sort(each.type)})" for each in head.variables])
        hints = "" if head.weight is None else f" :weight {head.weight}"
        hints += "".join([f" :pattern ({_text(trigger)})" for trigger in head.triggers])
        opening = f"({quantifier} ({variables}) "
        return [f"{opening}(! ", f"{hints}))"] if hints else [opening, ")"]
    if not isinstance(head, Symbol):
        return _CONNECTIVES[head].split("{}")
    if head.kind is SymbolKind.ARITHMETIC:
        key = head.name, head.type.takes[0] is INTEGER
        form = f"({head.name} {{}})" if key in _DEFINED else _BY_SORT.get(key, "{}")
        return _OPERATIONS.get(head.name, form).split("{}")
    if head.name == CONDITIONAL:
        return ["(ite ", ")"]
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
    return f"{role}{len(symbol.type.takes)}.{identifier(symbol.name)}" + "".join(
        f".{digest(each)}" for each in symbol.type_arguments
    )


def _definition(key: tuple[str, bool]) -> str:
    (name, is_integer), (result, value) = key, _DEFINED[key]
    parameters = (f"({each} {'Int' if is_integer else 'Real'})" for each in "xy"[: arity_of(name)])
    return f"(define-fun {name} ({' '.join(parameters)}) {result} {value})\n"


@lru_cache(CACHED)
def _declaration(symbol: Symbol) -> str:
    takes = " ".join(map(_sort, symbol.type.takes))
    return f"(declare-fun {_name(symbol)} ({takes}) {_sort(symbol.type.gives)})\n"


def _sort(sort: Type) -> str:
    if sort.name == t.ARROW:
        return f"(-> {' '.join(map(_sort, sort.arguments))})"
    return _SORTS.get(sort) or f"sort.{identifier(sort.name)}"
