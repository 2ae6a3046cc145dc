"""From MPTP's names back to Mizar's references."""

import re
from collections.abc import Sequence

# The checker applies the theorems of these articles by itself.
REQUIREMENTS = ("boole", "subset", "numerals", "arithm", "real")
_CITABLE = re.compile(r"([td])(\d+)_(\w+)")


def reference(name: str) -> str | None:
    """`t12_xboole_1` is `XBOOLE_1:12`, and `d3_tarski` is `TARSKI:def 3`. Background has none."""
    if found := _CITABLE.fullmatch(name):
        return f"{found[3].upper()}:{'def ' * (found[1] == 'd')}{found[2]}"
    return None


def is_cited(name: str) -> bool:
    """Whether a proof that needs this formula must name it."""
    return bool((found := _CITABLE.fullmatch(name)) and found[3] not in REQUIREMENTS)


def native_proof(theorem: str, statement: str, premises: Sequence[str]) -> str:
    cited = [reference(name) or name for name in premises if is_cited(name)]
    lines = [f"theorem :: {reference(theorem) or theorem}", f"  {statement}"]
    text = "\n".join([*lines, f"  by {', '.join(cited)}"] if cited else lines) + ";"
    if background := [name for name in premises if not is_cited(name)]:
        text += f"\n:: The proof also uses {', '.join(background)}"
    return text
