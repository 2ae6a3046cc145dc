"""The options of `premsel serve` that concern HTTP."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class ServerSettings:
    host: str = "127.0.0.1"
    port: int = 8417  # 0 for any that is free
    token: str | None = None
    allowed_hosts: Sequence[str] = ()
    max_seconds: float = 60.0
    max_bytes: int = 1 << 20
    queue: int = 32
    save: bool = False
