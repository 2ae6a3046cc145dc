"""E's opinion of each step of a TSTP derivation. It gets the text alone, as another tool would."""

import re
import subprocess

_LINE = re.compile(
    r"(?P<language>fof|tff)\((?P<name>\w+|'(?:\\.|[^'])*'), (?P<role>\w+), (?P<formula>.*?)"
    r"(?:, file\(.*\)"
    r"|, inference\(\w+, \[status\((?P<status>\w+)\).*\], \[(?P<parents>.*)\]\))?\)\."
)
_NAME = re.compile(r"\w+|'(?:\\.|[^'])*'")
_E = ("eprover", "--auto", "--silent", "--cpu-limit=10")
_IMPLIED = re.compile(r"SZS status (Theorem|ContradictoryAxioms|Unsatisfiable)")


def unconfirmed_steps(derivation: str) -> list[str]:
    """The names of the steps with `status(thm)` that E cannot prove from their parents."""
    lines = [_LINE.fullmatch(line) for line in derivation.splitlines()]
    steps = {line["name"]: line for line in lines if line}
    if len(steps) < len(lines):
        raise ValueError("a line of the derivation is no step, or repeats a name")
    types = [line[0] for line in steps.values() if line["role"] == "type"]

    def is_confirmed(step: re.Match[str]) -> bool:
        given = [(steps[name], "axiom") for name in _NAME.findall(step["parents"])]
        formulas = [
            f"{line['language']}(f{at}, {role}, {line['formula']})."
            for at, (line, role) in enumerate([*given, (step, "conjecture")])
        ]
        problem = "\n".join([*types, *formulas])
        ended = subprocess.run(_E, input=problem, capture_output=True, text=True, check=False)
        return bool(_IMPLIED.search(ended.stdout))

    return [n for n, step in steps.items() if step["status"] == "thm" and not is_confirmed(step)]
