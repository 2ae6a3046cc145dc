"""Which formulas of two versions have one statement, once the old symbols have their labels."""

import numpy as np

from premsel.kb.rows import Ints
from premsel.logic.canonical import encode, outlines
from premsel.sharing.versions import OldVersion, Version


def statement_classes(old: OldVersion, new: Version, labels: Ints) -> tuple[Ints, Ints]:
    """For each old and each new formula, the first new one with its statement; or -1.

    Only where twins and outlines leave that open are formulas encoded in full.
    """
    symbols, uses = new.forms.symbols, old.forms.uses
    pairs = zip(old.forms.symbols, labels.tolist(), strict=True)
    is_renamed = np.array([at >= len(symbols) or symbols[at] != each for each, at in pairs], bool)
    is_twin = old.has_twin
    if is_renamed.any():
        is_twin[uses.owners[is_renamed[uses.values]]] = False
    distinct = np.flatnonzero(new.first_twins == np.arange(len(new)))
    known, groups, sizes = np.unique(
        new.outlines[distinct], return_inverse=True, return_counts=True
    )
    rest = np.flatnonzero(~is_twin)
    wanted = outlines(old.forms, rest, labels)
    rest = rest[np.isin(wanted, known)]
    doubtful = distinct[((sizes > 1) | np.isin(known, wanted))[groups]]

    firsts: dict[bytes, int] = {}
    theirs, codes = np.arange(len(new)), encode(new.forms, doubtful, np.arange(len(symbols))).codes
    theirs[doubtful] = list(map(firsts.setdefault, codes, doubtful.tolist(), strict=True))
    ours = np.where(is_twin, theirs[old.twins], -1)
    ours[rest] = [firsts.get(code, -1) for code in encode(old.forms, rest, labels).codes]
    return ours, theirs[new.first_twins]
