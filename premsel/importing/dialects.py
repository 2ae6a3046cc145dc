"""Choosing among the dialects of a folder of problems, which TPTP's file names tell apart.

`HL400023+2.p` is the second FOF version of the problem `HL400023`, and `HL400023^1.p` the first
in THF. Other names, such as `lemma_2.p`, have a suffix only if it starts with `+`, `^` or `=`.
"""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from premsel.files import read_bytes
from premsel.kb.errors import PremselError

_NAME = re.compile(
    r"([A-Z][A-Z0-9]{2}\d{3,}|.+?(?=[+^=]))([-+_^=]\d+)(?:\.\d+)*\.(?:p|tptp)(?:\.gz)?"
)
_LANGUAGE = re.compile(rb"^\s*(thf|tff|tcf|fof|cnf)\s*\(", re.MULTILINE)
_POLYMORPHISM = re.compile(rb"^[^%\n]*(!>|[A-Z]\w*\s*:\s*\$tType\s*[,\]])", re.MULTILINE)
_DIALECTS = ("th0", "th1", "tf0", "tf1", "fof", "cnf")
_LANGUAGES = {"thf": ("th0", "th1"), "tff": ("tf0", "tf1")}


def in_dialect(paths: Sequence[Path], dialect: str | None) -> list[Path]:
    """By a name such as `th1` or `thf`, or a suffix such as `^3`. It must leave one version."""
    chosen, folder = list(paths), paths[0].parent
    if dialect is not None:
        names = _LANGUAGES.get(dialect.lower(), (dialect.lower(),))
        is_name = names[0] in _DIALECTS
        chosen = [
            p for p in paths if (_dialect_of(p) in names if is_name else _parts(p)[1] == dialect)
        ]
    versions = Counter(name for name, suffix in map(_parts, chosen) if suffix)
    if chosen and max(versions.values(), default=0) < 2:
        return chosen
    shown = {_parts(path)[1]: path for path in chosen or paths}
    listed = ", ".join(
        f"{suffix} {_dialect_of(path)}".strip() for suffix, path in sorted(shown.items())
    )
    cause = "holds several versions of its problems" if chosen else f"has no problem in {dialect}"
    raise PremselError(f"{folder}: {cause}; choose one with --dialect: {listed}")


def _parts(path: Path) -> tuple[str, str]:
    found = _NAME.fullmatch(path.name)
    return (found[1], found[2]) if found else (path.name, "")


def _dialect_of(path: Path) -> str:
    text = read_bytes(path)
    languages = {each.decode() for each in _LANGUAGE.findall(text)}
    if typed := "th" if "thf" in languages else "tf" * bool(languages & {"tff", "tcf"}):
        return f"{typed}{int(bool(_POLYMORPHISM.search(text)))}"
    return "fof" if "fof" in languages else "cnf"
