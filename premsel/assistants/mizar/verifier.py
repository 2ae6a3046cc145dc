"""Mizar's own programs, run on a copy of an article in a temporary folder."""

import os
import re
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from premsel.assistants.mizar import tokens
from premsel.assistants.mizar.installation import read_mizar_text, read_xml
from premsel.kb.errors import PremselError

_PROGRAMS = ("accom", "verifier")
_MOST_SECONDS = 1800
_LAST_INFERENCE_ERROR = 19  # such as 4, not accepted, and 9, too many instantiations


class Fault(NamedTuple):
    line: int
    column: int
    code: int

    @property
    def is_gap(self) -> bool:
        return self.code <= _LAST_INFERENCE_ERROR


class Verifier:
    """`project` is the author's folder with `dict/` and `prel/`, and `work` an empty one."""

    def __init__(self, installation: Path, article: str, project: Path, work: Path) -> None:
        if missing := [name for name in _PROGRAMS if not shutil.which(name)]:
            raise PremselError(f"this needs Mizar's {' and '.join(missing)} on PATH")
        self._installation, self._stem = installation, work / article
        self._environ: str | None = None  # the one that `accom` last accepted
        for name in ("dict", "prel"):
            (work / name).symlink_to((project / name).resolve())

    def faults(self, text: str) -> list[Fault]:
        self._stem.with_suffix(".miz").write_bytes(text.encode("latin-1"))
        environ = text[: tokens.body_start(tokens.without_comments(text))]
        if environ != self._environ:
            self._environ = None
            if faults := self._run("accom"):
                return faults
            self._environ = environ
        return self._run("verifier")

    def output(self, suffix: str) -> Element:
        """An XML file of the latest run. `accom` writes none that would be empty."""
        path = self._stem.with_suffix(f".{suffix}")
        return read_xml(path) if path.exists() else Element("Empty")

    def signature(self) -> list[str]:
        """The articles whose constructors the latest run had, in order."""
        count, *words = read_mizar_text(self._stem.with_suffix(".sgl")).lower().split()
        return words[: int(count)]

    def message(self, code: int) -> str:
        messages = read_mizar_text(self._installation / "mizar.msg")
        found = re.search(rf"(?m)^# *{code}\s*\n(.*)", messages)
        return f"Mizar's error {code}" + (f": {found[1].strip()}" if found else "")

    def _run(self, program: str) -> list[Fault]:
        (errors := self._stem.with_suffix(".err")).write_bytes(b"")
        try:
            ended = subprocess.run(
                [program, "-q", "-l", self._stem.name],
                cwd=self._stem.parent,
                env=os.environ | {"MIZFILES": str(self._installation)},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="latin-1",
                timeout=_MOST_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise PremselError(f"Mizar's {program} took over {_MOST_SECONDS} seconds") from None
        lines = re.findall(r"(\d+) +(\d+) +(\d+)", read_mizar_text(errors))
        faults = [Fault(*map(int, line)) for line in lines]
        # Silence about an inference means that it was accepted only if the checker ran to its end.
        is_complete = program == "accom" or "Time of mizaring" in ended.stdout
        if all(f.is_gap for f in faults) and (
            not is_complete or bool(ended.returncode) != bool(faults)
        ):
            said = " ".join((ended.stdout + ended.stderr).split())[-200:]
            raise PremselError(
                f"Mizar's {program} failed; does it fit {self._installation}? {said}"
            )
        return faults
