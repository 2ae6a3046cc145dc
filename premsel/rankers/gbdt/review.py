"""A further look at the best candidates, which knows what the trees so far believe of each.

Premises come in company: a lemma brings the typing facts of its symbols, and makes its twin
needless. So here each candidate is judged by how it suits the others.
"""

import numpy as np

from premsel.kb.rows import Floats, Ints
from premsel.rankers.gbdt import demand, matching, overlap, precedents, usage
from premsel.rankers.gbdt.evidence import TINY, Case, Columns, Witness
from premsel.rankers.selection import best


def review(witness: Witness, case: Case, kept: int) -> Case:
    """The best `kept` candidates of the witness's latest goal, with new rows above the first."""
    history, marks, horizon = witness.history, witness.marks, witness.horizon
    question, candidates, odds = case.question, case.candidates[:kept], case.odds[:kept]
    count, beliefs = len(candidates), 1 / (1 + np.exp(-np.maximum(odds, -40)))
    belief = np.zeros(horizon + 1, np.float32)
    belief[candidates] = beliefs
    columns: Columns = [odds, np.arange(count), beliefs / beliefs.sum()]
    columns += [np.full(count, beliefs.sum()), belief[candidates - 1], belief[candidates + 1]]
    for classes in (history.twins[candidates], history.analogues[candidates]):
        columns.append(np.bincount(classes, beliefs)[classes] - beliefs)

    alone, lacking, backed, weakest = _support(marks, witness.kinds, candidates, beliefs, horizon)
    columns += [*alone, *lacking, *(backed / (lacking + backed + TINY)), weakest[0]]

    symbols = history.symbol_rows.starts, history.symbol_rows.values
    for source in history.sources:
        company, occasions = np.zeros((7, count), np.float32), np.empty((4, count), np.float32)
        usage.describe_company(source, candidates, belief[:-1], question.near, company)
        usage.describe_occasions(source, *symbols, candidates, horizon, occasions)
        columns += [*company, *occasions, occasions[2] * (1 - weakest[0])]
        likeness = precedents.likeness_of_proofs(source, candidates, beliefs, horizon)
        jurors = best(likeness, witness.proved(source), precedents.JURY)
        weights = np.square(np.square(likeness[jurors]))
        columns += witness.hear(source, question, jurors, weights, candidates)

    terms = history.terms.of(candidates)
    weights = matching.rarities(terms)
    columns += [*matching.describe_matches(terms, question.terms, weights, beliefs)]
    columns += [*demand.describe_demand(terms, question.terms, weights, beliefs)]
    table = np.concatenate([np.array(columns, np.float32), case.table[case.reviewed :, :kept]])
    return Case(question, candidates, odds, table, len(columns))


def _support(
    marks: overlap.Marks, kinds: int, candidates: Ints, beliefs: Floats, horizon: int
) -> Floats:
    support = np.zeros((kinds, 4, len(candidates)), np.float32)
    overlap.add_mass(marks, candidates, beliefs, 1.0)
    overlap.describe_support(marks, candidates, beliefs, horizon, support)
    overlap.add_mass(marks, candidates, np.zeros_like(beliefs), 0.0)
    return support.swapaxes(0, 1)
