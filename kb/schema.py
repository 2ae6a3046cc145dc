"""The private tables, as the newest migration leaves them. Users query the views in `kb/views/`.

Rows are only ever added, each with the revision that added it. Formulas are named by library and
position. There are no keys or indexes, which are slow in DuckDB; `premsel.kb.audit` checks instead.
"""

from typing import Any

from duckdb_sqlalchemy.datatypes import UBigInteger
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    DateTime,
    Double,
    Integer,
    LargeBinary,
    MetaData,
    SmallInteger,
    String,
    Table,
)

# Not `kb`: DuckDB cannot tell a schema from a database file of the same name.
metadata = MetaData(schema="premsel_private")


def _table(name: str, /, optional: tuple[str, ...] = (), **types: Any) -> Table:
    types["revision"] = Integer
    columns = (Column(key, type_, nullable=key in optional) for key, type_ in types.items())
    return Table(name, metadata, *columns)


# `token` names the journal segment that a revision stored, so that none is stored twice.
revisions = _table("revisions", ("token",), kind=String, token=String, committed_at=DateTime)
libraries = _table("library_rows", library_id=Integer, name=String)
formulas = _table(
    "formula_rows",
    library_id=Integer,
    position=Integer,
    name=String,
    article=String,
    statement=String,
    statement_key=UBigInteger,
    is_typed=Boolean,
    is_premise=Boolean,
)
theorems = _table("theorem_rows", library_id=Integer, position=Integer)
declarations = _table("declaration_rows", library_id=Integer, symbol=String, type=String)
vocabulary = _table(
    "vocabulary_rows",
    library_id=Integer,
    feature_id=Integer,
    kind=SmallInteger,
    key=UBigInteger,
    text=String,
)
features = _table(  # `ordinal` counts a library's rows, and so orders each formula's features
    "feature_rows", library_id=Integer, position=Integer, feature_id=Integer, ordinal=Integer
)
explicit = _table(
    "explicit_rows", library_id=Integer, theorem=Integer, premise=Integer, is_guess=Boolean
)
proof_lines = _table("proof_line_rows", library_id=Integer, theorem=Integer, lines=Integer)
proofs = _table(
    "proof_rows",
    ("pass_id", "prover", "origin"),
    proof_id=BigInteger,
    library_id=Integer,
    theorem=Integer,
    source=String,
    is_human=Boolean,  # of a shared proof: what it was where it came from
    pass_id=Integer,
    prover=String,
    size=Integer,
    digest=UBigInteger,  # of theorem and premises
    origin=String,
    is_received=Boolean,  # it came in a bundle, so it is only someone else's claim
)
premises = _table("premise_rows", library_id=Integer, proof_id=BigInteger, premise=Integer)
verdicts = _table(
    "verdict_rows", proof_id=BigInteger, verdict=String, pass_id=Integer, is_received=Boolean
)
contradictions = _table(  # a row for each of a contradiction's formulas
    "contradiction_rows",
    ("pass_id",),
    contradiction_id=Integer,
    library_id=Integer,
    pass_id=Integer,
    formula=Integer,
)
retractions = _table("retraction_rows", contradiction_id=Integer)
passes = _table(
    "pass_rows",
    pass_id=Integer,
    uid=String,  # the same in every database
    library_id=Integer,
    kind=String,
    settings=String,
    learned_revision=Integer,
    from_scratch=Boolean,  # it ignored ATP proofs that were imported or shared
    ignores_received=Boolean,  # it also ignored those that other databases' passes found
    started_at=DateTime,
)
pass_ends = _table("pass_end_rows", pass_id=Integer, finished_at=DateTime)
attempts = _table(
    "attempt_rows",
    (
        *("step", "selection", "ranker", "draw", "slice_size", "extra_premises", "original_size"),
        *("replayed_proof", "proof_id", "detail", "origin"),
    ),
    attempt_id=BigInteger,
    uid=UBigInteger,  # the same in every database
    library_id=Integer,
    pass_id=Integer,
    theorem=Integer,
    purpose=String,  # `Result` in kb/results.py explains the columns from here to `replayed_proof`
    step=BigInteger,
    selection=String,
    ranker=String,
    draw=BigInteger,
    slice_size=Integer,
    extra_premises=Integer,
    original_size=Integer,
    replayed_proof=BigInteger,
    premises=Integer,
    given=LargeBinary,  # see `pack` in kb/rows.py
    digest=UBigInteger,  # of theorem and given premises
    prover=String,
    prover_version=String,
    strategy=String,
    time_limit=Double,
    status=String,
    cpu_seconds=Double,
    ranking_seconds=Double,
    shrinking_seconds=Double,
    proof_id=BigInteger,
    detail=String,
    origin=String,  # where an inherited attempt was really run
    is_received=Boolean,
)
evaluations = _table(
    "evaluation_rows",
    ("as_of", "last_rank", "auc", "selection", "content"),
    library_id=Integer,
    ranker=String,
    against=String,
    learn_from=String,
    as_of=Integer,
    n=Integer,
    recall=Double,
    recall_low=Double,
    recall_high=Double,
    full_recall=Double,
    last_rank=Double,
    auc=Double,
    theorems=Integer,
    seconds=Double,
    verified=Boolean,
    selection=String,  # how its theorems were chosen
    content=String,  # a hash of the files and code that the ranker loaded
)
evaluated = _table("evaluated_rows", library_id=Integer, theorem=Integer)  # by revision
imported_passes = _table("imported_pass_rows", pass_id=Integer, origin=String)
training_sets = _table(  # see kb/training_sets.py
    "training_set_rows",
    pass_id=Integer,
    formulas=Integer,
    theorems=LargeBinary,
    featured=LargeBinary,
    proofs=LargeBinary,
    withdrawn=LargeBinary,
)
# The old side of a comparison may be a bundle, so these tables hold names.
comparisons = _table(
    "comparison_rows", comparison_id=Integer, old_library=String, library_id=Integer, digest=String
)
changes = _table(
    "change_rows",
    ("old_name", "new_name", "old_position", "new_position", "similarity"),
    comparison_id=Integer,
    change=String,
    old_name=String,
    new_name=String,
    old_position=Integer,
    new_position=Integer,
    is_moved=Boolean,
    has_renamed_symbols=Boolean,
    similarity=Double,
)
renamings = _table(
    "renaming_rows",
    comparison_id=Integer,
    old_symbol=String,
    new_symbol=String,
    arity=Integer,
    is_given=Boolean,
    formulas=Integer,
)
breakages = _table(
    "breakage_rows",
    comparison_id=Integer,
    proof_id=BigInteger,
    theorem=String,
    is_human=Boolean,
    formula=String,
    cause=String,
)
