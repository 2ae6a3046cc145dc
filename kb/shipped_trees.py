"""Which of the trees that premsel ships may rank a library.

None may that were trained on it or on a version of it. So each file of trees has the fingerprints
of its training corpus: the keys of its longer symbols, and of the shapes of its larger statements,
which survive a renaming.
"""

from importlib.resources import files
from pathlib import Path

import numpy as np

from premsel.kb.engine import Reading
from premsel.kb.errors import PremselError
from premsel.kb.rows import Keys
from premsel.kb.snapshot import FEATURE_KINDS, NEVER

# The first that may be used is chosen. A name ends in the hash of its trees, and its file stays in
# every later release, since libraries and passes refer to it.
SHIPPED = ("mizar-56439b958d2e", "hol4-e5cb942ffc46")
_KINDS = [FEATURE_KINDS.index("symbol"), FEATURE_KINDS.index("shape")]
_MANY, _SHARE = 32, 0.1  # fingerprints that make a version: so many, or so many for each formula


def trees_file(name: str) -> Path:
    if name not in SHIPPED:
        raise PremselError(f"the trees {name!r} are those of a newer release; upgrade premsel")
    return Path(str(files("premsel.presets") / "trees" / f"{name}.npz"))


def choose_trees(feature_keys: Keys, formulas: int, current: str | None = None) -> str:
    """For a library with these features. The empty name stands for no trees."""
    for name in sorted(SHIPPED, key=lambda name: name != current):
        with np.load(trees_file(name)) as stored:
            found = np.isin(feature_keys, stored["fingerprints"], assume_unique=True).sum()
        if found < max(1, min(_MANY, _SHARE * formulas)):
            return name
    return ""


def stored_choice(connection: Reading, library_id: int, revision: int = NEVER) -> str | None:
    """None if the library had none then, because an older release imported it."""
    [(name,)] = connection.execute(
        "SELECT arg_max(trees, revision) FROM premsel_private.tree_choice_rows "
        "WHERE library_id = ? AND revision <= ?",
        [library_id, revision],
    ).fetchall()
    return None if name is None else str(name)


def due_choice(connection: Reading, library_id: int, revision: int = NEVER) -> str:
    """The stored one, unless there is none or the library has since become its corpus."""
    where, values = "WHERE library_id = ? AND revision <= ?", [library_id, revision]
    keys = connection.execute(
        f"SELECT key FROM premsel_private.vocabulary_rows {where} AND kind IN {_KINDS}", values
    ).fetchnumpy()["key"]
    count = f"SELECT count(*) FROM premsel_private.formula_rows {where}"
    [(formulas,)] = connection.execute(count, values).fetchall()
    return choose_trees(np.asarray(keys), formulas, stored_choice(connection, library_id, revision))
