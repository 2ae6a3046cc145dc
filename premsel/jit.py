"""Numba's decorator with this project's settings, keeping the kernel's type for mypy."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np

Function = TypeVar("Function", bound=Callable[..., Any])

# Widens an integer inside a kernel, where `int` would not, and is an `int` to mypy.
int64 = cast(Callable[[Any], int], np.int64)


def kernel(function: Function) -> Function:
    """Compile on first use, cache on disk, and release the GIL so that threads can share work.

    Numba's cache notices only edits to the kernel's own file. After changing a kernel or constant
    that kernels in other files use, delete the `*.nbi` files under `__pycache__`.
    Write neither `a = b = c` nor `:=` in a kernel: Numba 0.68 compiles them wrongly or not at all.
    """
    return cast(Function, numba.njit(cache=True, nogil=True, error_model="numpy")(function))
