"""The optional parts of an installation."""

from importlib.util import find_spec

from premsel.kb.errors import PremselError

_MODULES = {
    "cluster": ("distributed",),
    "report": ("jinja2", "matplotlib"),
    "service": ("fastapi", "pygraphviz", "uvicorn"),
}


def missing(extra: str) -> list[str]:
    return [module for module in _MODULES[extra] if find_spec(module) is None]


def require(extra: str) -> None:
    if modules := missing(extra):
        raise PremselError(f"this needs the extra `{extra}`: pip install {' '.join(modules)}")
