"""Premise selection for large formal libraries. Start from `premsel.Database`."""

from typing import TYPE_CHECKING, Any

from premsel.kb.errors import PremselError

if TYPE_CHECKING:
    from premsel.database import Database

__all__ = ["Database", "PremselError"]


def __getattr__(name: str) -> Any:
    """Loads `Database` on first use, so that `premsel --help` and supervisors start quickly."""
    if name != "Database":
        raise AttributeError(f"module 'premsel' has no attribute {name!r}")
    from premsel.database import Database

    return Database
