"""Numba's decorator with this project's settings, keeping the kernel's type for mypy."""

import re
from collections.abc import Callable
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Any, cast

import numba
import numpy as np

# Widens an integer inside a kernel, where `int` would not, and is an `int` to mypy.
int64 = cast(Callable[[Any], int], np.int64)

_PACKAGE = Path(__file__).parent
_IMPORT = re.compile(rb"(?m)^from premsel([\w.]*) import (\([^)]*\)|.*)")


def kernel[Function: Callable[..., Any]](function: Function) -> Function:
    """Compile on first use, cache on disk, and release the GIL so that threads can share work.

    Numba would notice only edits to the kernel's own file, though it compiles in what the kernel
    uses from others. It names its cache after the function, so that name gets a hash of them all.
    Write neither `a = b = c` nor `:=` in a kernel: Numba 0.68 compiles them wrongly or not at all.
    """
    function.__qualname__ += f"_{_sources_hash(Path(function.__code__.co_filename))}"
    options: dict[str, Any] = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
    try:
        return cast(Function, numba.njit(cache=True, **options)(function))
    except RuntimeError:  # no folder for the cache is writable
        return cast(Function, numba.njit(**options)(function))


@cache
def _sources_hash(path: Path) -> str:
    """Of a module, and of the modules of this package that it imports, directly or not."""
    source = path.read_bytes()
    digest = blake2b(source, digest_size=6)
    for package, names in _IMPORT.findall(source):
        folder = _PACKAGE.joinpath(*package.decode().split("."))
        module = folder.with_suffix(".py")
        parts = (folder / f"{name}.py" for name in re.findall(r"\w+", names.decode()))
        for imported in [module] if module.is_file() else filter(Path.is_file, parts):
            digest.update(_sources_hash(imported).encode())
    return digest.hexdigest()
