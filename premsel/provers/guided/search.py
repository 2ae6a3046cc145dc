"""The search. Each round finds a model of the instances so far, and adds the best candidates."""

import numpy as np

from premsel.kb.rows import Floats, Ints
from premsel.provers.guided import features, index, instances, loading, matching, solver
from premsel.provers.guided.network import InstanceNetwork
from premsel.provers.guided.refutations import Refutation
from premsel.provers.guided.settings import Settings
from premsel.provers.guided.state import MOST_VARIABLES, State, new_state

_TRUSTED_RANKS = 32


class Search:
    def __init__(self, text: str, network: InstanceNetwork, settings: Settings) -> None:
        """`text` is as `clauses` writes it."""
        lines = [line.partition(" ") for line in text.splitlines()]
        self.labels = [label for label, _, _ in lines]
        rows = [np.fromstring(numbers, np.int64, sep=" ") for _, _, numbers in lines]
        self.state: State = new_state()
        s, self._network, self._settings = self.state, network, settings
        loading.load(s, np.concatenate(rows), np.cumsum([len(row) for row in rows]))
        features.describe_clauses(s)
        self._clause_parts = network.clause_part(s["clause_features"][: s["clauses"]])
        self._random = np.random.default_rng(settings.seed)
        self._kept = np.zeros(0, np.int64)
        s["random"] = settings.seed
        # Until a cover's candidates have been scored, its gap is guessed from its premise's rank.
        ranks = s["rank"][: s["clauses"]].repeat(np.diff(s["first_cover"][: s["clauses"] + 1]))
        s["cover_gap"][: len(ranks)] = settings.doubt * np.log1p(ranks / _TRUSTED_RANKS)
        self._features, self._described = s["features"], s["described"]
        self._clause_of = s["candidate_clause"]
        self.outcome = solver.solve(s, instances.add_goal(s))

    def run(self) -> bool:
        """Whether it finds a refutation."""
        for _ in range(self._settings.rounds):
            if self.outcome != solver.MODEL or not len(candidates := self.candidates()):
                break
            self.add(candidates, self.scores(candidates))
        return self.outcome == solver.REFUTED

    def candidates(self) -> Ints:
        """Those that the model does not satisfy. If it finds few, it matches every node again."""
        s, settings = self.state, self._settings
        for refresh, factor, decay in (settings.refresh, 1, settings.decay), (1, 1, 0), (1, 64, 0):
            index.build_index(s, refresh)
            matching.find_candidates(s, self._kept, float(factor * settings.effort), float(decay))
            if count := features.describe_candidates(s):
                break
        return np.asarray(self._described[:count].astype(np.int64))

    def scores(self, candidates: Ints) -> Floats:
        settings, described = self._settings, self._features[: len(candidates)]
        parts = self._clause_parts[self._clause_of[candidates]]
        scores = self._network.layers(parts, described)[2]
        if settings.thrift:
            scores -= 4 * settings.thrift * described[:, features.NEW_TERMS]
        if settings.noise:
            scores += settings.noise * self._random.standard_normal(len(scores), np.float32)
        return scores

    def add(self, candidates: Ints, scores: Floats) -> None:
        """Add the best, keep the next best, and look for a new model."""
        s, settings = self.state, self._settings
        batch = int(settings.batch + settings.growth * s["round"])
        wanted = batch + settings.kept
        best = np.argpartition(-scores, min(wanted, len(scores) - 1))[:wanted]
        best = best[np.argsort(-scores[best])]
        matching.note_gaps(s, candidates, scores, float(scores[best[:batch][-1]]))
        candidates, scores = candidates[best], scores[best]
        chances = scores[:batch] - np.logaddexp.reduce(scores[: 4 * batch])
        kept = np.empty(settings.kept * (1 + MOST_VARIABLES), np.int64)
        self._kept = kept[: matching.keep(s, candidates[batch:], kept)]
        self.outcome = solver.solve(s, instances.add_candidates(s, candidates[:batch], chances))

    def core(self) -> list[tuple[int, list[int]]]:
        """After a refutation: the clause and the values of each instance that it needs."""
        s = self.state
        solver.mark_core(s)
        needed = (s["in_core"] > 0) & (s["origin"] != solver.LEARNED)
        found = []
        for instance in np.flatnonzero(needed[: s["instances"]]).tolist():
            clause, first = int(s["origin"][instance]), s["first_value"][instance]
            found.append((clause, s["value"][first : first + s["variables"][clause]].tolist()))
        return found

    def refutation(self) -> Refutation:
        s, core = self.state, self.core()
        terms, pending = {}, [value for _, values in core for value in values]
        while pending:
            if (node := pending.pop()) not in terms:
                first = s["first_argument"][node]
                arguments = s["argument"][first : first + s["arity"][node]].tolist()
                terms[node] = node, int(s["code"][s["symbol"][node]]), arguments
                pending += arguments
        ranks = s["rank"][: s["clauses"]]
        used = [
            (self.labels[ranks[clause]], clause - int(ranks.searchsorted(ranks[clause])), values)
            for clause, values in core
        ]
        return Refutation(self.labels[0], sorted(terms.values()), used)
