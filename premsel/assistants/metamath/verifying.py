"""The verifier. It works on symbols, as the Metamath book does, and uses no grammar or search."""

import re
from collections.abc import Collection, Sequence
from itertools import product
from typing import NamedTuple

from premsel.assistants.metamath.proofs import SAVE, UNKNOWN, ProofError, listed
from premsel.assistants.metamath.reader import Assertion, Declared, Hypothesis
from premsel.limits import MAX_METAMATH_SYMBOLS

type Pair = tuple[str, str]  # of variables, in sorted order
_DISJOINT = re.compile(r"\$d (\S+) (\S+) \$\. ")


class Verified(NamedTuple):
    """A proof whose steps are right."""

    proof: str
    used: list[Assertion]
    dummies: list[Pair]  # the further `$d` that it needs on variables that the theorem lacks
    missing: list[Pair]  # those between the theorem's own, without which it proves nothing

    @property
    def text(self) -> str:
        """As it is stored."""
        return f"{disjoint_statements([*self.missing, *self.dummies])} {self.proof}".lstrip()


def disjoint_statements(pairs: Sequence[Pair]) -> str:
    return " ".join(f"$d {first} {second} $." for first, second in pairs)


def verify_text(declared: Declared, theorem: Assertion, text: str) -> Verified:
    """Of a stored proof, which must be one of the theorem as it stands."""
    proof = _DISJOINT.sub("", text)
    verified = verify(declared, theorem, proof)
    if verified.missing or not set(verified.dummies) <= set(_DISJOINT.findall(text)):
        raise ProofError("needs a `$d` that it does not have")
    return verified


def verify(declared: Declared, theorem: Assertion, proof: str) -> Verified:
    statements, numbers = listed(theorem, proof, declared.labels)
    stack, saved = list[Sequence[str]](), list[Sequence[str]]()
    needed, used, symbols = set[Pair](), dict[Assertion, None](), 0
    for number in numbers.tolist():
        if number == UNKNOWN or number >= len(statements) + len(saved):
            raise ProofError("has a step that is not known")
        if number == SAVE:
            saved += stack[-1:]
        elif number >= len(statements):
            stack.append(saved[number - len(statements)])
        elif isinstance(statement := statements[number], Hypothesis):
            stack.append([statement.typecode, *statement.symbols])
        else:
            used[statement], start = None, len(stack) - len(statement.hypotheses)
            if start < 0:
                raise ProofError(f"gives {statement.label} too few hypotheses")
            room = MAX_METAMATH_SYMBOLS - symbols
            stack[start:] = [_applied(statement, stack[start:], declared.constants, needed, room)]
            symbols += len(stack[-1])
    if stack != [[theorem.typecode, *theorem.symbols]]:
        raise ProofError("does not end in its statement")
    further, own = sorted(needed - theorem.disjoint(mandatory=False)), set(theorem.variables)
    dummies = [pair for pair in further if not own.issuperset(pair)]
    return Verified(proof, list(used), dummies, [*filter(own.issuperset, further)])


def _applied(
    assertion: Assertion,
    given: Sequence[Sequence[str]],
    constants: Collection[str],
    needed: set[Pair],
    room: int,
) -> list[str]:
    """Its conclusion. The pairs that must be disjoint are added to `needed`."""
    pairs = list(zip(assertion.hypotheses, given, strict=True))
    values = {h.symbols[0]: formula[1:] for h, formula in pairs if not h.is_essential}

    def substituted(statement: Assertion | Hypothesis) -> list[str]:
        parts = [values.get(symbol, (symbol,)) for symbol in statement.symbols]
        if sum(map(len, parts)) > room:
            raise ProofError(f"expands to more than {MAX_METAMATH_SYMBOLS:,} symbols")
        return [statement.typecode, *(symbol for part in parts for symbol in part)]

    for hypothesis, formula in pairs:
        if substituted(hypothesis) != formula:
            raise ProofError(f"gives {assertion.label} a wrong {hypothesis.label}")
    for both in assertion.disjoint():
        sides = ({each for each in values[name] if each not in constants} for name in both)
        for first, second in product(*sides):
            if first == second:
                raise ProofError(f"breaks a `$d` of {assertion.label} with {first}")
            needed.add((min(first, second), max(first, second)))
    return substituted(assertion)
