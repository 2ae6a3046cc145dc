"""Rankers that a Python program passes as objects. Each gets a spec, valid in this process."""

import re
from dataclasses import fields, is_dataclass
from hashlib import sha256
from inspect import isfunction
from itertools import count

from premsel.kb.errors import PremselError
from premsel.rankers.parameters import spell
from premsel.rankers.protocol import Ranker
from premsel.specs import Spec

_OBJECTS: dict[str, Ranker] = {}


def spec_of(ranker: str | Ranker) -> str:
    """An object's is its class's name, with the plain fields of a dataclass."""
    if isinstance(ranker, str):
        return ranker
    if isinstance(ranker, type) or not callable(getattr(ranker, "fit", None)):
        raise PremselError(f"a ranker is a spec, or an object with a method fit; not {ranker!r}")
    values: dict[str, object] = (
        {f.name: getattr(ranker, f.name, None) for f in fields(ranker) if f.init}
        if is_dataclass(ranker)
        else {}
    )
    options = {k: spell(v) for k, v in values.items() if isinstance(v, str | int | float)}
    name = re.sub(r"\W", "_", type(ranker).__name__)
    name += "-" * name.islower()  # so that it hides no built-in ranker or selection
    specs = (str(Spec(f"{name}-{at}" if at > 1 else name, (), options)) for at in count(1))
    spec = next(s for s in specs if s not in _OBJECTS or _is_alike(_OBJECTS[s], ranker))
    _OBJECTS[spec] = ranker
    return spec


def object_for(spec: Spec) -> Ranker | None:
    return _OBJECTS.get(str(spec))


def content_of_object(ranker: Ranker) -> str:
    """A hash of its methods' code and its `repr`. By default, that holds its address."""
    methods = [each for base in type(ranker).__mro__ for each in vars(base).values()]
    codes = [each.__code__ for each in methods if isfunction(each)]
    plain = [[c for c in code.co_consts if isinstance(c, str | int | float)] for code in codes]
    content = repr([ranker, plain, [(code.co_code, code.co_names) for code in codes]])
    return sha256(content.encode(errors="replace")).hexdigest()[:12]


def _is_alike(one: Ranker, other: Ranker) -> bool:
    return type(one) is type(other) and repr(one) == repr(other)
