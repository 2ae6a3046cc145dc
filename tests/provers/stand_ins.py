"""Provers that misbehave, as shell scripts, and looking for what they leave behind."""

import json
import time

import psutil


def proof_citing(*names):
    leaves = "".join(f"fof(f, axiom, p, file(problem, {name}))." for name in names)
    return (
        "echo '% SZS status Theorem'; echo '% SZS output start Proof'; "
        f"echo '{leaves} fof(z, plain, $false, inference(r, [], [f])).'; echo '% SZS output end'"
    )


def stand_ins(write, **scripts):
    """A TOML file that describes each script as a prover."""
    tables = (
        f"[[prover]]\nname = '{name}'\ncommand = {json.dumps(['sh', '-c', script, 'sh', '{problem}'])}\n"
        for name, script in scripts.items()
    )
    return write("provers.toml", "".join(tables))


def running(mark):
    """The live processes that have `mark` in their command line or environment."""
    found = []
    for process in psutil.process_iter(["cmdline", "environ", "name", "status"]):
        texts = [*(process.info["cmdline"] or ()), *(process.info["environ"] or {}).values()]
        if any(mark in text for text in texts) and process != psutil.Process():
            found.append(process)
    return found


def eventually(condition, seconds=120):
    """Wait for something that must happen. The limit only keeps a failure from hanging."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return value
