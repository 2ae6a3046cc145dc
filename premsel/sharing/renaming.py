"""Inferring which symbol of a new version stands for which of the old.

Formulas that are alike but for their undecided symbols vote for pairing those. The clearest
pairs are settled first, which tells more formulas apart, so the next votes are sharper. A wrong
guess can only lose matches: what is carried over is checked under the renaming that results.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from premsel.kb.rows import Ints
from premsel.logic.canonical import OPEN, encode, outlines
from premsel.logic.unordered import UnorderedForms
from premsel.sharing.classes import statement_classes
from premsel.sharing.versions import OldVersion, Version

Symbols = tuple[int, ...]
Votes = list[tuple[tuple[int, int], float]]  # for pairs of an old and a new symbol, most first

_THRESHOLDS = (4.0, 2.0, 1.0, 0.5)  # votes; a formula with just one possible partner casts 1
_MARGIN = 2.0  # by which a pair must beat its rivals
_HINT = 4.0  # how much likelier a partner is for having the same name, or the same symbols
_TIED = 0.3  # the weight of a vote for a symbol that is interchangeable in its formula
_KEEPING = 0.5  # votes by which another partner must beat a symbol's own name
_WEAKEST = 0.1  # of the pairs of formulas that may settle a tie
_LOST = 0.05  # a symbol keeps its name if at most this share of its formulas fails to recur
_MOST_PAIRS = 36  # in a class of alike formulas; a larger one votes by hints alone
_MOST_ROUNDS = 200


class Renaming:
    """One-to-one. A new symbol's label is its number; an old one's is its partner's."""

    def __init__(
        self, old: UnorderedForms, new: UnorderedForms, given: Mapping[int, int | None]
    ) -> None:
        """Settle what TPTP fixes and what the user gave. None says that a symbol is gone."""
        self.old, self.new = np.full(len(old.symbols), OPEN), np.full(len(new.symbols), OPEN)
        numbers = {symbol: number for number, symbol in enumerate(new.symbols)}
        self.namesakes = [numbers.get(symbol) for symbol in old.symbols]
        for number, symbol in enumerate(new.symbols):
            if symbol.is_fixed:
                self.new[number] = number
        fixed = {at: self.namesakes[at] for at, symbol in enumerate(old.symbols) if symbol.is_fixed}
        for source, target in (fixed | dict(given)).items():
            self.settle(source, target)

    def settle(self, source: int, target: int | None) -> None:
        if target is None:
            self.old[source] = len(self.new) + source
        else:
            self.old[source] = self.new[target] = target

    def close(self) -> None:
        """Symbols of which nothing is known keep their names, where those are free."""
        for source in np.flatnonzero(self.old == OPEN).tolist():
            target = self.namesakes[source]
            self.settle(source, None if target is None or self.new[target] != OPEN else target)
        self.new = np.arange(len(self.new))


class _Member(NamedTuple):
    name: str
    symbols: Symbols
    is_tied: list[int]
    formula: int


class _Evidence(NamedTuple):
    weight: float
    old: _Member
    new: _Member


def infer_renaming(old: OldVersion, new: Version, given: Mapping[int, int | None]) -> Renaming:
    renaming = Renaming(old.forms, new.forms, given)
    _keep_recurring(old, new, renaming, given)
    live = _alike(old.forms, new.forms, renaming)
    for _ in range(_MOST_ROUNDS):
        ours = _classes(old.forms, live[0], renaming.old, old.names)
        theirs = _classes(new.forms, live[1], renaming.new, new.names)
        classes = [(ours[code], theirs[code]) for code in ours if code in theirs]
        evidence = [found for sides in classes for found in _weigh(*sides, renaming.namesakes)]
        votes = _votes(evidence, renaming)
        if not (
            _settle_clear(votes, renaming)
            or _keep_names(votes, renaming)
            or _settle_tie(evidence, renaming)
        ):
            break
        live = (
            np.array([member.formula for sides in classes for member in sides[0]], np.int64),
            np.array([member.formula for sides in classes for member in sides[1]], np.int64),
        )
    renaming.close()
    return renaming


def _keep_recurring(
    old: OldVersion, new: Version, renaming: Renaming, given: Mapping[int, int | None]
) -> None:
    """A symbol keeps its name if nearly all its formulas recur as they are."""
    uses, count = old.forms.uses, len(old.forms.symbols)
    is_kept = np.ones(count, bool)
    if given or not old.has_twin.all():
        verbatim = Renaming(old.forms, new.forms, given)
        verbatim.close()
        lost = uses.take(np.flatnonzero(statement_classes(old, new, verbatim.old)[0] < 0))
        losses, totals = (np.bincount(each.values, minlength=count) for each in (lost, uses))
        is_kept = losses <= _LOST * totals
    for source in np.flatnonzero(is_kept & (renaming.old == OPEN)).tolist():
        renaming.settle(source, renaming.namesakes[source])


def _alike(old: UnorderedForms, new: UnorderedForms, renaming: Renaming) -> tuple[Ints, Ints]:
    """The formulas of each side that have open symbols, and may have a match on the other."""
    ours = _with_open_symbols(old, np.arange(len(old)), renaming.old)
    theirs = _with_open_symbols(new, np.arange(len(new) if len(ours) else 0), renaming.new)
    left, right = outlines(old, ours, renaming.old), outlines(new, theirs, renaming.new)
    return ours[np.isin(left, right)], theirs[np.isin(right, left)]


def _with_open_symbols(forms: UnorderedForms, formulas: Ints, labels: Ints) -> Ints:
    formulas = formulas if (labels == OPEN).any() else formulas[:0]
    uses = forms.uses.take(formulas)
    return formulas.take(np.unique(uses.owners[labels[uses.values] == OPEN]))


def _classes(
    forms: UnorderedForms, formulas: Ints, labels: Ints, names: Sequence[str]
) -> dict[bytes, list[_Member]]:
    """The formulas that have open symbols, by code, and each statement once."""
    formulas = _with_open_symbols(forms, formulas, labels)
    found = encode(forms, formulas, labels)
    classes: dict[bytes, dict[Symbols, _Member]] = defaultdict(dict)
    for formula, code, symbols, is_tied in zip(
        formulas.tolist(), found.codes, found.open_symbols, found.is_tied, strict=True
    ):
        member = _Member(names[formula], tuple(symbols.tolist()), is_tied.tolist(), formula)
        classes[code].setdefault(member.symbols, member)
    return {code: list(members.values()) for code, members in classes.items()}


def _weigh(
    ours: list[_Member], theirs: list[_Member], namesakes: Sequence[int | None]
) -> Iterator[_Evidence]:
    """Pairs of formulas from one class, each with roughly the chance that it is the right one."""
    by_name = {member.name: at for at, member in enumerate(theirs)}
    by_symbols: dict[object, int] = {member.symbols: at for at, member in enumerate(theirs)}
    is_small = len(ours) * len(theirs) <= _MOST_PAIRS
    odds = dict.fromkeys(product(range(len(ours)), range(len(theirs))) if is_small else (), 1.0)
    for at, member in enumerate(ours):
        spelt = tuple(namesakes[symbol] for symbol in member.symbols)
        for hinted in (by_name.get(member.name), by_symbols.get(spelt)):
            if hinted is not None:
                odds[at, hinted] = _HINT * odds.get((at, hinted), 1.0)
    rivals = len(ours) + len(theirs) - 2
    for (old, new), odd in odds.items():
        yield _Evidence(odd / (odd + rivals), ours[old], theirs[new])


def _votes(evidence: list[_Evidence], renaming: Renaming) -> Votes:
    votes: dict[tuple[int, int], float] = defaultdict(float)
    for weight, old, new in evidence:
        for source, target, is_tied in zip(old.symbols, new.symbols, old.is_tied, strict=True):
            is_doubtful = is_tied and renaming.namesakes[source] != target
            votes[source, target] += weight * (_TIED if is_doubtful else 1.0)
    return sorted(votes.items(), key=lambda item: -item[1])


def _keep_names(ranked: Votes, renaming: Renaming) -> bool:
    """Where no pair is clear, a symbol keeps its name unless there is better evidence."""
    best: dict[tuple[int, int], float] = {}  # by side and symbol
    kept = False
    for pair, vote in ranked:
        rival = max(best.setdefault(end, vote) for end in enumerate(pair))
        if renaming.namesakes[pair[0]] == pair[1] and rival <= vote + min(vote, _KEEPING):
            renaming.settle(*pair)
            kept = True
    return kept


def _settle_clear(ranked: Votes, renaming: Renaming) -> bool:
    """Settle the pairs that beat their rivals, down to the first threshold that any reaches."""
    rivals: dict[tuple[int, int], float] = {}  # by side and symbol: its second-best vote
    counts: Counter[tuple[int, int]] = Counter()
    for pair, vote in ranked:
        for end in enumerate(pair):
            counts[end] += 1
            if counts[end] == 2:
                rivals[end] = vote
    clear = [
        (pair, vote)
        for pair, vote in ranked
        if vote >= _THRESHOLDS[-1]
        and all(vote >= _MARGIN * rivals.get(end, 0.0) for end in enumerate(pair))
    ]
    if clear:
        threshold = next(least for least in _THRESHOLDS if clear[0][1] >= least)
        for pair, vote in clear:
            if vote >= threshold:
                renaming.settle(*pair)
    return bool(clear)


def _settle_tie(evidence: list[_Evidence], renaming: Renaming) -> bool:
    """Symmetric symbols have no clear partner, and any will do: follow one pair of formulas."""
    best = max(evidence, key=lambda found: found.weight, default=None)
    if best is None or best.weight < _WEAKEST:
        return False
    pairs = list(zip(best.old.symbols, best.new.symbols, strict=True))
    renaming.settle(*max(pairs, key=lambda pair: renaming.namesakes[pair[0]] == pair[1]))
    return True
