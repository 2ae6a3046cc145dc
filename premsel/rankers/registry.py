"""From a spec to a ranker: the built-in methods, installed plug-ins and import paths."""

import sys
from dataclasses import MISSING, replace
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

from premsel.files import content_hash
from premsel.kb.errors import PremselError, unknown
from premsel.kb.snapshot import SOURCES, Snapshot
from premsel.rankers.background import BackgroundFirst
from premsel.rankers.objects import content_of_object, object_for
from premsel.rankers.parameters import parameters_of, spell
from premsel.rankers.protocol import Model, Ranker
from premsel.rankers.wrappers import Checked, PremisesOnly
from premsel.specs import Spec, parse_spec

DEFAULT_RANKER = "gbdt"
ENTRY_POINTS = "premsel.rankers"
BUILT_IN = {
    "knn": "premsel.rankers.knn:Knn",
    "nb": "premsel.rankers.nb:NaiveBayes",
    "mor": "premsel.rankers.mor:Mor",
    "lsi": "premsel.rankers.lsi:Lsi",
    "geo": "premsel.rankers.geo:Geo",
    "sine": "premsel.rankers.sine:Sine",
    "comb": "premsel.rankers.comb:Comb",
    "boost": "premsel.rankers.boost:Boost",
    "gbdt": "premsel.rankers.gbdt.ranker:Gbdt",
    "file": "premsel.rankers.file:File",
}


def canonical(spec: str) -> str:
    """Check a spec and give its canonical form: options sorted, defaults left out."""
    return str(_build(parse_spec(spec), "both")[1])


def build(spec: str, learn_from: str = "both") -> Ranker:
    """The ranker that a spec names. `learn_from` is for learners that do not set their own."""
    if learn_from not in SOURCES:
        raise unknown("source of proofs", learn_from, SOURCES)
    return _build(parse_spec(spec), learn_from)[0]


def fit(spec: str, snapshot: Snapshot, learn_from: str = "both") -> Model:
    """A model of the snapshot, which ranks only formulas that may be premises."""
    ranker, is_reordered = build(spec, learn_from), snapshot.background_first
    if snapshot.held_out or is_reordered:
        proofs = snapshot.proofs.where(~np.isin(snapshot.proofs.theorems, [*snapshot.held_out]))
        snapshot = replace(snapshot, proofs=proofs, held_out=frozenset(), background_first=False)
    model = BackgroundFirst(ranker, snapshot) if is_reordered else ranker.fit(snapshot)
    return model if snapshot.is_premise.all() else PremisesOnly(model, snapshot.is_premise)


def methods_in(spec: str) -> set[str]:
    """The names of a spec's ranker and of all its parts."""
    return {each.name for each in _with_parts(spec)}


def content_of(spec: str) -> str | None:
    """A hash of what a spec loads: the files that its options name, and a user's own code."""
    paths: list[Path] = []
    objects = [content_of_object(own) for each in _with_parts(spec) if (own := object_for(each))]
    for each in _with_parts(spec):
        is_own = ":" in each.name or (each.name not in BUILT_IN and each.name in plug_ins())
        if is_own or each.name == "file":
            ranker_class = method(each.name)
            defaults = {name: each.default for name, each in parameters_of(ranker_class).items()}
            values = (defaults | each.options).values()
            paths += [Path(value) for value in values if isinstance(value, str | Path)]
            paths += _sources(ranker_class) if is_own else []
    return "+".join(filter(None, [content_hash(paths), *objects])) or None


def _sources(ranker_class: type) -> list[Path]:
    """The modules of a class and its bases, or all of their package if they are in one."""
    paths: list[Path] = []
    for name in dict.fromkeys(base.__module__.partition(".")[0] for base in ranker_class.__mro__):
        module = sys.modules.get(name)
        if name != "premsel" and name not in sys.stdlib_module_names:
            for folder in getattr(module, "__path__", ()):
                paths += sorted(Path(folder).rglob("*.py"))
            paths.append(Path(getattr(module, "__file__", None) or ""))
    return paths


def _with_parts(spec: str) -> list[Spec]:
    pending = [parse_spec(spec)]
    for each in pending:
        pending.extend(each.parts)
    return pending


def is_verified(spec: str) -> bool:
    """Whether the ranker is known to use only earlier proofs: no file, no user's code."""
    return methods_in(spec) <= BUILT_IN.keys() - {"file"}


def plug_ins() -> dict[str, str]:
    """The import path of each ranker that an installed package offers."""
    from importlib.metadata import entry_points

    return {point.name: point.value for point in entry_points(group=ENTRY_POINTS)}


def method(name: str) -> Any:
    """The class behind a ranker's name or `module:Class` path."""
    path = name if ":" in name else BUILT_IN.get(name) or plug_ins().get(name)
    if path is None:
        raise unknown("ranker", name, [*BUILT_IN, *plug_ins()])
    module, _, attribute = path.partition(":")
    try:
        found = getattr(import_module(module), attribute)
    except (ImportError, AttributeError, SyntaxError, TypeError, ValueError) as error:
        raise PremselError(f"cannot load the ranker {path}: {error}") from error
    if not (isinstance(found, type) and hasattr(found, "fit")):
        raise PremselError(f"{path} is no ranker: it must be a class with a method fit(snapshot)")
    return found


def _build(spec: Spec, learn_from: str) -> tuple[Ranker, Spec]:
    if (own := object_for(spec)) is not None:
        return Checked(spec.name, own), spec
    ranker_class = method(spec.name)
    parameters = parameters_of(ranker_class)
    values: dict[str, Any] = {}
    for key, text in spec.options.items():
        if key not in parameters:
            raise unknown(f"parameter of {spec.name}", key, parameters)
        values[key] = parameters[key].read(text)
    for key, each in parameters.items():
        if each.default is MISSING and key not in values:
            raise PremselError(f"{spec.name} needs a value for {key}: {spec.name}({key}=...)")
    options = {key: spell(v) for key, v in values.items() if v != parameters[key].default}
    if "learn_from" in parameters:
        if "learn_from" in values:  # even the default, since it overrides the command's
            options["learn_from"] = values["learn_from"]
        learn_from = values.setdefault("learn_from", learn_from)
    parts = [_build(part, learn_from) for part in spec.parts]
    if "parts" in getattr(ranker_class, "__dataclass_fields__", ()):
        values["parts"] = tuple(ranker for ranker, _ in parts)
    elif parts:
        raise PremselError(f"{spec.name} takes only key=value, not {str(spec.parts[0])!r}")
    ranker = ranker_class(**values)
    if spec.name not in BUILT_IN:
        ranker = Checked(spec.name, ranker)
    return ranker, Spec(spec.name, tuple(part for _, part in parts), options)
