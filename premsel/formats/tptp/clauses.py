"""Rewriting an SMT-LIB assertion into clauses, each quantified over just its own variables.

SMT solvers instantiate a quantifier as a whole, from a trigger that holds all its variables. The
nested implications and equivalences of a library make poor triggers; their clauses make good ones.
The result is still one assertion, so an unsat core names the same premises.

| encoding | premises | negated goal |
|---|---|---|
| `plain` | as they are | as it is |
| `goal` | as they are | Skolemised |
| `split` | clauses, with existentials left inside | Skolemised |
| `cnf` | Skolemised clauses | Skolemised clauses |

A formula too deep or large for this to pay stays as it is, which also bounds the recursion here.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from hashlib import blake2b
from itertools import chain, product

from premsel.formats.tptp.expressions import VARIABLE, Tree, read, written

_MOST_LENGTH, _MOST_EQUIVALENCES = 20_000, 6
_MOST_CLAUSES = {"split": 1, "cnf": 16}  # that multiplying out one disjunction may make
_MOST_ELIMINATIONS, _LONGEST_REPLACEMENT = 4, 300
_MOST_GROWTH = 64  # in length, of an assertion by splitting and of a clause by an elimination

# In normal form a literal is its text, and the other trees are ("and", ...), ("or", ...),
# ("forall", variables, body), ("exists", variables, body) and ("unequal", text, text).


@lru_cache(maxsize=1 << 15)
def encode(assertion: str, encoding: str, is_goal: bool) -> tuple[str, tuple[str, ...]]:
    """An assertion that is satisfiable just when this one is, and its Skolems' declarations."""
    if encoding == "plain" or (encoding == "goal" and not is_goal):
        return assertion, ()
    if len(assertion) > _MOST_LENGTH or assertion.count("(xor ") > _MOST_EQUIVALENCES:
        return assertion, ()
    if (tree := read(assertion)) is None:
        return assertion, ()
    rewriting = _Rewriting(blake2b(assertion.encode(), digest_size=8).hexdigest())
    normal = rewriting.normal_form(tree, True, {})
    if is_goal or encoding == "cnf":
        # Each use of a variable may become a Skolem term of all the others.
        if assertion.count("?") * len(rewriting.sorts) > _MOST_GROWTH * len(assertion) / 8:
            return assertion, ()
        normal = rewriting.skolemised(normal, {})
    if encoding == "cnf" or not is_goal:
        clauses = _clauses(normal, _MOST_CLAUSES[encoding])
        if sum(len(str(clause)) for clause in clauses) > _MOST_GROWTH * len(assertion):
            return assertion, ()
        normal = _joined("and", [_closed(_without_definitions(clause)) for clause in clauses])
    return rewriting.text(normal), tuple(rewriting.declarations)


class _Rewriting:
    def __init__(self, mark: str) -> None:
        self._mark = mark  # keeps the Skolems of different assertions apart
        self.sorts: dict[str, str] = {}
        self.declarations: list[str] = []

    def normal_form(self, tree: Tree, sign: bool, names: Mapping[str, str]) -> Tree:
        """Negations on atoms only, and every bound variable with a name of its own."""
        items: list[Tree] = [tree] if isinstance(tree, str) else tree
        head, *parts = items
        if head == "not":
            return self.normal_form(parts[0], not sign, names)
        if head == "=>":
            return self.normal_form(["or", ["not", parts[0]], parts[1]], sign, names)
        if head == "xor":
            left, right = parts[0], ["not", parts[1]] if sign else parts[1]
            return self.normal_form(["and", ["=>", left, right], ["=>", right, left]], True, names)
        if head in ("and", "or"):
            connective = "and" if (head == "and") == sign else "or"
            return _joined(connective, [self.normal_form(part, sign, names) for part in parts])
        if head in ("forall", "exists"):
            fresh = {name: f"?{len(self.sorts) + at}" for at, (name, _) in enumerate(parts[0])}
            self.sorts.update((fresh[name], sort) for name, sort in parts[0])
            body = self.normal_form(parts[1], sign, {**names, **fresh})
            return "forall" if (head == "forall") == sign else "exists", tuple(fresh.values()), body
        if head == "=" and not sign:
            return "unequal", *(_substituted(written(part), names) for part in parts)
        atom = _substituted(written(tree), names)
        return atom if sign else f"(not {atom})"

    def skolemised(self, tree: Tree, terms: Mapping[str, str]) -> Tree:
        if isinstance(tree, str) or tree[0] == "unequal":
            return _substituted(tree, terms)
        if tree[0] == "forall":
            return "forall", tree[1], self.skolemised(tree[2], terms)
        if tree[0] != "exists":
            return _joined(tree[0], [self.skolemised(part, terms) for part in tree[1:]])
        arguments = _free(_substituted(tree, terms))
        taken, chosen = " ".join(self.sorts[name] for name in arguments), dict(terms)
        for variable in tree[1]:
            name = f"sk{variable[1:]}.{self._mark}"
            self.declarations.append(f"(declare-fun {name} ({taken}) {self.sorts[variable]})\n")
            chosen[variable] = f"({name} {' '.join(arguments)})" if arguments else name
        return self.skolemised(tree[2], chosen)

    def text(self, tree: Tree) -> str:
        if isinstance(tree, str):
            return tree
        if tree[0] == "unequal":
            return f"(not (= {tree[1]} {tree[2]}))"
        if tree[0] in ("forall", "exists"):
            binders = " ".join(f"({name} {self.sorts[name]})" for name in tree[1])
            return f"({tree[0]} ({binders}) {self.text(tree[2])})"
        return f"({tree[0]} {' '.join(map(self.text, tree[1:]))})"


def _clauses(tree: Tree, most: int) -> list[list[Tree]]:
    """Universals are implied. The first disjunct that splits always does; others, within `most`."""
    if isinstance(tree, str) or tree[0] in ("exists", "unequal"):
        return [[tree]]
    if tree[0] == "forall":
        return _clauses(tree[2], most)
    if tree[0] == "and":
        return [clause for part in tree[1:] for clause in _clauses(part, most)]
    factors, count = [], 1
    for part in tree[1:]:
        split = _clauses(part, most)
        factors.append(
            [[part]] if min(count, len(split)) > 1 and count * len(split) > most else split
        )
        count *= len(factors[-1])
    return [list(chain(*choice)) for choice in product(*factors)]


def _without_definitions(clause: list[Tree]) -> list[Tree]:
    """`X != t | rest` is `rest` with t for X, if X is not in t."""
    most = _MOST_GROWTH * len(str(clause))
    for _ in range(_MOST_ELIMINATIONS):
        if len(clause) == 1 or (found := next(_definitions(clause), None)) is None:
            break
        at, terms = found
        [(variable, term)] = terms.items()
        if str(clause).count(variable) * len(term) > most:
            break
        clause = [_substituted(literal, terms) for literal in clause[:at] + clause[at + 1 :]]
    return clause


def _definitions(clause: list[Tree]) -> Iterator[tuple[int, dict[str, str]]]:
    for at, literal in enumerate(clause):
        if literal[0] == "unequal":
            for variable, term in (literal[1:], literal[:0:-1]):
                is_short = len(term) <= _LONGEST_REPLACEMENT
                if variable[0] == "?" and is_short and variable not in _free(term):
                    yield at, {variable: term}


def _closed(clause: list[Tree]) -> Tree:
    body = _joined("or", clause)
    return ("forall", variables, body) if (variables := _free(body)) else body


def _free(tree: Tree) -> tuple[str, ...]:
    """In the order in which they were bound."""
    if isinstance(tree, str):
        found = set(VARIABLE.findall(tree))
    elif tree[0] in ("forall", "exists"):
        found = set(_free(tree[2])) - set(tree[1])
    else:
        found = set(chain(*map(_free, tree[1:])))
    return tuple(sorted(found, key=lambda name: int(name[1:])))


def _substituted(tree: Tree, terms: Mapping[str, str]) -> Tree:
    if isinstance(tree, str):
        return VARIABLE.sub(lambda name: terms.get(name[0], name[0]), tree)
    if tree[0] in ("forall", "exists"):
        return tree[0], tree[1], _substituted(tree[2], terms)
    return tree[0], *(_substituted(part, terms) for part in tree[1:])


def _joined(connective: str, parts: list[Tree]) -> Tree:
    flat = list(chain(*(part[1:] if part[0] == connective else [part] for part in parts)))
    return flat[0] if len(flat) == 1 else (connective, *flat)
