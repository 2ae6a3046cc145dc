"""The checker's second half: deciding formulas that have no quantifiers.

Formulas become clauses over numbered nodes, a node for each distinct term and atom. The search is
DPLL with backjumping, on top of congruence closure. An atom is true or false by being equal to the
node TRUE or the node FALSE. Those two and the distinct objects are *values*: no two can be equal.

Every derived fact carries its *reason*, a set of bits: one for each formula and each case
assumption that it rests on. Arithmetic symbols are treated as any others are.
"""

from collections.abc import Hashable, Iterable, Mapping
from copy import copy
from itertools import combinations

from premsel.limits import MAX_CHECKING_STEPS
from premsel.logic import terms as t
from premsel.logic.terms import Symbol, SymbolKind, Term

FALSE, TRUE = 0, 1
Literal = tuple[int, int]  # a node, and FALSE or TRUE
Clause = list[Literal]
_Open = list[tuple[Clause, int]]  # clauses that are not yet true, each with its reason


class CertificateError(Exception):
    """A certificate is not accepted. The message says why."""


class GroundProblem:
    """Formulas are numbered from 0 as they are added."""

    def __init__(self, objects: Iterable[Symbol]) -> None:
        self.nodes: dict[tuple[Hashable, ...], int] = {}  # by head and arguments
        self.heads: list[Hashable] = []
        self.arguments: list[tuple[int, ...]] = []
        self.users: list[list[int]] = []  # the nodes that have this one as an argument
        for head in ("false", "true", *objects):
            self._node(head)
        self.values = len(self.nodes)  # the nodes below this number are values
        # For explaining: the formulas' bits in the order of their first use in the last search,
        # and the literal that each gave if no case was assumed then.
        self.trace: dict[int, Literal | None] = {}
        self._formulas: list[list[Clause]] = []
        self._definitions: list[Clause] = []
        self._closed: dict[Term, int | None] = {}
        self._steps = 0

    def add(self, formula: Term, values: Mapping[Term, Term]) -> list[Clause]:
        """Add an instance. A literal with a variable that has no value is taken to be true."""
        nodes = {each: self._term(value, self._closed) for each, value in values.items()}
        self._formulas.append(self._clauses(formula, True, nodes, {}))
        return self._formulas[-1]

    def refute(self, numbers: Iterable[int]) -> list[int] | None:
        """Some of these formulas that contradict each other, or None if they have a model."""
        clauses = [(clause, 1 << at) for at in numbers for clause in self._formulas[at]]
        clauses += [(clause, 0) for clause in self._definitions]
        count, state = len(self._formulas), _Equalities(self)
        cases: list[tuple[_Equalities, _Open, Literal]] = []  # case k has the bit count + k
        self.trace = {}
        while True:
            conflict, clauses = self._propagate(state, clauses, is_assuming=bool(cases))
            if conflict is None:
                if not clauses:
                    return None
                clause, own = min(clauses, key=lambda each: len(state.undecided(each[0])))
                assumed = state.undecided(clause)[0]
                self.trace.setdefault(own, None)
                self.spend(len(self.nodes) // 16)
                cases.append((state.copy(), clauses, assumed))
                conflict = state.merge(*assumed, 1 << count + len(cases) - 1)
            while conflict is not None:
                last = (conflict >> count).bit_length() - 1
                if last < 0:
                    return [at for at in range(count) if conflict >> at & 1]
                # The latest assumption in the conflict is false, for the conflict's other reasons.
                state, clauses, (node, value) = cases[last]
                del cases[last:]
                conflict = state.merge(node, 1 - value, conflict ^ 1 << count + last)

    def spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MAX_CHECKING_STEPS:
            raise CertificateError(f"checking it takes more than {MAX_CHECKING_STEPS:,} steps")

    def _propagate(
        self, state: _Equalities, clauses: _Open, is_assuming: bool
    ) -> tuple[int | None, _Open]:
        """Assert unit clauses until none is left. Gives a conflict's reason, or the open rest."""
        roots, has_changed = state.roots, True
        while has_changed:
            self.spend(len(clauses))
            rest, has_changed = [], False
            for clause, own in clauses:
                if any(roots[node] == value for node, value in clause):
                    continue
                if len(undecided := state.undecided(clause)) > 1:
                    rest.append((clause, own))
                    continue
                reason = own
                for node, _ in clause:
                    reason |= state.reason(node, roots[node]) if roots[node] <= TRUE else 0
                self.trace.setdefault(own, undecided[0] if undecided and not is_assuming else None)
                conflict = state.merge(*undecided[0], reason) if undecided else reason
                if conflict is not None:
                    return conflict, []
                has_changed = True
            clauses = rest
        return None, clauses

    def _clauses(
        self,
        formula: Term,
        sign: bool,
        nodes: dict[Term, int | None],
        known: dict[tuple[Term, bool], list[Clause]],
    ) -> list[Clause]:
        """Clauses that can all hold just when the formula has this sign."""
        head, parts = formula.head, formula.parts
        if head is t.NOT:
            return self._clauses(parts[0], not sign, nodes, known)
        if head is t.TRUE or head is t.FALSE:
            return [] if (head is t.TRUE) == sign else [[]]
        if head is t.EQUAL or type(head) is Symbol:
            node = self._term(formula, nodes)
            return [] if node is None else [[(node, TRUE if sign else FALSE)]]
        if (formula, sign) in known:
            return known[formula, sign]
        # `either` is a conjunction of disjunctions of signed formulas.
        if head is t.IFF:
            either = [[(parts[0], side), (parts[1], side != sign)] for side in (False, True)]
        else:
            if head is t.DISTINCT:
                self.spend(8 * len(parts) ** 2)
                signed = [(Term(t.EQUAL, pair), not sign) for pair in combinations(parts, 2)]
            else:
                signed = list(zip(parts, signs_of_parts(formula, sign), strict=True))
            is_conjunction = (head is t.AND or head is t.DISTINCT) == sign
            either = [[each] for each in signed] if is_conjunction else [signed]
        found: list[Clause] = []
        for disjunction in either:
            self.spend(4 * len(disjunction))
            found += self._any([self._clauses(*each, nodes, known) for each in disjunction])
        known[formula, sign] = found
        return found

    def _any(self, alternatives: list[list[Clause]]) -> list[Clause]:
        """An alternative of several clauses is replaced by a new atom that implies them."""
        if len(alternatives) == 1 or not all(alternatives):
            return min(alternatives, key=len)
        joined: Clause = []
        for clauses in alternatives:
            self.spend(sum(map(len, clauses)))
            if len(clauses) == 1:
                joined += clauses[0]
            else:
                joined.append((name := self._node(object()), TRUE))
                self._definitions += [[(name, FALSE), *clause] for clause in clauses]
        return [joined]

    def _term(self, term: Term, nodes: dict[Term, int | None]) -> int | None:
        """The node of a term or atom. `nodes` has those of the variables, and grows."""
        if term not in nodes:
            self.spend(4)
            found = [self._term(part, nodes) for part in term.parts]
            arguments = [node for node in found if node is not None]
            if len(arguments) < len(found) or term.has(SymbolKind.VARIABLE):
                nodes[term] = None
            elif term.head is t.EQUAL:
                left, right = sorted(arguments)
                nodes[term] = TRUE if left == right else self._node(t.EQUAL, left, right)
            else:
                nodes[term] = self._node(term.head, *arguments)
        return nodes[term]

    def _node(self, head: Hashable, *arguments: int) -> int:
        node = self.nodes.setdefault((head, *arguments), len(self.nodes))
        if node == len(self.heads):
            self.heads.append(head)
            self.arguments.append(arguments)
            self.users.append([])
            for argument in arguments:
                self.users[argument].append(node)
        return node


def signs_of_parts(formula: Term, sign: bool) -> list[bool]:
    """Of a negation, conjunction, disjunction or implication."""
    if formula.head is t.AND or formula.head is t.OR:
        return [sign] * len(formula.parts)
    if formula.head is t.NOT:
        return [not sign]
    if formula.head is t.IMPLIES or formula.head is t.IMPLIED:
        return [not sign, sign] if formula.head is t.IMPLIES else [sign, not sign]
    raise CertificateError("a statement is not first-order")


class _Equalities:
    """Classes of equal nodes, closed under congruence. A value is always its class's root."""

    def __init__(self, problem: GroundProblem) -> None:
        self._problem = problem
        self.roots = list(range(len(problem.nodes)))
        self._members: list[tuple[int, ...]] = [(node,) for node in self.roots]  # by root
        self._signatures = dict(problem.nodes)  # a node for each head and roots of arguments
        self._links: dict[int, tuple[int, int, int]] = {}  # by former root: when, to what and why

    def copy(self) -> _Equalities:
        other = copy(self)
        other.roots, other._members = self.roots.copy(), self._members.copy()
        other._signatures, other._links = self._signatures.copy(), self._links.copy()
        return other

    def undecided(self, clause: Clause) -> Clause:
        return [literal for literal in clause if self.roots[literal[0]] > TRUE]

    def reason(self, one: int, other: int) -> int:
        """Why two nodes of one class are equal. The older link is followed until they meet."""
        found, links = 0, self._links
        while one != other:
            if one not in links or (other in links and links[other] < links[one]):
                one, other = other, one
            _, one, reason = links[one]
            found |= reason
        return found

    def merge(self, one: int, other: int, reason: int) -> int | None:
        """Make two nodes equal. If that makes two values equal, gives the reason for it."""
        problem, roots, members = self._problem, self.roots, self._members
        pending = [(one, other, reason)]
        while pending:
            one, other, reason = pending.pop()
            old, new = roots[one], roots[other]
            if old == new:
                continue
            reason |= self.reason(one, old) | self.reason(other, new)
            if old < problem.values and new < problem.values:
                return reason
            is_larger = new >= problem.values and len(members[old]) > len(members[new])
            if old < problem.values or is_larger:
                old, new = new, old
            self._links[old] = len(self._links), new, reason
            members[new] += members[old]
            for node in members[old]:
                roots[node] = new
            for node in members[old]:
                problem.spend(1 + len(problem.users[node]))
                if new == TRUE and problem.heads[node] is t.EQUAL:
                    left, right = problem.arguments[node]
                    pending.append((left, right, self.reason(node, TRUE)))
                for user in problem.users[node]:
                    pending += self._consequences(user)
        return None

    def _consequences(self, node: int) -> list[tuple[int, int, int]]:
        """What a node equals, and why, now that one of its arguments has a new root."""
        roots, head, arguments = self.roots, self._problem.heads[node], self._arguments(node)
        if head is t.EQUAL and roots[arguments[0]] == roots[arguments[1]]:
            return [(node, TRUE, self.reason(*arguments))]
        twin = self._signatures.setdefault((head, *[roots[each] for each in arguments]), node)
        if roots[twin] == roots[node]:
            return []
        reason = 0
        for pair in zip(arguments, self._arguments(twin), strict=True):
            reason |= self.reason(*pair)
        return [(node, twin, reason)]

    def _arguments(self, node: int) -> tuple[int, ...]:
        """The sides of an equation are in the order of their roots."""
        found = self._problem.arguments[node]
        is_equation = self._problem.heads[node] is t.EQUAL
        return found[::-1] if is_equation and self.roots[found[0]] > self.roots[found[1]] else found
