"""How names are spelt: bare in lists and SQL, quoted where TPTP needs it."""

import re

QUOTED = r"'(?:[^'\\\n]|\\.)+'"
_ESCAPE = re.compile(r"\\(?:x([0-9a-f]{2})|(.))")
_PLAIN = re.compile(r"[a-z][A-Za-z0-9_]*|0|[1-9][0-9]*")


def unquote(word: str) -> str:
    if not word.startswith("'"):
        return word
    return _ESCAPE.sub(lambda found: found[2] or chr(int(found[1], 16)), word[1:-1])


def quote(name: str) -> str:
    return "'" + name.replace("\\", "\\\\").replace("'", "\\'") + "'"


def tptp_name(name: str) -> str:
    """A formula's name as a TPTP file spells it."""
    return name if _PLAIN.fullmatch(name) else quote(name)


def identifier(name: str) -> str:
    """Letters, digits and underscores that stand for `name` and for no other name."""
    return re.sub(r"[^A-Ya-z0-9_]", lambda match: f"Z{ord(match[0]):x}Z", name)
