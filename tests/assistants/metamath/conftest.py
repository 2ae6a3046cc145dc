import shutil
import subprocess
from pathlib import Path

import pytest

LOGIC = (Path(__file__).parent / "logic.mm").read_text()


@pytest.fixture
def logic(write):
    return write("logic.mm", LOGIC)


@pytest.fixture
def databases():
    if not (folder := Path("/usr/share/metamath/databases")).is_dir():
        pytest.skip("Debian's metamath-databases is not installed")
    return folder


@pytest.fixture
def metamath():
    """What the program prints for a database and some commands."""
    if not shutil.which("metamath"):
        pytest.skip("metamath is not installed")

    def run(path, *commands):
        argv = [
            "metamath",
            "set scroll continuous",
            "set width 9999",
            f'read "{path}"',
            *commands,
            "exit",
        ]
        return subprocess.run(argv, capture_output=True, text=True, stdin=subprocess.DEVNULL).stdout

    return run
