"""Reading TOML files whose keys and types are known: provers, schedules and portfolios."""

import math
import tomllib
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path
from typing import Any

from premsel.files import read_text
from premsel.kb.errors import PremselError, unknown

MIN_SECONDS, MAX_SECONDS = 0.01, 1e6


def preset_or_file(kind: str, name: str, aliases: Mapping[str, str] = {}) -> Path:
    """The file of the bundled schedule or portfolio `name`, or else the user's file."""
    folder = Path(str(files("premsel"))) / "presets" / f"{kind}s"
    presets = {path.stem: path for path in folder.glob("*.toml")}
    presets |= {alias: presets[stem] for alias, stem in aliases.items()}
    if name in presets or Path(name).is_file():
        return presets.get(name, Path(name))
    raise unknown(f"{kind} or file", name, presets)


def read_tables(
    path: Path, name: str, types: Mapping[str, Any], text: str | None = None
) -> list[dict[str, Any]]:
    """The `[[name]]` tables of a file, or of its text. A type is a class, or a list of one."""
    try:
        content = tomllib.loads(read_text(path) if text is None else text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise PremselError(f"{path}: {error}") from None
    tables = content.pop(name, None)
    if content or not tables or not _is(tables, [dict]):
        raise PremselError(f"{path}: expected [[{name}]] tables, and nothing else")
    for number, table in enumerate(tables, 1):
        for key, value in table.items():
            where = f"{path}: {name} {number}"
            if key not in types:
                raise PremselError(f"{where}: {unknown('key', key, types)}")
            if not _is(value, types[key]):
                raise PremselError(f"{where}: {key} must be {_describe(types[key])}")
    return list(tables)


def checked_seconds(seconds: float) -> float:
    if math.isnan(seconds) or not MIN_SECONDS <= seconds <= MAX_SECONDS:
        raise PremselError(f"seconds must be from {MIN_SECONDS} to {MAX_SECONDS:.0f}")
    return float(seconds)


def _is(value: Any, type_: Any) -> bool:
    if isinstance(type_, list):
        return isinstance(value, list) and all(_is(item, type_[0]) for item in value)
    return type(value) is type_ or (type_ is float and type(value) is int)


def _describe(type_: Any) -> str:
    if isinstance(type_, list):
        return f"a list, each item {_describe(type_[0])}"
    words = {str: "quoted text", int: "a whole number", float: "a number", bool: "true or false"}
    return words[type_]
