"""The features of the second and third stages, computed from the previous stage's probabilities.

Premises are not needed independently: a lemma needs the typing facts of its symbols, and makes its
duplicate needless. So these features relate each candidate to the other likely ones.
"""

import numpy as np

from premsel.rankers.gbdt import matching, needs, overlap, usage
from premsel.rankers.gbdt.conditional_votes import NEIGHBOURS, Conditional, proof_similarities
from premsel.rankers.gbdt.first_stage import TINY, Candidates, FeatureExtractor, NamedRows, named
from premsel.rankers.selection import best


def next_stage(extractor: FeatureExtractor, previous: Candidates, kept: int) -> Candidates:
    """The best `kept` for the extractor's latest goal, with new rows above the first stage's."""
    history, arrays, horizon = extractor.history, extractor.arrays, extractor.horizon
    goal, candidates, log_odds = previous.goal, previous.positions[:kept], previous.log_odds[:kept]
    count, probs = len(candidates), 1 / (1 + np.exp(-np.maximum(log_odds, -40)))
    by_position = np.zeros(horizon + 1, np.float32)
    by_position[candidates] = probs
    statements, shapes = history.same_statement[candidates], history.same_shape[candidates]
    sums = overlap.support_features(arrays, len(extractor.kinds), candidates, probs, horizon)
    only_shared, unsupported, supported, least_supported = sums.swapaxes(0, 1)
    features: NamedRows = {
        "log_odds": log_odds,
        "rank": np.arange(count),
        "probability_share": probs / probs.sum(),
        "expected_premises": np.full(count, probs.sum()),
        "probability_of_previous": by_position[candidates - 1],
        "probability_of_next": by_position[candidates + 1],
        "probability_of_duplicates": np.bincount(statements, probs)[statements] - probs,
        "probability_of_same_shape": np.bincount(shapes, probs)[shapes] - probs,
        **extractor.by_kind("only_shared", only_shared),
        **extractor.by_kind("unsupported", unsupported),
        **extractor.by_kind("supported_share", supported / (unsupported + supported + TINY)),
        **extractor.by_kind("least_supported", least_supported[:1]),
    }

    for source, proofs in history.sources.items():
        co_use = usage.co_use_features(proofs, candidates, by_position[:-1], goal.cosine)
        rates = usage.rate_features(proofs, candidates, horizon)
        similarities = proof_similarities(proofs, candidates, probs, horizon)
        neighbours = best(similarities, extractor.proved(proofs), NEIGHBOURS)
        weights = np.square(np.square(similarities[neighbours]))
        votes = extractor.conditional_votes(proofs, goal, neighbours, weights, candidates)
        features |= {
            **named(usage.CoUse, co_use, f"{source}."),
            **named(usage.Rate, rates, f"{source}."),
            f"{source}.supported_rate": rates[usage.Rate.RECENT_RATE] * (1 - least_supported[0]),
            **named(Conditional, votes, f"{source}.similar_proofs."),
        }

    terms = history.terms.of(candidates)
    idfs = matching.symbol_idfs(terms)
    features |= named(matching.Matching, matching.match_features(terms, goal.terms, idfs, probs))
    features |= named(needs.Need, needs.need_features(terms, goal.terms, idfs, probs))
    added = np.array(list(features.values()), np.float32)
    table = np.concatenate([added, previous.table[previous.added :, :kept]])
    names = [*features, *previous.names[previous.added :]]
    return Candidates(goal, candidates, log_odds, table, names, len(added))
