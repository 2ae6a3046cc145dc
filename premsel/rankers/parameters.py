"""A ranker's parameters are the fields of its dataclass. This parses and prints their values."""

import math
from dataclasses import MISSING, dataclass, field, fields, is_dataclass
from types import NoneType, UnionType
from typing import Any, Literal, get_args, get_origin, get_type_hints

from premsel.kb.errors import PremselError, unknown


def parameter[Value](default: Value, meaning: str, low: float = 0, high: float = math.inf) -> Value:
    """A dataclass field with a line for `premsel rankers` and, for a number, its range."""
    return field(default=default, metadata={"meaning": meaning, "range": (low, high)})


@dataclass(frozen=True)
class Parameter:
    name: str
    type: Any
    default: object  # MISSING if it must be given
    meaning: str
    range: tuple[float, float]

    @property
    def choices(self) -> tuple[str, ...]:
        if self.type is bool:
            return ("true", "false")
        return get_args(self.type) if get_origin(self.type) is Literal else ()

    def read(self, text: str) -> object:
        if self.choices:
            if text not in self.choices:
                raise unknown(f"value of {self.name}", text, self.choices)
            return text == "true" if self.type is bool else text
        if self.type not in (int, float):
            return self.type(text)
        try:
            number = self.type(text)
        except ValueError:
            number = math.nan
        low, high = self.range
        if not (low <= number <= high and abs(number) < 2**31):
            what = "a whole number" if self.type is int else "a number"
            what += f" from {low:g}" if math.isfinite(low) else ""
            what += f" to {high:g}" if math.isfinite(high) else ""
            raise PremselError(f"{self.name} must be {what}, not {text!r}")
        return number


def spell(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return repr(value).removesuffix(".0") if isinstance(value, float) else str(value)


def parameters_of(method: type) -> dict[str, Parameter]:
    """The parameters of a ranker class. Its `parts`, the rankers it is made of, are not one."""
    if not is_dataclass(method):
        return {}
    types = get_type_hints(method)
    return {
        each.name: Parameter(
            each.name,
            _without_none(types[each.name]),
            each.default if each.default_factory is MISSING else each.default_factory(),
            each.metadata.get("meaning", ""),
            each.metadata.get("range", (-math.inf, math.inf)),
        )
        for each in fields(method)
        if each.init and each.name != "parts"
    }


def _without_none(hint: Any) -> Any:
    if isinstance(hint, UnionType):
        return next(option for option in get_args(hint) if option is not NoneType)
    return hint
