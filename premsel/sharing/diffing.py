"""What changed between two versions of a library, and which proofs that breaks."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import repeat

import numpy as np

from premsel.files import File
from premsel.formats.lists import Lists, list_line
from premsel.formats.tptp.names import unquote
from premsel.kb.comparisons import Comparison, store_comparison
from premsel.kb.records import Breakage, Change, SymbolRenaming
from premsel.kb.store import Store
from premsel.kb.table import Table
from premsel.progress import SILENT, Progress
from premsel.sharing.matching import Match, match_versions
from premsel.sharing.similarity import Similarities, successors

_CHANGES = ("unchanged", "renamed", "moved", "changed", "added", "removed")


def diff(
    store: Store, old: File, new: str, symbols: Lists | None = None, progress: Progress = SILENT
) -> Comparison:
    """Compare a library or bundle with the library `new`, and store the result for the views."""
    match = match_versions(store, old, new, symbols, progress, for_sharing=False)
    progress.start("comparing")
    changed, renamings = successors(match, Similarities(match)), _renamings(match)
    comparison = Comparison(
        match.old.rows.label,
        new,
        _changes(match, changed, list(renamings)),
        list(renamings.values()),
        list(_breakages(match, changed)),
    )
    store_comparison(store, comparison)
    return comparison


def tabulate(comparison: Comparison, what: str = "summary") -> Table:
    """Counts, or the `formulas` that differ, the renamed `symbols` or the broken `proofs`."""
    if what == "formulas":
        return Table(Change._fields, [c for c in comparison.changes if c.change != "unchanged"])
    if what == "symbols":
        return Table(SymbolRenaming._fields, comparison.renamings)
    if what == "proofs":
        return Table(Breakage._fields, comparison.breakages)
    counts = Counter(change.change for change in comparison.changes)
    broken = Counter({row.proof_id: row.is_human for row in comparison.breakages}.values())
    rows = [("formulas", change, counts[change]) for change in _CHANGES]
    rows.append(("symbols", "renamed", len(comparison.renamings)))
    rows += [("atp proofs", "broken", broken[False]), ("human proofs", "broken", broken[True])]
    return Table(("what", "change", "count"), rows)


def symbol_map(comparison: Comparison) -> str:
    """The renaming as the text of a file for `symbols`."""
    pairs = {unquote(row.old_symbol): unquote(row.new_symbol) for row in comparison.renamings}
    return "".join(list_line(old, [new]) for old, new in sorted(pairs.items()))


def _renamings(match: Match) -> dict[int, SymbolRenaming]:
    """By old symbol."""
    old, new = match.old.forms, match.new.forms
    unmatched = old.uses.take(np.delete(np.arange(len(old)), list(match.images)))
    totals, lost = (
        np.bincount(u.values, minlength=len(old.symbols)) for u in (old.uses, unmatched)
    )
    counts = (totals - lost).tolist()
    found = {}
    for at, label in enumerate(match.renaming.old.tolist()):
        word, _, arity = old.symbols[at]
        if label < len(new.symbols) and (new_word := new.symbols[label].word) != word:
            found[at] = SymbolRenaming(word, new_word, arity, at in match.given, counts[at])
    return found


def _changes(
    match: Match, changed: Mapping[int, tuple[int, float]], renamed: list[int]
) -> list[Change]:
    """Column by column, since there is a row for every formula of both versions."""
    uses, count = match.old.forms.uses, len(match.old)
    names, new_names = np.array(match.old.names, object), np.array(match.new.names, object)
    pairs = match.counterparts | {old: new for old, (new, _) in changed.items()}
    targets = np.full(count, -1)
    targets[np.fromiter(pairs, int, len(pairs))] = np.fromiter(pairs.values(), int, len(pairs))
    is_paired, is_moved, is_respelt = targets >= 0, *np.zeros((2, count), bool)
    if (np.diff(targets[is_paired]) < 0).any():
        in_order = list(_longest_rise(targets[is_paired].tolist()))
        is_moved = is_paired & ~np.isin(targets, in_order)
    if renamed:
        is_respelt[uses.owners[np.isin(uses.values, renamed)]] = True
    kinds = np.array(_CHANGES, object)[np.where(names != new_names[targets], 1, 2 * is_moved)]
    columns = kinds, names, new_names[targets], np.arange(count), targets, is_moved, is_respelt
    changes = list(map(Change._make, zip(*(each.tolist() for each in columns), repeat(None))))
    for old, (_, similarity) in changed.items():
        changes[old] = changes[old]._replace(change="changed", similarity=similarity)
    for old in np.flatnonzero(~is_paired).tolist():
        changes[old] = Change("removed", names[old], None, old, None)
    added = np.delete(np.arange(len(new_names)), targets[is_paired]).tolist()
    return changes + [Change("added", None, new_names[new], None, new) for new in added]


def _longest_rise(positions: list[int]) -> set[int]:
    """A longest increasing subsequence. The fewest formulas that can have moved are the others."""
    tails: list[int] = []
    before: dict[int, int] = {}
    for position in positions:
        at = bisect_left(tails, position)
        before[position] = tails[at - 1] if at else -1
        tails[at : at + 1] = [position]
    kept, position = set(), tails[-1] if tails else -1
    while position >= 0:
        kept.add(position)
        position = before[position]
    return kept


def _breakages(match: Match, changed: Mapping[int, object]) -> Iterator[Breakage]:
    """For each standing proof that reaches no theorem, every formula that is in its way."""
    names, is_trivial = match.old.names, match.old.is_trivial
    for proof in match.old.rows.standing:
        if theorems := match.theorems(proof.theorem):  # the last has the most premises before it
            lost = match.premises(proof.premises, theorems[-1])[1]
        else:
            gone = (at for at in proof.premises if at not in match.images and not is_trivial[at])
            lost = [proof.theorem, *gone]
        for at in lost:
            if at in match.images:
                cause = "not_theorem" if at == proof.theorem else "moved"
                cause = "removed" if at == proof.theorem and at not in match.counterparts else cause
            else:
                cause = "changed" if at in changed else "removed"
            yield Breakage(proof.proof_id, names[proof.theorem], proof.is_human, names[at], cause)
