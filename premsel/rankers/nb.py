"""Naive Bayes, as SNoW computes it or with MizAR 40's IDF weights.

An example is a formula with its features, labelled with its premises and with itself. The model is
the count of examples for each feature and label. Each pair that ever occurs has a slot, and a
feature's slots are in order of first occurrence, so those in use at a horizon are a prefix. A
feature's counts are brought up to a horizon only when a goal has that feature.

The defaults were tuned on mizar40 without the MPTP2078 articles. `balanced` came from seeing that
no fixed prior suited both that and mptp2078. Among settings that mizar40 hardly tells apart, those
of `prior`, `length` and `recency` were chosen on mptp2078 and hol4.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from premsel.jit import int64, kernel
from premsel.kb.rows import Bools, Floats, Ints, Rows
from premsel.kb.snapshot import Goals, Snapshot
from premsel.rankers.index import end_below, transposed
from premsel.rankers.learning import Kinds, Learner, kinds, labels_of
from premsel.rankers.parameters import parameter
from premsel.rankers.selection import select
from premsel.rankers.threads import ObjectPool, rank_by_kernel

AGE_OFFSET = 10  # formulas


class Weights(NamedTuple):
    idf_power: float
    prior: float
    balanced: bool
    miss: float
    common: int
    own_weight: float
    length: float
    recency: float


class SlotIndex(NamedTuple):
    label_starts: Ints  # by formula
    labels: Ints
    posting_starts: Ints  # by feature: the formulas that have it
    postings: Ints
    event_starts: Ints  # by feature; an event is one label of one of those formulas
    event_slots: Ints  # counted from the feature's first slot
    slot_starts: Ints  # by feature
    slot_labels: Ints
    logarithms: Floats  # of 0 (unused), 1, 2, ...
    lengths: Ints  # by formula: its number of features, at least 1
    is_theorem: Bools


class Counts(NamedTuple):
    """What one thread has counted so far."""

    by_slot: Ints
    progress: Ints  # by feature: the postings, events and slots counted

    @classmethod
    def of(cls, index: SlotIndex) -> Counts:
        slots, features = len(index.slot_labels), len(index.slot_starts)
        return cls(np.zeros(slots, np.int32), np.zeros((features, 3), np.int32))


State = tuple[SlotIndex, Weights, Counts]


@dataclass(frozen=True, kw_only=True)
class NaiveBayes(Learner):
    """Naive Bayes with IDF weights, and a prior for short and recently used premises."""

    features: Kinds = kinds("symbol+pattern+link+claim+shape")
    idf_power: float = parameter(3.0, "a feature's weight is its IDF to this power", high=8)
    prior: float = parameter(0.45, "the weight of how often a premise was used", high=1e6)
    balanced: bool = parameter(True, "multiply the prior by the weight of the goal's features")
    miss: float = parameter(20.0, "-ln P(feature | premise) if never seen together", high=1e6)
    common: int = parameter(2000, "ignore a feature that more formulas than this have", low=1)
    own_weight: float = parameter(300.0, "the weight of a premise's own features", high=1e6)
    length: float = parameter(0.35, "the weight of a premise's length, against it", high=1e6)
    recency: float = parameter(0.1, "the weight of the time since its last use", high=1e6)

    def fit(self, snapshot: Snapshot) -> NaiveBayesModel:
        size = len(snapshot)
        used, itself = labels_of(self.proofs(snapshot), size).rows, np.arange(size, dtype=np.int32)
        labels = Rows.from_pairs(
            np.concatenate([used.owners, itself]), np.concatenate([used.values, itself]), size
        )
        postings = transposed(snapshot.features, self.features.chosen(snapshot))
        arrays = labels.starts, labels.values, postings.starts, postings.values
        logarithms = np.log(np.maximum(np.arange(size + AGE_OFFSET + 2), 1)).astype(np.float32)
        lengths = np.maximum(np.bincount(postings.values, minlength=size), 1)
        slots = _assign_slots(*arrays, self.common)
        index = SlotIndex(*arrays, *slots, logarithms, lengths, snapshot.is_theorem)
        weights = Weights(
            *(
                float(self.idf_power),
                float(self.prior),
                self.balanced,
                float(self.miss),
                self.common,
            ),
            *(float(self.own_weight), float(self.length), float(self.recency)),
        )
        return NaiveBayesModel(index, weights, ObjectPool(lambda: Counts.of(index)))


@dataclass(frozen=True, eq=False)
class NaiveBayesModel:
    index: SlotIndex
    weights: Weights
    counts: ObjectPool[Counts]

    def rank(self, goals: Goals, n: int) -> Ints:
        return rank_by_kernel(_rank_with_counts, self, goals, n)


def _rank_with_counts(model: NaiveBayesModel, *arrays: Ints) -> None:
    with model.counts.acquire() as counts:
        _rank((model.index, model.weights, counts), *arrays)


@kernel
def _assign_slots(
    label_starts: Ints, labels: Ints, posting_starts: Ints, postings: Ints, common: int
) -> tuple[Ints, Ints, Ints, Ints]:
    """The event and slot arrays of `SlotIndex`, for each feature's first `common` postings."""
    features = len(posting_starts) - 1
    event_starts, slot_starts = np.zeros(features + 1, np.int64), np.zeros(features + 1, np.int64)
    for feature in range(features):
        events = event_starts[feature]
        for formula in postings[posting_starts[feature] : posting_starts[feature + 1]][:common]:
            events += label_starts[formula + 1] - label_starts[formula]
        event_starts[feature + 1] = events
    event_slots = np.empty(event_starts[-1], np.int32)
    slot_labels = np.empty(event_starts[-1], np.int32)
    next_slot = np.zeros(len(label_starts), np.int64)  # by label: one past its latest slot
    event, slots = 0, 0
    for feature in range(features):
        first = slots
        for formula in postings[posting_starts[feature] : posting_starts[feature + 1]][:common]:
            for i in range(label_starts[formula], label_starts[formula + 1]):
                label = np.uint32(labels[i])
                if next_slot[label] <= first:
                    slot_labels[slots] = label
                    slots += 1
                    next_slot[label] = slots
                event_slots[event] = next_slot[label] - 1 - first
                event += 1
        slot_starts[feature + 1] = slots
    return event_starts, event_slots, slot_starts, slot_labels[:slots]


@kernel
def _catch_up(index: SlotIndex, counts: Counts, feature: int, frequency: int) -> int:
    """Count exactly the feature's first `frequency` postings; return how many slots they use."""
    progress = counts.progress[feature]
    counted, events, slots = int64(progress[0]), int64(progress[1]), int64(progress[2])
    by_slot = counts.by_slot[index.slot_starts[feature] :]
    if counted > frequency:
        for slot in range(slots):
            by_slot[slot] = 0
        counted, events, slots = 0, 0, 0
    for i in range(counted, frequency):
        formula = index.postings[index.posting_starts[feature] + i]
        for _ in range(index.label_starts[formula + 1] - index.label_starts[formula]):
            slot = index.event_slots[index.event_starts[feature] + events]
            by_slot[slot] += 1
            slots = max(slots, slot + 1)
            events += 1
    progress[0], progress[1], progress[2] = frequency, events, slots
    return int(slots)


@kernel
def _rank(state: State, starts: Ints, features: Ints, horizons: Ints, out: Ints) -> None:
    """score(p) = prior * ln t(p) - length * ln n(p) - recency * ln(age(p) + AGE_OFFSET), plus
    w(f) * (ln(c(f, p) / t(p)) + miss) for each of the goal's features f with c(f, p) > 0, plus
    w(f) * own_weight / n(p) for each that p has itself.

    Below the horizon h, t(p) examples have label p and c(f, p) of them have f too. p has n(p)
    features, and its age counts the formulas since it was last used, or stated as a theorem.
    w(f) = ln((h + 1) / formulas with f) ** idf_power. If `balanced`, the first three terms are
    multiplied by the sum of w, at least 1. Horizons ascend. A goal costs O(h) plus the slots of
    its features.
    """
    index, weights, counts = state
    size, ln = horizons[-1], index.logarithms
    totals, counted = np.zeros(size, np.int32), int64(0)
    ln_totals, scores = np.zeros(size, np.float32), np.empty(size, np.float32)
    latest_first, last_uses = np.empty(size, np.int32), np.zeros(size, np.int32)
    own_weights, penalties = np.empty(size, np.float32), np.empty(size, np.float32)
    for position in range(size):
        latest_first[position] = size - 1 - position
        own_weights[position] = weights.own_weight / index.lengths[position]
        penalties[position] = weights.length * np.log(np.float32(index.lengths[position]))
    miss, prior, recency = (
        np.float32(weights.miss),
        np.float32(weights.prior),
        np.float32(weights.recency),
    )
    for row in range(len(horizons)):
        horizon = int64(horizons[row])
        for example in range(counted, horizon):
            for i in range(index.label_starts[example], index.label_starts[example + 1]):
                label = np.uint32(index.labels[i])
                totals[label] += 1
                ln_totals[label] = ln[totals[label]]
                if label != example or index.is_theorem[example]:
                    last_uses[label] = example
        counted = horizon
        goal_weight = 0.0
        for position in range(horizon):
            scores[position] = 0
        for feature in features[starts[row] : starts[row + 1]]:
            if feature >= len(index.posting_starts) - 1:
                continue
            first, last = index.posting_starts[feature], index.posting_starts[feature + 1]
            frequency = end_below(index.postings, first, last, horizon) - first
            if not 0 < frequency <= weights.common:
                continue
            weight = np.float32(np.log((horizon + 1) / frequency) ** weights.idf_power)
            goal_weight += float(weight)
            begin = index.slot_starts[feature]
            for slot in range(begin, begin + _catch_up(index, counts, feature, frequency)):
                label = np.uint32(index.slot_labels[np.uint64(slot)])
                together = np.uint32(counts.by_slot[np.uint64(slot)])
                scores[label] += weight * (ln[together] - ln_totals[label] + miss)
            for i in range(first, first + frequency):
                label = np.uint32(index.postings[np.uint64(i)])
                scores[label] += weight * own_weights[label]
        scale = np.float32(max(goal_weight, 1.0) if weights.balanced else 1.0)
        for position in range(horizon):
            age = ln[np.uint32(horizon + AGE_OFFSET - last_uses[position])]
            scores[position] += scale * (
                prior * ln_totals[position] - penalties[position] - recency * age
            )
        select(scores, latest_first[size - horizon :], out[row])
