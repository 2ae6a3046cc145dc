"""Proofs as Metamath writes them, plain or compressed, and their logical steps."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from premsel.assistants.metamath.reader import Assertion, Declared, Hypothesis
from premsel.jit import kernel
from premsel.kb.rows import Bytes, Ints, Rows, offsets

SAVE, UNKNOWN = -1, -2  # the numbers for `Z` and `?`
_MALFORMED = -3
_COMPRESSED = re.compile(r"\s*\(\s([^)]*)(?<=\s)\)(?!\S)([\sA-Z?]*)")
_LARGEST = 1 << 30
_NO_RULE = -_LARGEST  # of a step of syntax


class ProofError(Exception):
    """Its text says what is wrong with a proof."""


class Listed(NamedTuple):
    """A proof's steps are numbers: of a statement, or past those of a saved step."""

    statements: list[Assertion | Hypothesis]
    numbers: Ints


def listed(theorem: Assertion, proof: str, labels: Mapping[str, Assertion | Hypothesis]) -> Listed:
    if found := _COMPRESSED.fullmatch(proof):
        letters = np.frombuffer("".join(found[2].split()).encode(), np.uint8)
        own, names, numbers = theorem.hypotheses, found[1].split(), _numbers(letters)
        if len(numbers) and numbers[-1] == _MALFORMED:
            raise ProofError("has letters that are no steps")
    elif proof.lstrip().startswith("("):
        raise ProofError("needs labels in brackets, and then only capital letters")
    else:
        words = proof.split()
        places = {name: at for at, name in enumerate(dict.fromkeys(w for w in words if w != "?"))}
        own, names = [], list(places)
        numbers = np.array([places.get(word, UNKNOWN) for word in words], np.int64)
    statements = [labels.get(name, theorem) for name in names]
    for name, each in zip(names, statements, strict=True):
        if each.start >= theorem.start or not (
            type(each) is Assertion or _is_active(each, theorem)
        ):
            raise ProofError(f"has {name!r}, which is no active statement before it")
    return Listed([*own, *statements], numbers)


def _is_active(statement: Assertion | Hypothesis, theorem: Assertion) -> bool:
    floats, essentials = theorem.scope.floats, theorem.scope.essentials
    return floats.get("".join(statement.symbols[:1])) is statement or statement in essentials


@kernel
def _numbers(letters: Bytes) -> Ints:
    """U to Y are the leading digits of a number, and A to T its last."""
    numbers, count, value = np.empty(len(letters) + 1, np.int64), 0, 0
    for letter in letters:
        if 85 <= letter <= 89 and value < _LARGEST:
            value = 5 * value + letter - 84
        elif 65 <= letter <= 84:
            numbers[count], count, value = 20 * value + letter - 65, count + 1, 0
        elif value:
            break
        else:
            numbers[count], count = SAVE if letter == 90 else UNKNOWN, count + 1
    numbers[count] = _MALFORMED
    return numbers[: count + (value > 0)]


def letters(number: int) -> str:
    rest, last = divmod(number, 20)
    text = chr(65 + last)
    while rest:
        rest, digit = divmod(rest - 1, 5)
        text = chr(85 + digit) + text
    return text


class Skeletons(NamedTuple):
    """The logical steps of all proofs. A step that a proof uses twice is there once."""

    starts: Ints  # of each assertion's steps
    rules: Ints  # by step: an assertion, or `-1 - n` for the theorem's n-th essential hypothesis
    firsts: Ints  # by step: where its children start
    children: Ints  # a step for each essential hypothesis of its rule, or -1 if that is unknown
    roots: Ints  # by assertion, or -1


def read_skeletons(declared: Declared, assertions: Sequence[Assertion]) -> Skeletons:
    """`assertions` are the logical ones."""
    kinds = {each.label: (at, len(each.hypotheses)) for at, each in enumerate(assertions)}
    kinds |= {
        a.label: (_NO_RULE, len(a.hypotheses)) for a in declared.assertions if a.label not in kinds
    }
    tables, numbers, plain = list[list[int]](), list[Ints](), (_NO_RULE, 0)
    for theorem in assertions:
        try:
            proof = listed(theorem, declared.proof(theorem), declared.labels)
        except ProofError as error:
            raise declared.source.error(
                theorem.start, f"the proof of {theorem.label} {error}"
            ) from None
        own = {each.label: (-1 - at, 0) for at, each in enumerate(theorem.scope.essentials)}
        tables.append(
            [n for s in proof.statements for n in kinds.get(s.label) or own.get(s.label, plain)]
        )
        numbers.append(proof.numbers)
    table, starts = Rows.of(tables), offsets([len(each) for each in numbers])
    places = Rows.of(
        [[at for at, h in enumerate(a.hypotheses) if h.is_essential] for a in assertions]
    )
    joined = np.concatenate([np.empty(0, np.int64), *numbers])
    *arrays, roots = _skeletons(
        starts, joined, table.starts, table.values, places.starts, places.values
    )
    for theorem, root in zip(assertions, roots.tolist(), strict=True):
        if root == _MALFORMED and theorem.proof:
            cause = f"the steps of the proof of {theorem.label} do not make one formula"
            raise declared.source.error(theorem.start, cause)
    return Skeletons._make([*arrays, np.maximum(roots, -1)])


@kernel
def _skeletons(
    starts: Ints, numbers: Ints, table_starts: Ints, table: Ints, place_starts: Ints, places: Ints
) -> tuple[Ints, Ints, Ints, Ints, Ints]:
    """Runs each proof on a stack of steps, in O(numbers). No saved step is expanded.

    table: for each statement that a proof lists, its rule and its number of hypotheses.
    places: for each assertion, where the essential ones stand among its hypotheses.
    """
    count, room = len(starts) - 1, len(numbers) + 1
    ends, roots = np.zeros(count + 1, np.int64), np.full(count, _MALFORMED, np.int64)
    rules = np.empty(room, np.int64)
    firsts = np.empty(room, np.int64)
    children = np.empty(room, np.int64)
    stack, saved, steps, used = np.empty(room, np.int64), np.empty(room, np.int64), 0, 0
    for theorem in range(count):
        own = table[table_starts[theorem] : table_starts[theorem + 1]]
        top, saves, is_partial = 0, 0, False
        for number in numbers[starts[theorem] : starts[theorem + 1]]:
            step = -1
            if number == SAVE and top:
                saved[saves], saves = stack[top - 1], saves + 1
                continue
            if number == UNKNOWN:
                is_partial = True
            elif 0 <= 2 * number < len(own) and own[2 * number + 1] <= top:
                rule = own[2 * number]
                top -= own[2 * number + 1]
                if rule != _NO_RULE:
                    step, rules[steps], firsts[steps], steps = steps, rule, used, steps + 1
                if rule >= 0:
                    for at in range(place_starts[rule], place_starts[rule + 1]):
                        children[used], used = stack[top + places[at]], used + 1
            elif 0 <= number - len(own) // 2 < saves:
                step = saved[number - len(own) // 2]
            else:
                top = 0
                break
            stack[top], top = step, top + 1
        ends[theorem + 1] = steps
        if top == 1 or is_partial:
            roots[theorem] = stack[0] if top == 1 else -1
    return ends, rules[:steps].copy(), firsts[:steps].copy(), children[:used].copy(), roots
