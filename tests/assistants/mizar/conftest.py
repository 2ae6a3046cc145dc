"""`installation/` has four articles of our own, and the XML that Mizar 8.1.12 exports from them."""

import shutil
from pathlib import Path

import pytest

from premsel.assistants.mizar.library import read_installation
from premsel.progress import SILENT

INSTALLATION = Path(__file__).parent / "installation"


@pytest.fixture(scope="session")
def source():
    return read_installation(INSTALLATION, None, SILENT)


@pytest.fixture(scope="session")
def statements(source):
    return {formula.name: formula.statement for formula in source.document.formulas}


@pytest.fixture
def installation(tmp_path):
    """A copy that a test may change."""
    return Path(shutil.copytree(INSTALLATION, tmp_path / "mizar"))
