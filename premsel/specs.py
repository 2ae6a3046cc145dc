"""The little language that names rankers and provers: `name` or `name(part, key=value, ...)`.

Parts are specs themselves. A value is bare text, a "quoted text", or a spec; it stays text here,
and whoever knows the key converts it.
"""

import json
import re
from dataclasses import dataclass, field

from premsel.kb.errors import PremselError

MAX_LENGTH = 4000
MAX_NESTING = 20

_QUOTED = r'"(?:[^"\\]|\\.)*"'
_SPEC = re.compile(r"\s*([\w.:-]+)\s*(?:\((.*)\))?\s*", re.DOTALL)
_OPTION = re.compile(r"\s*(\w+)\s*=\s*(\S.*?)\s*", re.DOTALL)
_MARKS = re.compile(rf"{_QUOTED}|[(),]")


@dataclass(frozen=True)
class Spec:
    name: str
    parts: tuple[Spec, ...] = ()
    options: dict[str, str] = field(default_factory=dict)

    def __str__(self) -> str:
        """One spelling for each spec, under which its results are stored."""
        options = [f"{key}={_spell(value)}" for key, value in sorted(self.options.items())]
        inner = ", ".join([*map(str, self.parts), *options])
        return f"{self.name}({inner})" if inner else self.name


def parse_spec(text: str) -> Spec:
    if len(text) > MAX_LENGTH:
        raise PremselError(f"a spec may have at most {MAX_LENGTH} characters")
    match = _SPEC.fullmatch(text)
    if match is None:
        raise PremselError(f"cannot read the spec {text!r}: write name or name(key=value, ...)")
    parts, options = [], {}
    for argument in _arguments(match[2] or "", text):
        if option := _OPTION.fullmatch(argument):
            key, value = option.groups()
            if key in options:
                raise PremselError(f"{key} is given twice in {text!r}")
            quoted = re.fullmatch(_QUOTED, value)
            options[key] = re.sub(r"\\(.)", r"\1", value[1:-1]) if quoted else value
        else:
            parts.append(parse_spec(argument))
    return Spec(match[1], tuple(parts), options)


def _spell(value: str) -> str:
    needs_quotes = re.search(r'[(),"]|^\s|\s$|^$', value)
    return json.dumps(value, ensure_ascii=False) if needs_quotes else value


def _arguments(inner: str, whole: str) -> list[str]:
    """Split at the commas that stand outside brackets and quotes."""
    arguments, start, depth = [], 0, 0
    for mark in _MARKS.finditer(inner):
        depth += (mark[0] == "(") - (mark[0] == ")")
        if depth < 0:
            break
        if depth > MAX_NESTING:
            raise PremselError(f"a spec may nest at most {MAX_NESTING} deep")
        if mark[0] == "," and depth == 0:
            arguments.append(inner[start : mark.start()])
            start = mark.end()
    if depth:
        raise PremselError(f"unbalanced brackets in the spec {whole!r}")
    return [*arguments, inner[start:]] if inner[start:].strip() else arguments
