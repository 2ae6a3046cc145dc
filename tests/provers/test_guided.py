"""The built-in prover, beside Z3 on random problems."""

import re
from random import Random

from premsel import Database

ATOMS = ["p({})", "q({})", "r({}, {})", "{} = {}"]
TERMS = ["a", "b", "X", "Y", "f(X)", "f(a)", "f(f(Y))"]


def clause(random, size):
    atoms = (random.choice(ATOMS).format(*random.sample(TERMS, 2)) for _ in range(size))
    return "![X, Y]: (" + " | ".join(f"{random.choice(['', '~'])}({atom})" for atom in atoms) + ")"


def problem(random, number):
    """With symbols of its own, so that all can stand in one library."""
    lines = [f"fof(n{number}_{at}, axiom, {clause(random, 2 + at % 2)})." for at in range(5)]
    text = "".join([*lines, f"fof(n{number}, theorem, {clause(random, 3)})."])
    return re.sub(r"\b([pqrabf])\b", rf"\g<1>{number}", text)


def test_it_proves_what_z3_proves_and_nothing_that_z3_refutes(write):
    random, count = Random(1), 60
    database = Database()
    given = "".join(f"n{n}:{' '.join(f'n{n}_{at}' for at in range(5))}\n" for n in range(count))
    library = write("a.p", "\n".join(problem(random, n) for n in range(count)))
    database.import_files(library, human=write("deps", given))
    database.reprove(provers=["z3", "guided"], seconds=0.05, compare=True)
    rows = database.sql("SELECT prover, theorem, status FROM attempts").rows

    def having(prover, status):
        return {row[1] for row in rows if row[::2] == (prover, status)}

    proved = having("guided", "proved")
    assert len(proved) >= max(5, 0.8 * len(having("z3", "proved")))
    assert (
        len(having("z3", "countersatisfiable") - proved)
        == len(having("z3", "countersatisfiable"))
        > 10
    )
    assert not having("guided", "error") | having("guided", "countersatisfiable")
    assert database.sql("FROM proofs WHERE prover = 'guided' AND NOT is_checked").rows == []
