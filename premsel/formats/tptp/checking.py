"""Type checking: syntax trees to types and terms."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction

from premsel.formats.tptp.trees import LIST, Tree
from premsel.kb.errors import PremselError
from premsel.logic import arithmetic
from premsel.logic import terms as t
from premsel.logic.lambdas import abstracted, applied, new_variables, symbol_at, type_prefix, unused
from premsel.logic.lowering import CHOICE, CONDITIONAL, DESCRIPTION
from premsel.logic.terms import Symbol, SymbolKind, Term, Type

SCHEME = "!>"  # the name of a polymorphic type; its arguments are its variables, and then the type
CONNECTIVES = {"~": t.NOT, "&": t.AND, "|": t.OR, "=>": t.IMPLIES, "<=": t.IMPLIED, "<=>": t.IFF}
_NEGATED = {"(<~>)": "(<=>)", "(~|)": "(|)", "(~&)": "(&)", "(!=)": "(=)"}
_CHOOSING = {"@+": CHOICE, "@-": DESCRIPTION}
_BUILT_IN = (t.INDIVIDUAL, t.BOOLEAN, t.SORT, *arithmetic.NUMERIC)
_ANY = t.sort("A")
_CONDITIONAL_TYPE = Type(SCHEME, (_ANY, t.function_type([t.BOOLEAN, _ANY, _ANY], _ANY)))
_CHOICE_TYPE = Type(SCHEME, (_ANY, t.function_type([t.arrows([_ANY], t.BOOLEAN)], _ANY)))

Scope = Mapping[str, Term]  # variables, and the symbols of a `$let`


def declared_type(tree: Tree) -> Type:
    """A symbol takes all the arguments that its type shows, so `a > b > c` is `(a * b) > c`."""
    variables: list[Type] = []
    while tree.head == SCHEME:
        for name, kind in (each.parts for each in tree.parts[:-1]):
            if kind.head != t.SORT.name:
                raise PremselError("a dependent type is not supported")
            variables.append(t.sort(name.head))
        tree = tree.parts[-1]
    type_, takes = _type(tree), list[Type]()
    while type_.name == t.ARROW:
        takes, type_ = [*takes, type_.arguments[0]], type_.arguments[1]
    type_ = t.function_type(takes, type_)
    return Type(SCHEME, (*variables, type_)) if variables else type_


def check_declared(type_: Type, types: Mapping[str, Type]) -> None:
    """Refuses a declared type that mentions unknown ones."""
    *variables, own = type_.arguments if type_.name == SCHEME else [type_]
    if own.gives is not t.SORT or variables or any(each is not t.SORT for each in own.takes):
        for each in (*own.takes, own.gives):
            _check(each, types, [variable.name for variable in variables])


def _type(tree: Tree) -> Type:
    head, parts = tree
    if head == ">":
        takes = [
            each for part in parts[:-1] for each in (part.parts if part.head == "*" else [part])
        ]
        return t.arrows(map(_type, takes), _type(parts[-1]))
    if head == "@" and not parts[0].parts:
        head, parts = parts[0].head, parts[1:]
    if not (head[0].isalpha() or head[0] in "$'"):
        what = "a polymorphic type inside another is not supported" if head == SCHEME else None
        raise PremselError(what or f"expected a type, found `{head}`")
    return Type(head, tuple([_type(part) for part in parts]))


def _check(type_: Type, types: Mapping[str, Type], variables: Sequence[str]) -> None:
    name, count = type_.name, len(type_.arguments)
    is_known = name == t.ARROW or (not count and (type_ in _BUILT_IN or name in variables))
    if type_ is t.SORT:
        raise PremselError("$tType can be the type only of type variables and type constructors")
    if not is_known and types.get(name) is not t.function_type([t.SORT] * count, t.SORT):
        is_sort = name in types and types[name].gives is t.SORT
        cause = f"takes {len(types[name].takes)} arguments" if is_sort else "is not declared"
        raise PremselError(f"the sort {name} {cause}")
    for each in type_.arguments:
        _check(each, types, variables)


def term_of(tree: Tree, types: Mapping[str, Type], has_numbers: bool) -> Term:
    """A closed formula. Without `has_numbers`, numerals are objects."""
    formula = _Checker(types, has_numbers).formula(tree, {})
    if any(each.type is t.SORT for each in t.subterms(type_prefix(formula)[1])):
        raise PremselError("a type quantifier inside a formula is not supported")
    return formula


class _Checker:
    def __init__(self, types: Mapping[str, Type], has_numbers: bool) -> None:
        self._types, self._has_numbers = types, has_numbers

    def formula(self, tree: Tree, scope: Scope) -> Term:
        if (term := self.term(tree, scope, t.BOOLEAN)).type is not t.BOOLEAN:
            raise PremselError(f"expected a formula, but found a term of type {term.type}")
        return term

    def term(self, tree: Tree, scope: Scope, expected: Type | None = None) -> Term:
        """The expected type settles that of an undeclared or overloaded symbol."""
        head, parts = tree
        if head in CONNECTIVES:
            return Term(CONNECTIVES[head], tuple([self.formula(part, scope) for part in parts]))
        if head == "=":
            left = self.term(parts[0], scope)
            return Term(t.EQUAL, (left, self.term(parts[1], scope, left.type)))
        if head in ("!", "?", "^", *_CHOOSING):
            return self._bound(tree, scope)
        if head == "$let" and parts:
            return self.term(parts[2], {**scope, **self._definitions(parts, scope)}, expected)
        if head in (">", "*", SCHEME):
            raise PremselError("a type stands where a term or formula must")
        if head != "@":
            return self._application(head, parts, scope, expected)
        if not parts[0].parts:
            return self._application(parts[0].head, parts[1:], scope, expected)
        return self._applied(self.term(parts[0], scope), parts[1:], scope)

    def _type(self, tree: Tree, scope: Scope) -> Type:
        _check(type_ := _type(tree), self._types, [n for n, v in scope.items() if v.type is t.SORT])
        return type_

    def _bound(self, tree: Tree, scope: Scope) -> Term:
        inner, variables = dict(scope), list[Term]()
        for name, type_ in (each.parts for each in tree.parts[:-1]):
            is_sort = type_ == Tree(t.SORT.name)
            variables.append(
                _bind(name.head, t.SORT if is_sort else self._type(type_, inner), inner)
            )
        if tree.head == "^":
            return abstracted(variables, self.term(tree.parts[-1], inner))
        body = self.formula(tree.parts[-1], inner)
        if tree.head not in _CHOOSING:
            return t.quantified(t.FORALL if tree.head == "!" else t.EXISTS, variables, body)
        if len(variables) > 1:
            raise PremselError(f"{tree.head} binds one variable")
        return _chosen(_CHOOSING[tree.head], abstracted(variables, body))

    def _definitions(self, parts: Sequence[Tree], scope: Scope) -> dict[str, Term]:
        """Each symbol of a `$let` as a function. None of them sees the others."""
        typings, definitions = (each.parts if each.head == LIST else (each,) for each in parts[:2])
        types = {each.parts[0].head: self._type(each.parts[1], scope) for each in typings}
        found = {}
        for defined, value in (each.parts for each in definitions):
            name, *parameters = (
                defined.parts if defined.head == "@" else (Tree(defined.head), *defined.parts)
            )
            if (type_ := types.get(name.head)) is None or name.head in found:
                raise PremselError(f"$let needs one type and one definition for {name.head}")
            inner, variables = dict(scope), []
            for each in parameters:
                if each.parts or not each.head[0].isupper() or type_.name != t.ARROW:
                    raise PremselError(f"{name.head} needs a variable for each of its arguments")
                variables.append(_bind(each.head, type_.arguments[0], inner))
                type_ = type_.arguments[1]
            if (body := self.term(value, inner, type_)).type is not type_:
                raise PremselError(f"{name.head} gives {type_}, but is defined as {body.type}")
            found[name.head] = abstracted(variables, body)
        if missing := types.keys() - found.keys():
            raise PremselError(f"$let needs one type and one definition for {min(missing)}")
        return found

    def _applied(self, function: Term, arguments: Sequence[Tree], scope: Scope) -> Term:
        for argument in arguments:
            expected = function.type.arguments[0] if function.type.name == t.ARROW else None
            function = applied(function, [self.term(argument, scope, expected)])
        return function

    def _application(
        self, word: str, arguments: Sequence[Tree], scope: Scope, expected: Type | None
    ) -> Term:
        if word in scope and scope[word].type is not t.SORT:
            return self._applied(scope[word], arguments, scope)
        if word[0].isupper():
            cause = (
                "is a type, and stands where a term must"
                if word in scope
                else "is not bound by a quantifier"
            )
            raise PremselError(f"the variable {word} {cause}")
        if word in ("!!", "??", "@=", CHOICE, DESCRIPTION) and arguments:
            function = _logical_constant(word, self._type(arguments[0], scope))
            return self._applied(function, arguments[1:], scope)
        if word[0] in "$(" or word in ("!!", "??", "@=", CHOICE, DESCRIPTION):
            return self._defined(word, arguments, scope, expected)
        symbol, arguments = self._symbol(word, arguments, scope, expected)
        takes = symbol.type.takes
        given = [self.term(each, scope, own) for each, own in zip(arguments, takes, strict=False)]
        function = _saturated(takes, given, lambda parts: Term(symbol, parts))
        if len(arguments) > len(takes) and function.type.name != t.ARROW:
            raise PremselError(
                f"{word} takes {t.listed(takes)}, but is given {len(arguments)} arguments"
            )
        return self._applied(function, arguments[len(takes) :], scope)

    def _symbol(
        self, word: str, arguments: Sequence[Tree], scope: Scope, expected: Type | None
    ) -> tuple[Symbol, Sequence[Tree]]:
        """With the arguments that are no types."""
        type_ = self._types.get(word)
        if word[0] == '"':
            return Symbol(word, type_ or t.INDIVIDUAL, SymbolKind.OBJECT), arguments
        if not (word[0].islower() or word[0] == "'"):
            untyped = Symbol(str(Fraction(word)), t.INDIVIDUAL, SymbolKind.OBJECT)
            return arithmetic.number(word) if self._has_numbers else untyped, arguments
        gives = t.BOOLEAN if expected is t.BOOLEAN else t.INDIVIDUAL
        type_ = type_ or t.function_type([t.INDIVIDUAL] * len(arguments), gives)
        if type_.gives is t.SORT:
            raise PremselError(f"the sort {word} stands where a term or formula must")
        if type_.name != SCHEME:
            return Symbol(word, type_, SymbolKind.ORDINARY), arguments
        if len(arguments) < (count := len(type_.arguments) - 1):
            raise PremselError(f"{word} needs {count} types as its first arguments")
        given = [self._type(each, scope) for each in arguments[:count]]
        return symbol_at(word, type_, given), arguments[count:]

    def _defined(
        self, word: str, arguments: Sequence[Tree], scope: Scope, expected: Type | None
    ) -> Term:
        """TPTP's own words, whose types follow from their arguments or from what is expected."""
        if word in ("$true", "$false") and not arguments:
            return Term(t.TRUE if word == "$true" else t.FALSE, ())
        if word == CONDITIONAL and len(arguments) >= 3:
            then = self.term(arguments[1], scope, expected if len(arguments) == 3 else None)
            parts = (
                self.formula(arguments[0], scope),
                then,
                self.term(arguments[2], scope, then.type),
            )
            symbol = symbol_at(word, _CONDITIONAL_TYPE, [then.type])
            return self._applied(Term(symbol, parts), arguments[3:], scope)
        head = CONNECTIVES.get(_NEGATED.get(word, word)[1:-1]) if word[0] == "(" else None
        given = [self.term(each, scope, t.BOOLEAN if head else None) for each in arguments]
        if word == "$distinct" and given:
            return Term(t.DISTINCT, tuple(given)) if len(given) > 1 else Term(t.TRUE, ())
        hinted = expected.arguments[:1] if expected and expected.name == t.ARROW else ()
        if not (known := [t.BOOLEAN] if head else [*(each.type for each in given), *hinted]):
            raise PremselError(f"{word} needs arguments here, or is not a symbol of TPTP")
        if word[0] == "(":
            connective = head or t.EQUAL
            takes = known[:1] * (1 if head is t.NOT else 2)

            def make(parts: tuple[Term, ...]) -> Term:
                return (
                    t.negated(Term(connective, parts))
                    if word in _NEGATED
                    else Term(connective, parts)
                )

        else:
            takes = known[:1] * arithmetic.arity_of(word)

            def make(parts: tuple[Term, ...]) -> Term:
                return Term(arithmetic.operation(word, [part.type for part in parts]), parts)

        if len(given) > len(takes):
            raise PremselError(f"{word} takes {len(takes)} arguments, not {len(given)}")
        return _saturated(takes, given, make)


def _bind(name: str, type_: Type, scope: dict[str, Term]) -> Term:
    """A variable joins the scope. It gets another name if one in the scope has its own."""
    if name in scope and t.SORT in (type_, scope[name].type):
        raise PremselError(f"the type variable {name} is bound twice")
    taken = [free.name for each in scope.values() for free in each.free_variables]
    scope[name] = t.variable(unused(name, taken), type_)
    return scope[name]


def _saturated(
    takes: Sequence[Type], given: Sequence[Term], make: Callable[[tuple[Term, ...]], Term]
) -> Term:
    """As a function of the arguments that are not given."""
    missing = new_variables(takes[len(given) :], given) if len(given) < len(takes) else []
    return abstracted(missing, make((*given, *missing)))


def _chosen(name: str, property_: Term) -> Term:
    return Term(symbol_at(name, _CHOICE_TYPE, property_.type.arguments[:1]), (property_,))


def _logical_constant(word: str, type_: Type) -> Term:
    """TH1's quantifiers, choice and equality at a type."""
    property_, one, other = new_variables([t.arrows([type_], t.BOOLEAN), type_, type_], [])
    if word == "@=":
        return abstracted([one, other], Term(t.EQUAL, (one, other)))
    if word in (CHOICE, DESCRIPTION):
        return abstracted([property_], _chosen(word, property_))
    quantifier = t.FORALL if word == "!!" else t.EXISTS
    return abstracted([property_], t.quantified(quantifier, [one], applied(property_, [one])))
