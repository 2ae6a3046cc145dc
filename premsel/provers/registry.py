"""Finding provers by spec: the built-in ones, and those that a user's TOML file describes."""

import os
import re
import zlib
from collections.abc import Mapping
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Any

from premsel.kb.errors import PremselError, at_place, unknown
from premsel.logic.arithmetic import Arithmetic
from premsel.provers.adapter import DEFAULT_STRATEGY, Prover
from premsel.provers.own import METAMATH
from premsel.settings import read_tables
from premsel.specs import Spec, parse_spec

# Modules of this package, in the order of preference.
BUILT_IN = ("cvc5", "z3", "guided", "e", "vampire")
_MODULES = {name: import_module(f"premsel.provers.{name}") for name in BUILT_IN}
_KEYS = {
    "name": str,
    "strategy": str,
    "options": [str],
    "command": [str],
    "version_options": [str],
    "arithmetic": bool,
    "higher_order": bool,
}


def all_provers() -> list[Prover]:
    """Every strategy of every prover, installed or not, with those in the file PREMSEL_PROVERS."""
    own = os.environ.get("PREMSEL_PROVERS")
    built_in = [prover for module in _MODULES.values() for prover in module.STRATEGIES]
    return built_in + (read_provers(Path(own)) if own else [])


def default_provers() -> list[Prover]:
    """Those that start at once. The others run where a portfolio or the user names them."""
    return [p for p in all_provers() if p.strategy == DEFAULT_STRATEGY and not p.is_compiled]


def find_provers(text: str) -> list[Prover]:
    """The prover that a spec names, or all those in a `.toml` file."""
    return read_provers(Path(text)) if text.lower().endswith(".toml") else [find_prover(text)]


def find_prover(text: str) -> Prover:
    spec, known = parse_spec(text), [*all_provers(), METAMATH]
    strategies = {prover.strategy: prover for prover in known if prover.name == spec.name}
    if not strategies:
        raise unknown("prover", spec.name, {prover.name for prover in known})
    if spec.parts:
        raise PremselError(f"write a prover as {spec.name} or {spec.name}(strategy=NAME)")
    strategy = spec.options.get("strategy", next(iter(strategies)))
    if strategy not in strategies:
        raise unknown(f"strategy of {spec.name}", strategy, strategies)
    options = {key: value for key, value in spec.options.items() if key != "strategy"}
    return strategies[strategy].varied(options)


def with_options(prover: Prover, options: Mapping[str, str]) -> Prover:
    """Its strategy with these options, and with those of its own that they do not replace."""
    return find_prover(str(Spec(prover.name, (), {**parse_spec(str(prover)).options, **options})))


def read_provers(path: Path) -> list[Prover]:
    provers = []
    for number, table in enumerate(read_tables(path, "prover", _KEYS), 1):
        with at_place(f"{path}: prover {number}"):
            prover = _described(table, path.resolve().parent)
        # Failures of one set of arguments say nothing about the next.
        mark = zlib.crc32(repr((prover.program, prover.arguments)).encode())
        provers.append(replace(prover, fingerprint=f"+{mark:08x}"))
    return provers


def _described(table: dict[str, Any], folder: Path) -> Prover:
    name, strategy = table.get("name", ""), table.get("strategy", DEFAULT_STRATEGY)
    if not re.fullmatch(r"[\w.-]+ [\w.-]+", f"{name} {strategy}"):
        raise PremselError("a name and a strategy are words of letters, digits, _, . and -")
    if name in _MODULES:
        if strategy in {prover.strategy for prover in _MODULES[name].STRATEGIES}:
            raise PremselError(f"{name} has a strategy {strategy!r} already; choose another name")
        if set(table) != {"name", "strategy", "options"}:
            raise PremselError(f"a strategy of {name} has just a name, a strategy and options")
        configured: Prover = _MODULES[name].configured(strategy, table["options"])
        return configured
    program, *arguments = table.get("command") or [""]
    if "options" in table or not any("{problem}" in argument for argument in arguments):
        raise PremselError('a new prover needs a command, as in ["myprover", "{problem}"]')
    return Prover(
        name,
        strategy,
        str(folder / Path(program).expanduser()) if "/" in program else program,
        tuple(arguments),
        Arithmetic.TPTP if table.get("arithmetic") else Arithmetic.NONE,
        install=f"there is no program {program!r}",
        version_arguments=tuple(table.get("version_options", ())),
        is_higher_order=table.get("higher_order", False),
    )
