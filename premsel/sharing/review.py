"""What a change to a library breaks, in Markdown for a review."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from premsel.kb.comparisons import Comparison
from premsel.kb.printing import printable
from premsel.kb.table import Table, markdown_text

_MOST_CAUSES, _MOST_NAMES = 20, 8
_CAUSES = {"not_theorem": "is no longer a theorem", "moved": "now stands too late"}


def review_text(comparison: Comparison) -> str:
    old, new = map(_text, (comparison.old_library, comparison.new_library))
    lines = [f"### From {old} to {new}", ""]
    if not comparison.differs:
        return "\n".join([*lines, "Nothing has changed."])
    names = defaultdict(list)
    for change in comparison.changes:
        if change.change != "unchanged":
            both = dict.fromkeys(filter(None, [change.old_name, change.new_name]))
            names[change.change].append(" to ".join(both))
    names["symbols renamed"] = [
        f"{each.old_symbol} to {each.new_symbol}" for each in comparison.renamings
    ]
    lines += [f"- {len(v):,} {kind}: {_text(_first(v))}" for kind, v in names.items() if v]
    broken = Counter({row.proof_id: row.is_human for row in comparison.breakages}.values())
    if not broken:
        return "\n".join([*lines, "", "No proof breaks."])
    victims = defaultdict[tuple[str, str], dict[str, None]](dict)
    for row in comparison.breakages:
        victims[row.formula, _CAUSES.get(row.cause, f"is {row.cause}")][row.theorem] = None
    worst = sorted(victims.items(), key=lambda each: -len(each[1]))
    rows = [(*cause, len(theorems), _first(theorems)) for cause, theorems in worst[:_MOST_CAUSES]]
    lines += ["", f"**{broken[True]:,} human and {broken[False]:,} ATP proofs break.**", ""]
    lines.append(Table(("formula", "what happened", "theorems", "which"), rows).to_markdown())
    rest = len(worst) - len(rows)
    return "\n".join(lines + ["", f"{rest:,} more formulas break proofs."] * bool(rest))


def _first(names: Iterable[str]) -> str:
    listed = list(names)
    rest = len(listed) - _MOST_NAMES
    return ", ".join(listed[:_MOST_NAMES]) + (f" and {rest:,} more" if rest > 0 else "")


def _text(text: str) -> str:
    return markdown_text(printable(text))
