"""The grammar of all typed dialects, by recursive descent. `grammar` is faster, for TF0 alone."""

import sys
from collections.abc import Callable, Sequence

from premsel.formats.tptp.trees import BINDERS, CONNECTIVES, LIST, Tree
from premsel.limits import MAX_EXTENDED_NESTING

END = ""
_NEGATED = {"<~>": "<=>", "~|": "|", "~&": "&", "!=": "="}
_BINARY = (*CONNECTIVES, "<~>", "~|", "~&", "@", ">", "*")
_REPEATING = ("&", "|", "@", ">", "*")
_SYNONYMS = {"$iType": "$i", "$oType": "$o"}
_NON_CLASSICAL = "non-classical logic (NXF, NHF)"
_UNSUPPORTED = {
    "{": _NON_CLASSICAL,
    "#": _NON_CLASSICAL,
    "[.]": _NON_CLASSICAL,
    "<.>": _NON_CLASSICAL,
    "(.)": _NON_CLASSICAL,
    "$box": _NON_CLASSICAL,
    "$dia": _NON_CLASSICAL,
    "==": "a definition or logic specification with ==",
    "<<": "a subtype",
    "-->": "a sequent",
    "?*": "an existential type",
    "+": "a union type",
    "[": "a tuple",
}
# The lexer gives these a character at a time. The longest come first.
COMPOUNDS = (
    "@@+",
    "@@-",
    "-->",
    "[.]",
    "<.>",
    "(.)",
    "!!",
    "??",
    "?*",
    "@+",
    "@-",
    "@=",
    ":=",
    "==",
    "<<",
)
_FRAMES = 12  # of Python's, that reading or translating one level of nesting may take


class GrammarError(Exception):
    """`at` is the token, and `{}` in the message stands for its text."""

    def __init__(self, at: int, message: str) -> None:
        super().__init__(message)
        self.at, self.message = at, message


def unsupported(token: str) -> str | None:
    return f"{_UNSUPPORTED[token]} is not supported" if token in _UNSUPPORTED else None


def parse_formula(tokens: Sequence[str]) -> Tree:
    return _Parser(tokens).whole(_Parser.formula)


def parse_typing(tokens: Sequence[str]) -> Tree:
    """A symbol, a colon and a type."""
    return _Parser(tokens).whole(_Parser.typing)


class _Parser:
    def __init__(self, tokens: Sequence[str]) -> None:
        self._tokens, self._at, self._depth = [*tokens, END, END, END], 0, 0
        sys.setrecursionlimit(max(sys.getrecursionlimit(), _FRAMES * MAX_EXTENDED_NESTING))

    def whole(self, read: Callable[[_Parser], Tree]) -> Tree:
        tree = read(self)
        self._expect(END, "expected ). to end the formula, found {}")
        return tree

    def typing(self) -> Tree:
        if self._takes("("):
            return self._closed(self._nested(self.typing))
        symbol = self._tokens[self._at]
        if not (symbol[:1].islower() or symbol[:1] in ("'", '"')):
            raise self._error("expected a symbol and its type, as in f: (a * b) > c, found {}")
        self._at += 1
        self._expect(":", "expected a colon and a type, as in f: (a * b) > c, found {}")
        return Tree(":", (Tree(symbol), self.formula()))

    def formula(self) -> Tree:
        parts, operator = [self._unit()], self._tokens[self._at]
        while (following := self._tokens[self._at]) in _BINARY:
            if len(parts) > 1 and (following != operator or operator not in _REPEATING):
                raise self._error("the connective {} needs brackets to say what it joins")
            self._at += 1
            parts.append(self._unit())
        if len(parts) == 1:
            return parts[0]
        if operator == "@" and parts[0].head == "@":
            parts[:1] = parts[0].parts
        elif operator == ">" and parts[-1].head == ">":
            parts[-1:] = parts[-1].parts
        elif operator == "*" and parts[0].head == "*":
            parts[:1] = parts[0].parts
        return _joined(operator, parts)

    def _unit(self) -> Tree:
        token = self._tokens[self._at]
        if token == "~":
            self._at += 1
            return Tree("~", (self._nested(self._unit),))
        if token in BINDERS:
            self._at += 1
            self._expect("[", "expected variables, as in ![X, Y]:, found {}")
            variables = self._listed(self._variable, "]")
            self._expect(":", "expected variables, as in ![X, Y]:, found {}")
            return Tree(token, (*variables, self._nested(self._unit)))
        left = self._nested(self._primary)
        if (operator := self._tokens[self._at]) not in ("=", "!="):
            return left
        self._at += 1
        is_prefixed = self._tokens[self._at] in ("~", *BINDERS)
        return _joined(operator, [left, self._nested(self._unit if is_prefixed else self._primary)])

    def _primary(self) -> Tree:
        token, second, third = self._tokens[self._at : self._at + 3]
        if token == "(" and third == ")" and second in (*CONNECTIVES, *_NEGATED, "~", "="):
            self._at += 3
            return Tree(f"({second})")
        if self._takes("("):
            return self._closed(self.formula())
        is_word = token[:1].isalnum() or token[:1] in ("$", "'", '"') or token[1:2].isdigit()
        if not (is_word or token in ("!!", "??", "@@+", "@@-", "@=")) or token in _UNSUPPORTED:
            raise self._error("expected a formula or term, found {}")
        self._at += 1
        if not self._takes("("):
            return Tree(_SYNONYMS.get(token, token))
        if token != "$let":
            return Tree(token, self._listed(self.formula, ")"))
        typings, definitions = self._one_or_more(self.typing), self._one_or_more(self._definition)
        return Tree(token, (typings, definitions, self._closed(self.formula())))

    def _variable(self) -> Tree:
        if not (name := self._tokens[self._at])[:1].isupper():
            raise self._error("expected variables, as in ![X, Y]:, found {}")
        self._at += 1
        type_ = self.formula() if self._takes(":") else Tree("$i")
        return Tree(":", (Tree(name), type_))

    def _definition(self) -> Tree:
        defined = self.formula()
        self._expect(":=", "expected := and a value, found {}")
        return Tree(":=", (defined, self.formula()))

    def _one_or_more(self, read: Callable[[], Tree]) -> Tree:
        found = self._listed(read, "]") if self._takes("[") else (read(),)
        self._expect(",", "expected $let(types, definitions, body), found {}")
        return Tree(LIST, found) if len(found) > 1 else found[0]

    def _listed(self, read: Callable[[], Tree], closing: str) -> tuple[Tree, ...]:
        found = [read()]
        while self._takes(","):
            found.append(read())
        self._expect(closing, "expected a closing bracket, found {}")
        return tuple(found)

    def _closed(self, tree: Tree) -> Tree:
        self._expect(")", "expected a closing bracket, found {}")
        return tree

    def _nested(self, read: Callable[[], Tree]) -> Tree:
        self._depth += 1
        if self._depth > MAX_EXTENDED_NESTING:
            raise GrammarError(self._at, f"nested deeper than the limit of {MAX_EXTENDED_NESTING}")
        tree = read()
        self._depth -= 1
        return tree

    def _takes(self, token: str) -> bool:
        is_next = self._tokens[self._at] == token
        self._at += is_next
        return is_next

    def _expect(self, token: str, message: str) -> None:
        if not self._takes(token):
            raise self._error(message)

    def _error(self, message: str) -> GrammarError:
        return GrammarError(self._at, unsupported(self._tokens[self._at]) or message)


def _joined(operator: str, parts: Sequence[Tree]) -> Tree:
    tree = Tree(_NEGATED.get(operator, operator), tuple(parts))
    return Tree("~", (tree,)) if operator in _NEGATED else tree
