"""`installation/` has five articles of our own, and the XML that Mizar 8.1.12 exports from them."""

import os
import shutil
import tarfile
from pathlib import Path

import pytest

from premsel.assistants.mizar.library import read_installation
from premsel.progress import SILENT
from tests.assistants.mizar import programs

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


@pytest.fixture
def install(write, monkeypatch):
    def install(name, script):
        (path := write(f"bin/{name}", script)).chmod(0o755)
        monkeypatch.setenv("PATH", str(path.parent), os.pathsep)

    return install


@pytest.fixture
def replaying(install):
    for name, script in programs.REPLAYING.items():
        install(name, script)


@pytest.fixture(scope="session")
def data_files(shared):
    """Those of a real installation that Mizar's programs need."""
    with tarfile.open(shared / "mml" / "mml-5.94.1493.tar.xz") as archive:
        return {
            name: archive.extractfile(member).read()
            for member in archive
            if (name := member.name.partition("/")[2]).startswith(
                ("mizar.", "mml.ini", "prel/h/hidden.")
            )
        }


@pytest.fixture(params=["recorded", "installed"])
def mizar(request, installation, install):
    if request.param == "recorded":
        return request.getfixturevalue("replaying")
    if not (verifier := shutil.which("verifier")):
        pytest.skip("Mizar's verifier is not installed")
    for name, content in request.getfixturevalue("data_files").items():
        (installation / name).write_bytes(content)
    if os.environ.get("RECORD_MIZAR"):
        for name, script in programs.recording(shutil.which("accom"), verifier).items():
            install(name, script)
    return None
