"""Hints at what may be mistyped in a conjecture that stays open."""

import numpy as np

from premsel.hammer.advice import GoalAdvice
from premsel.kb.snapshot import FEATURE_KINDS
from premsel.logic.hashing import text_keys
from premsel.logic.signatures import joint_signature, signature_of
from premsel.logic.terms import Symbol, SymbolKind

_MOST_HOLDERS = 24  # formulas of the library that are read, to see how it uses a symbol


def new_symbols(advice: GoalAdvice) -> list[str]:
    """Those of the goal and of the user's own formulas that no other formula has.

    One that others use with other arguments is given with its number of them, as in `subset/3`.
    """
    context = advice.context
    own = [
        each
        for _, each in context.extended.attempter.premises(range(context.base, context.horizon))
    ]
    uses = [set(signature_of(formula).symbols) for formula in (advice.goal.formula, *own)]
    symbols = [
        s
        for s in joint_signature([advice.goal.formula, *own]).symbols
        if s.kind is SymbolKind.ORDINARY
    ]
    lacking = set(context.library.lacking({each.name: None for each in symbols}, context.base))
    found = []
    for symbol in symbols:
        if symbol.name not in lacking:
            is_misused = not symbol.scheme and symbol not in _library_uses(advice, symbol)
            found += [f"{symbol.name}/{len(symbol.type.takes)}"] * is_misused
        elif sum(symbol.name in {each.name for each in used} for used in uses) == 1:
            found.append(symbol.name)
    return list(dict.fromkeys(found))


def _library_uses(advice: GoalAdvice, symbol: Symbol) -> tuple[Symbol, ...]:
    """The symbols of some formulas that have this one's name."""
    library, snapshot = advice.context.library, advice.context.library.snapshot
    is_named = snapshot.feature_keys == text_keys([symbol.name])[0]
    ids = np.flatnonzero(is_named & (snapshot.feature_kinds == FEATURE_KINDS.index("symbol")))
    features = snapshot.features.values[: snapshot.features.starts[advice.context.base]]
    holders = (
        snapshot.features.starts.searchsorted(np.flatnonzero(np.isin(features, ids)), "right") - 1
    )
    spread = holders[:: -(-len(holders) // _MOST_HOLDERS) or 1].tolist()
    formulas = [formula for _, formula in library.attempter.premises(spread)]
    return joint_signature(formulas).symbols if formulas else (symbol,)
