"""The private tables, as the newest migration leaves them. Users query the views in `kb/views/`.

Rows are only ever added, each with the revision that added it. Formulas are named by library and
position. There are no keys or indexes, which are slow in DuckDB; `premsel.kb.audit` checks instead.
"""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa
from duckdb_sqlalchemy.datatypes import UBigInteger
from sqlalchemy import BigInteger, Boolean, DateTime, Double, Integer, LargeBinary, String

from premsel.kb import records

metadata = sa.MetaData(schema="premsel_private")
_TYPES = {int: Integer, records.Long: BigInteger, float: Double, bool: Boolean, str: String}


def _table(name: str, /, optional: Sequence[str] = (), **types: Any) -> sa.Table:
    types["revision"] = Integer
    columns = (sa.Column(key, type_, nullable=key in optional) for key, type_ in types.items())
    return sa.Table(name, metadata, *columns)


def _table_of(name: str, row: type, owner: str, unstored: Sequence[str] = ()) -> sa.Table:
    """The id of what a row belongs to, then the fields of its class."""
    fields = records.field_types(row)
    types = {key: _TYPES[type_] for key, type_ in fields.items() if key not in unstored}
    return _table(name, records.optional_fields(row), **{owner: Integer}, **types)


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
tree_choices = _table("tree_choice_rows", library_id=Integer, trees=String)  # the latest holds
portfolios = _table(  # the latest is the library's default, in TOML
    "portfolio_rows", library_id=Integer, pass_id=Integer, portfolio=String
)
declarations = _table("declaration_rows", library_id=Integer, symbol=String, type=String)
vocabulary = _table(
    "vocabulary_rows",
    library_id=Integer,
    feature_id=Integer,
    kind=sa.SmallInteger,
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
installations = _table("installation_rows", library_id=Integer, folder=String)  # the latest holds
natives = _table(  # the latest of a formula holds
    "native_rows", library_id=Integer, position=Integer, assistant=String, text=String
)
sources = _table_of("source_rows", records.SourceRow, "library_id")  # the latest of a formula holds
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
# Only what our checker has accepted is stored. A later row without a certificate takes it back.
certificates = _table(
    "certificate_rows",
    ("certificate",),
    library_id=Integer,
    proof_id=BigInteger,
    certificate=String,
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
evaluations = _table_of(
    "evaluation_rows", records.Evaluation, "library_id", ("gain", "gain_low", "gain_high")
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
changes = _table_of("change_rows", records.Change, "comparison_id")
renamings = _table_of("renaming_rows", records.SymbolRenaming, "comparison_id")
breakages = _table_of("breakage_rows", records.Breakage, "comparison_id")
