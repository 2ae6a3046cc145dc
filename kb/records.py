"""Rows that are stored as they are returned. `schema` takes their tables' columns from them."""

from types import NoneType
from typing import Annotated, Any, NamedTuple, get_args, get_type_hints

Long = Annotated[int, "BIGINT"]
Unsigned = Annotated[int, "UBIGINT"]


class Evaluation(NamedTuple):
    ranker: str
    against: str
    learn_from: str
    as_of: int | None
    n: int
    recall: float
    recall_low: float  # the 95% bootstrap interval
    recall_high: float
    full_recall: float
    last_rank: float | None
    auc: float | None
    theorems: int
    seconds: float
    verified: bool
    selection: str | None = None  # how its theorems were chosen; None in rows of old databases
    content: str | None = None  # a hash of the files and code that the ranker loaded
    hold_out: str | None = None  # names the theorems whose proofs were not learned from
    background_first: bool | None = None
    gain: float = 0.0  # in recall, over the first ranker of its run; the gains are not stored
    gain_low: float = 0.0  # the 95% paired bootstrap interval
    gain_high: float = 0.0


class Change(NamedTuple):
    change: str  # unchanged, moved, renamed, changed, added or removed
    old_name: str | None
    new_name: str | None
    old_position: int | None
    new_position: int | None
    is_moved: bool = False
    has_renamed_symbols: bool = False
    similarity: float | None = None  # of a changed formula to what it was, from 0 to 1


class SymbolRenaming(NamedTuple):
    old_symbol: str
    new_symbol: str
    arity: int
    is_given: bool
    formulas: int  # old ones that have the symbol and that match


class Breakage(NamedTuple):
    proof_id: Long  # in the old library
    theorem: str
    is_human: bool
    formula: str  # the theorem or a premise
    cause: str  # changed, removed, moved or not_theorem


class SourceRow(NamedTuple):
    """Of a formula of a Metamath library."""

    position: int
    text: str  # of the database, from the end of the formula before it
    axioms: str  # the names of those that it rests on, with spaces between them
    proof_size: int | None  # in characters, if its proof is compressed and may be replaced


def optional_fields(row: type) -> list[str]:
    return [name for name, hint in get_type_hints(row).items() if NoneType in get_args(hint)]


def field_types(row: type) -> dict[str, Any]:
    """Of an optional field, the type that it has when it is not None."""
    hints = get_type_hints(row, include_extras=True)
    return hints | {name: get_args(hints[name])[0] for name in optional_fields(row)}
