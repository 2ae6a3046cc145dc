"""Finding out which repairs Mizar accepts together, in few runs of its verifier."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache

from premsel.assistants.mizar.editing import ArticleText, Edited, Insertion
from premsel.assistants.mizar.repairs import Repair
from premsel.assistants.mizar.verifier import Fault

Chosen = Mapping[int, Repair]  # by the offset of the gap


def environ_additions(article: ArticleText, chosen: Chosen) -> Iterator[tuple[str, Insertion]]:
    wanted = defaultdict[str, set[str]](set)
    for repair in chosen.values():
        for kind, articles in repair.environ.items():
            wanted[kind] |= articles
    return article.directives(wanted)


def repaired(article: ArticleText, chosen: Chosen) -> Edited:
    own = [insertion for repair in chosen.values() for insertion in repair.insertions]
    return article.edited([*(each for _, each in environ_additions(article, chosen)), *own])


def accepted(
    article: ArticleText,
    gaps: Collection[int],
    offers: Mapping[int, Sequence[Repair]],
    verify: Callable[[str], list[Fault]],
) -> Chosen:
    """At most one of each gap's offers. With just these made, Mizar misses only the other gaps."""
    verify = cache(verify)

    def faults_with(chosen: Chosen) -> tuple[set[int], bool]:
        """Their original offsets, and whether all of them are gaps."""
        edited = repaired(article, chosen)
        faults = verify(edited.article.text)
        return {edited.origin(f.line, f.column) for f in faults}, all(f.is_gap for f in faults)

    def added(chosen: Chosen, tried: Chosen) -> Chosen:
        if not tried:
            return chosen
        faults, are_gaps = faults_with(together := {**chosen, **tried})
        faults -= set(gaps) - together.keys()
        if are_gaps and not faults:
            return together
        rest = {
            gap: repair
            for gap, repair in tried.items()
            if faults.isdisjoint([gap, *(each.offset for each in repair.insertions)])
        }
        if len(rest) < len(tried):
            return added(chosen, rest)
        if len(tried) == 1:  # what it adds to the environ harms another place
            return chosen
        first = dict(list(tried.items())[: len(tried) // 2])
        return added(added(chosen, first), {g: r for g, r in tried.items() if g not in first})

    chosen: Chosen = {}
    for at in range(max(map(len, offers.values()), default=0)):
        due = {gap: own[at] for gap, own in offers.items() if gap not in chosen and at < len(own)}
        chosen = added(chosen, due)
    # What one gap adds to the environ may be all that another lacked.
    closed = set(gaps) - faults_with(chosen)[0] if chosen else set()
    return dict.fromkeys(closed, Repair("", [], [], {})) | dict(chosen)
