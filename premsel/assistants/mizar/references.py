"""From MPTP's names back to Mizar's references."""

import re
from collections.abc import Sequence
from functools import cache

# The checker applies the theorems of these articles by itself.
REQUIREMENTS = ("boole", "subset", "numerals", "arithm", "real")
_CITABLE = re.compile(r"([td])(\d+)_(\w+)")
_REQUIRED = re.compile(r"(?:t|spc)\d+_(\w+)|rq(\w+)")
_COMPUTING = {"Succ": "numerals", "LessOrEqual": "real", "Range": "real"}  # by kind of `rq` fact
_PRIVATE = re.compile(r"[ls]\d+_\w+")


def reference(name: str) -> str | None:
    """`t12_xboole_1` is `XBOOLE_1:12`, and `d3_tarski` is `TARSKI:def 3`. Background has none."""
    if found := _CITABLE.fullmatch(name):
        return f"{found[3].upper()}:{'def ' * (found[1] == 'd')}{found[2]}"
    return None


def is_cited(name: str) -> bool:
    """Whether a proof that needs this formula must name it."""
    return bool((found := _CITABLE.fullmatch(name)) and found[3] not in REQUIREMENTS)


@cache
def requirements_for(name: str) -> frozenset[str]:
    """Those that an article must have for Mizar to know this formula, if it is of any."""
    if not (found := _REQUIRED.fullmatch(name)):
        return frozenset()
    if found[2]:
        kind = found[2].partition("__")[0]
        return frozenset(["numerals", _COMPUTING.get(kind, "arithm")])
    if found[1] in REQUIREMENTS:
        return frozenset([found[1]])
    return frozenset(["numerals"] if name.startswith("spc") else [])


def is_private(name: str) -> bool:
    """Whether it is a lemma or an instance of a scheme, which no other article can cite."""
    return bool(_PRIVATE.fullmatch(name))


def native_proof(theorem: str, statement: str, premises: Sequence[str]) -> str:
    cited = [reference(name) or name for name in premises if is_cited(name)]
    lines = [f"theorem :: {reference(theorem) or theorem}", f"  {statement}"]
    text = "\n".join([*lines, f"  by {', '.join(cited)}"] if cited else lines) + ";"
    if background := [name for name in premises if not is_cited(name)]:
        text += f"\n:: The proof also uses {', '.join(background)}"
    return text
