"""What exporters' naming conventions tell. This serves reports and re-proving, never a ranker."""

import re
from pathlib import PurePath

from premsel.assistants.mizar.references import REQUIREMENTS

_MIZAR = re.compile(
    r"(?:[a-z]+_)?(?:[a-z]+\d+|[ao]_\d+_\d+)_([a-z][a-z0-9]*(?:_[a-z0-9]+)?)(__.*)?"
)
_PREFIXED = re.compile(r"(\w+?)__\w+")
_DOTTED = re.compile(r"(?:thm\.)?(\w+)\..+")
_ESCAPED = re.compile(r"(?:[a-z]+_)?thm_2E(\w+?)_2E\w*")  # `_2E` is a dot, and `__` an underscore
_MIZAR_REFERENCE = re.compile(r"[tdls]\d+_.+")


def article_of(name: str, path: str) -> str:
    """From `t1_xboole_0`, `sets__union`, `thm.list.MAP` or `thm_2Elist_2EMAP`; else its file's."""
    if theory := _ESCAPED.fullmatch(name):
        return theory[1].replace("__", "_")
    match = _MIZAR.fullmatch(name) or _PREFIXED.fullmatch(name) or _DOTTED.fullmatch(name)
    return match[1] if match else PurePath(path).name.partition(".")[0]


def looks_explicit(name: str) -> bool:
    """A guess: whether a Mizar proof that depends on this formula cites it by name."""
    is_reference = _MIZAR_REFERENCE.fullmatch(name) is not None
    return is_reference and article_of(name, "") not in REQUIREMENTS
