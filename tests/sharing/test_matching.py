"""Random libraries are renamed, reordered and subtly changed; finite models judge what matched.

A formula here is a tuple, and its truth in a random structure is computed directly, so nothing of
the code under test takes part in the judgement.
"""

from itertools import product
from random import Random

import pytest

from premsel.kb.bundle_rows import ROWS, FormulaRow, LibraryRows, ProofRow
from premsel.sharing import matching
from premsel.sharing.versions import OldVersion, Version

PREDICATES = {"p": 1, "q": 1, "r": 2, "s": 2, "u": 0}
FUNCTIONS = {"a": 0, "b": 0, "f": 1, "g": 1, "h": 2}
FIXED = {"1": 0, "2": 1, '"x"': 2}
DOMAIN = range(3)


def term(random, bound, depth):
    if bound and random.random() < 0.6:
        return ("var", random.choice(bound))
    name = random.choice([n for n in (*FUNCTIONS, *FIXED) if depth or not FUNCTIONS.get(n)])
    return ("app", name, *(term(random, bound, depth - 1) for _ in range(FUNCTIONS.get(name, 0))))


def formula(random, bound=(), depth=3):
    kind = random.choice(
        ["!", "!", "?", "&", "|", "=>", "<=>", "~"] if depth else ["app", "app", "="]
    )
    if kind == "app":
        name = random.choice(list(PREDICATES))
        return (kind, name, *(term(random, bound, 1) for _ in range(PREDICATES[name])))
    if kind == "=":
        return (kind, term(random, bound, 1), term(random, bound, 1))
    if kind in "!?":
        variable = random.choice("XYZ")  # so that some hide others
        return (kind, variable, formula(random, (*bound, variable), depth - 1))
    return (kind, *(formula(random, bound, depth - 1) for _ in range(1 if kind == "~" else 2)))


def text(tree):
    kind, *parts = tree
    if kind in ("var", "app"):
        return parts[0] + (f"({', '.join(map(text, parts[1:]))})" if parts[1:] else "")
    if kind in ("!", "?"):
        return f"({kind}[{parts[0]}]: {text(parts[1])})"
    return f"~({text(parts[0])})" if kind == "~" else f"({text(parts[0])} {kind} {text(parts[1])})"


def value(tree, model, values):
    kind, *parts = tree
    if kind == "var":
        return values[parts[0]]
    if kind == "app":
        arguments = tuple(value(part, model, values) for part in parts[1:])
        return FIXED[parts[0]] if parts[0] in FIXED else model[parts[0]][arguments]
    if kind in ("!", "?"):
        cases = (value(parts[1], model, values | {parts[0]: x}) for x in DOMAIN)
        return all(cases) if kind == "!" else any(cases)
    left, right = value(parts[0], model, values), value(parts[-1], model, values)
    truths = {"~": not left, "&": left and right, "|": left or right}
    return (truths | {"=>": left <= right, "<=": left >= right}).get(kind, left == right)


def structure(random):
    def table(arity, choices):
        return {key: random.choice(choices) for key in product(DOMAIN, repeat=arity)}

    truths = {name: table(arity, (False, True)) for name, arity in PREDICATES.items()}
    return truths | {name: table(arity, DOMAIN) for name, arity in FUNCTIONS.items()}


def disguised(random, tree, names):
    """The same meaning, with other names and in another order."""
    kind, *parts = tree
    parts = [names.get(p, p) if isinstance(p, str) else disguised(random, p, names) for p in parts]
    if random.random() < 0.5:
        if kind in ("&", "|", "<=>", "="):
            parts.reverse()
        elif kind == "=>":
            return random.choice([("<=", *parts[::-1]), ("|", ("~", parts[0]), parts[1])])
        elif kind in ("!", "?") and parts[1][0] == kind and parts[0] != parts[1][1]:
            return (kind, parts[1][1], (kind, parts[0], parts[1][2]))
        elif kind == "?":
            return ("~", ("!", parts[0], ("~", parts[1])))
    return (kind, *parts)


def damaged(random, tree, bound=()):
    """One small change somewhere."""
    kind, *parts = tree
    below = [at for at, part in enumerate(parts) if not isinstance(part, str)]
    if below and random.random() < 0.7:
        at = random.choice(below)
        parts[at] = damaged(random, parts[at], (*bound, parts[0]) if kind in ("!", "?") else bound)
        return (kind, *parts)
    if kind == "var":
        return (kind, random.choice(bound))
    if kind == "app":
        arities = PREDICATES if parts[0] in PREDICATES else FUNCTIONS | dict.fromkeys(FIXED, 0)
        others = [name for name, arity in arities.items() if arity == len(parts) - 1]
        return (kind, random.choice(others), *parts[:0:-1])
    others = {"!": "?", "?": "!", "&": "|", "|": "=>", "=>": "<=", "<=>": "=>"}
    return (others[kind], *parts) if kind in others else ("~", tree)


def shuffled_names(random):
    """Symbols of one arity trade names, as they do when a library renumbers them."""
    names = dict(zip("XYZ", random.sample("ABX", 3), strict=True))
    for arities, arity in product((PREDICATES, FUNCTIONS), range(3)):
        words = [word for word in arities if arities[word] == arity]
        names.update(zip(words, random.sample(words, len(words)), strict=True))
    return names


def version(statements, prefix):
    rows = [
        FormulaRow(at, f"{prefix}{at}", "", statement, False, True, True, None)
        for at, statement in enumerate(statements)
    ]
    return LibraryRows("", "", **dict.fromkeys(ROWS, ()) | {"formulas": rows})


def match(old, new):
    new = Version(new)
    return matching.match(OldVersion(old, new), new)


@pytest.mark.parametrize("seed", range(40))
def test_a_disguised_library_matches_in_full(seed):
    random = Random(seed)
    old, names = [formula(random) for _ in range(25)], shuffled_names(random)
    order = random.sample(range(25), 25)
    new = [disguised(random, old[at], names) for at in order]
    found = match(version(map(text, old), "old"), version(map(text, new), "new"))
    assert all(position in found.images.get(at, ()) for position, at in enumerate(order))


def judge_carried_proofs(seed):
    """Yields the number of premises of each."""
    random = Random(seed)
    size = random.choice([3, 8, 25])
    old, names = (
        [formula(random, depth=random.choice([1, 2, 3])) for _ in range(size)],
        shuffled_names(random),
    )
    new = [*old[:2], *old, *(damaged(random, tree) for tree in old)]
    new = [disguised(random, tree, names) for tree in random.sample(new, 3 * size // 2)]
    found = match(version(map(text, old), "old"), version(map(text, new), "new"))
    theirs = found.new.forms.symbols
    renaming = {
        symbol.word: theirs[label].word
        for symbol, label in zip(found.old.forms.symbols, found.renaming.old, strict=True)
        if label < len(theirs)
    }
    assert len(set(renaming.values())) == len(renaming)
    assert all(renaming.get(word, word) == word for word in FIXED)
    models = [structure(random) for _ in range(25)]
    pulled = [{word: model.get(partner) for word, partner in renaming.items()} for model in models]

    def meanings(trees, positions, structures):
        return {tuple(value(trees[at], model, {}) for model in structures) for at in positions}

    for theorem in range(size):
        premises = random.sample(range(theorem), min(theorem, random.randrange(3)))
        proof = ProofRow(1, theorem, premises, "atp", False, None, None, None, 1)
        for target, images in found.carried(proof):
            assert meanings(new, [target], models) == meanings(old, [theorem], pulled)
            assert meanings(new, images, models) == meanings(old, premises, pulled)
            assert all(image < target for image in images)
            yield len(images)


def test_what_is_carried_says_the_same_under_one_renaming_and_comes_earlier():
    sizes = [size for seed in range(100) for size in judge_carried_proofs(seed)]
    assert sum(size > 0 for size in sizes) > 100


@pytest.mark.parametrize(
    ("old", "new", "same"),
    [
        ("![X]: (p(X) => ![Y]: (q(Y) => r(X, Y)))", "![B, A]: ((q(B) & p(A)) => r(A, B))", True),
        (
            "![X, Y]: ((p(X) & p(Y)) => f(X, Y) = f(Y, X))",
            "![X, Y]: ((p(Y) & p(X)) => f(X, Y) = f(Y, X))",
            True,
        ),
        ("![X]: ?[Y]: r(X, Y)", "?[Y]: ![X]: r(X, Y)", False),
        ("![X]: ((![Y]: r(X, Y)) => u)", "![X, Y]: (r(X, Y) => u)", False),
        ("![X]: ((![Y]: r(X, Y)) <=> u)", "![X, Y]: (r(X, Y) <=> u)", False),
        ("?[X]: ![Y]: ?[Z]: (r(X, Y) & r(Y, Z))", "?[X]: ![Y]: ?[Z]: (r(Z, Y) & r(Y, X))", False),
        ("p(a) & p(b)", "p(c) & p(c)", False),
        ("p(1)", "p(2)", False),
        ("p(1)", "p(a)", False),
        ('p("x")', 'p("y")', False),
        ("a = b", "r(a, b)", False),
        ("$distinct(a, b)", "r(a, b)", False),
    ],
)
def test_only_what_keeps_the_meaning_is_forgotten(old, new, same):
    assert bool(match(version([old], "f"), version([new], "f")).images) == same


def test_a_deep_and_a_wide_formula_match():
    deep, wide = "p(" + "f(" * 20_000 + "a" + ")" * 20_001, [f"q(c{n})" for n in range(3000)]
    old, new = (
        [deep, f"({' & '.join(wide)})"],
        [deep.replace("f", "g"), f"({' & '.join(wide[::-1])})"],
    )
    assert match(version(old, "f"), version(new, "f")).counterparts == {0: 0, 1: 1}
