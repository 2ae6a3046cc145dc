"""The cache of compiled kernels, in a copy of the package that has one small kernel."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.conftest import ROOT

KERNEL = """
from premsel.constants import FACTOR
from premsel.jit import kernel

@kernel
def scaled(x):
    return FACTOR * x
"""
SCRIPT = "from premsel.scaling import scaled; print(scaled(5), len(scaled.stats.cache_hits))"


@pytest.fixture
def run(write):
    """Gives the kernel's result, and whether it came from the cache."""
    shutil.copy(ROOT / "premsel" / "jit.py", write("premsel/__init__.py", "").parent)
    write("premsel/scaling.py", KERNEL)
    write("premsel/constants.py", "FACTOR = 2")

    def run(**variables):
        own = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR"}
        command = [sys.executable, "-B", "-c", SCRIPT]
        return subprocess.check_output(command, env=own | variables, text=True).split()

    return run


def test_a_change_in_an_imported_file_outdates_the_cache(run, write):
    assert (run(), run()) == (["10", "0"], ["10", "1"])
    write("premsel/constants.py", "FACTOR = 3")
    assert run() == ["15", "0"]


def test_kernels_run_where_no_cache_can_be_written(run, write):
    blocked = str(write("premsel/__pycache__", "a file, so no folder can be made here"))
    assert run(HOME=blocked, XDG_CACHE_HOME=blocked) == ["10", "0"]
