"""Small libraries written in the test, and the demo library with results to hand on."""

import hashlib
import json
from pathlib import Path

import duckdb
import pytest


def tamper(table, statement):
    """Change a table as a careless or hostile tool would, with a checksum to suit."""
    path, manifest = Path(f"bundle/{table}.parquet"), Path("bundle/manifest.json")
    with duckdb.connect() as connection:
        connection.execute(f"CREATE TABLE t AS FROM '{path}'; {statement}; COPY t TO '{path}'")
    entries = json.loads(manifest.read_text())
    entries["tables"][table]["sha256"] = hashlib.sha256(path.read_bytes()).hexdigest()
    manifest.write_text(json.dumps(entries))


@pytest.fixture
def library(premsel, write):
    """`library("v1", text, atp="t:a b")` imports `name: statement` lines; `t...` are theorems."""

    def library(name, text, *options, **lists):
        lines = []
        for line in filter(None, map(str.strip, text.splitlines())):
            label, _, statement = line.partition(": ")
            role = "theorem" if label.startswith("t") else "axiom"
            is_unit = line.startswith(("fof(", "tff("))
            lines.append(line if is_unit else f"fof({label}, {role}, {statement}).")
        for option, content in lists.items():
            options += (f"--{option}", write(f"{name}.{option}", content))
        premsel("import", write(f"{name}.p", "\n".join(lines)), "--library", name, *options)

    return library


@pytest.fixture
def shared_proofs(premsel):
    """The standing shared proofs of a library, as lines of a `.deps` file."""

    def shared_proofs(name, *options):
        rows = premsel.sql(
            "SELECT p.theorem || ':' || coalesce(string_agg(premise, ' ' ORDER BY premise), '') "
            "FROM proofs p LEFT JOIN dependencies USING (proof_id) "
            f"WHERE p.library = '{name}' AND p.source = 'shared' AND p.stands "
            "GROUP BY proof_id, p.theorem ORDER BY 1",
            *options,
        )
        return [line for (line,) in rows]

    return shared_proofs
