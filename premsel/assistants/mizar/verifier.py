"""Mizar's own programs, run on a copy of an article in a temporary folder."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from xml.etree.ElementTree import Element

from premsel.assistants.mizar import tokens
from premsel.assistants.mizar.analysis import Analysis
from premsel.assistants.mizar.constructors import number
from premsel.assistants.mizar.installation import read_mizar_text, read_xml
from premsel.kb.errors import PremselError

LAST_WORDS = "Time of mizaring"  # silence about an inference counts only if the verifier says this
_PROGRAMS = ("accom", "verifier")
_ARTICLE_NUMBER = re.compile(r'articlenr="(\d+)" nr="\d+" aid="(\w+)"')  # faster than parsing
_MOST_SECONDS = 1800
_MOST_ERRORS = 10  # in a message
_LAST_INFERENCE_ERROR = 19  # such as 4, not accepted, and 9, too many instantiations


class Fault(NamedTuple):
    line: int
    column: int
    code: int

    @property
    def is_gap(self) -> bool:
        return self.code <= _LAST_INFERENCE_ERROR


def read_faults(text: str) -> list[Fault]:
    return [Fault(*map(int, line)) for line in re.findall(r"(\d+) +(\d+) +(\d+)", text)]


def missing_programs() -> list[str]:
    return [name for name in _PROGRAMS if not shutil.which(name)]


@contextmanager
def open_verifier(
    installation: Path, article: str, project: Path | None = None
) -> Iterator[Verifier]:
    """`project` is an author's folder with `dict/` and `prel/`."""
    if missing := missing_programs():
        raise PremselError(f"this needs Mizar's {' and '.join(missing)} on PATH")
    with TemporaryDirectory(prefix="premsel-") as work:
        if project:
            for name in ("dict", "prel"):
                Path(work, name).symlink_to((project / name).resolve())
        yield Verifier(installation, Path(work, article))


class Verifier:
    def __init__(self, installation: Path, stem: Path) -> None:
        self._installation, self._stem = installation, stem
        self._environ: str | None = None  # the one that `accom` last accepted

    def accommodate(self, text: str) -> list[Fault]:
        """Has `accom` write the files of the text's environment."""
        self.path("miz").write_bytes(text.encode("latin-1"))
        environ = text[: tokens.body_start(tokens.without_comments(text))]
        faults = [] if environ == self._environ else self._run("accom")
        self._environ = None if faults else environ
        return faults

    def faults(self, text: str) -> list[Fault]:
        return self.accommodate(text) or self._run("verifier")

    def analyse(self, path: Path) -> None:
        """Runs on an article of the library, without the slow checking of its inferences."""
        faults = self.accommodate(read_mizar_text(path)) or self._run("verifier", "-a")
        self.refuse(faults, path, "Mizar's verifier does not fit this library")

    def refuse(self, faults: list[Fault], path: Path, cause: str) -> None:
        """If there are any."""
        lines = [f"{path}:{f.line}:{f.column}: {self._message(f.code)}" for f in faults]
        if lines:
            raise PremselError("\n".join([f"{cause}:", *lines[:_MOST_ERRORS]]))

    def path(self, suffix: str) -> Path:
        return self._stem.with_suffix(f".{suffix}")

    def texts(self, suffixes: Iterable[str]) -> dict[str, str]:
        """Those of these files that the latest run has, by suffix. A task keeps their bytes."""
        paths = filter(Path.exists, map(self.path, suffixes))
        return {path.suffix[1:]: path.read_text("utf-8", "surrogateescape") for path in paths}

    def output(self, suffix: str) -> Element:
        """An XML file of the latest run. `accom` writes none that would be empty."""
        return read_xml(path) if (path := self.path(suffix)).exists() else Element("Empty")

    def analysis(self) -> Analysis:
        """Of the latest run."""
        identifiers = {number(each): each.attrib["name"] for each in self.output("idx")}
        listed = _ARTICLE_NUMBER.findall("".join(self.texts(["eth", "esh"]).values()))
        articles = {int(at): name.lower() for at, name in listed}
        return Analysis(self._stem.name, self.output("xml"), identifiers, articles)

    def signature(self) -> list[str]:
        """The articles whose constructors the latest run had, in order."""
        count, *words = read_mizar_text(self.path("sgl")).lower().split()
        return words[: int(count)]

    def _message(self, code: int) -> str:
        path = self._installation / "mizar.msg"
        messages = read_mizar_text(path) if path.exists() else ""
        found = re.search(rf"(?m)^# *{code}\s*\n(.*)", messages)
        return f"Mizar's error {code}" + (f": {found[1].strip()}" if found else "")

    def _run(self, program: str, *options: str) -> list[Fault]:
        (errors := self.path("err")).write_bytes(b"")
        try:
            ended = subprocess.run(
                [program, "-q", "-l", self._stem.name, *options],
                cwd=self._stem.parent,
                env=os.environ | {"MIZFILES": str(self._installation.resolve())},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="latin-1",
                timeout=_MOST_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise PremselError(f"Mizar's {program} took over {_MOST_SECONDS} seconds") from None
        faults = read_faults(read_mizar_text(errors))
        is_complete = program == "accom" or LAST_WORDS in ended.stdout
        if all(f.is_gap for f in faults) and (
            not is_complete or bool(ended.returncode) != bool(faults)
        ):
            said = " ".join((ended.stdout + ended.stderr).split())[-200:]
            raise PremselError(
                f"Mizar's {program} failed; does it fit {self._installation}? {said}"
            )
        return faults
