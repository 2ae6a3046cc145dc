"""Writing training examples as Parquet."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from premsel.kb.bundles import scratch_connection
from premsel.kb.rows import Ints
from premsel.kb.snapshot import Snapshot

_EXAMPLES = """
    SELECT g.name AS goal, g.position, g.statement AS goal_statement, p.name AS premise,
           p.position AS premise_position, p.statement AS premise_statement, is_positive
    FROM pairs JOIN formulas g ON g.position = pairs.goal
    JOIN formulas p ON p.position = pairs.premise
    ORDER BY place
"""


def write_examples(
    snapshot: Snapshot, examples: Sequence[tuple[int, Ints, Ints]], path: Path
) -> None:
    """Each is a goal, its positives and its negatives. The file has a row for each premise."""
    lists = [each for _, *both in examples for each in both]
    lengths, goals = [len(each) for each in lists], [goal for goal, _, _ in examples]
    pairs = {
        "place": np.arange(sum(lengths)),
        "goal": np.repeat(np.repeat(goals, 2), lengths),
        "premise": np.concatenate(lists),
        "is_positive": np.repeat(np.tile([True, False], len(goals)), lengths),
    }
    formulas = {
        "position": np.arange(len(snapshot), dtype=np.int32),
        "name": np.array(snapshot.names, object),
        "statement": np.array(snapshot.statements, object),
    }
    with scratch_connection(path) as connection:
        connection.execute("SET pandas_analyze_sample = 0")
        connection.register("pairs", pairs).register("formulas", formulas)
        connection.sql(_EXAMPLES).write_parquet(str(path.resolve()), compression="zstd")
