"""Best-first search backwards from a goal, with a table of goals, as in Earley deduction.

Each goal is pursued once, and its *answers* are the instances of it that were proved. An *item*
is a rule applied to a goal, which waits for an answer to one of its hypotheses. A step's cost is
minus the logarithm of its probability, in hundredths. What a hypothesis without variables has cost
is forgiven once it is proved, so easy hypotheses add to the work and do not multiply it.
"""

from typing import NamedTuple

import numpy as np

from premsel.assistants.metamath import clauses as c
from premsel.assistants.metamath import policy
from premsel.assistants.metamath import store as s
from premsel.assistants.metamath.examples import origin
from premsel.assistants.metamath.network import Network
from premsel.assistants.metamath.policy import RuleScores, Situation
from premsel.assistants.metamath.store import LEFT, OPEN, TOO_LARGE
from premsel.jit import int64, kernel
from premsel.kb.rows import Ints

GOING_ON, PROVED, EXHAUSTED = range(3)
ROOT = 1  # among the goals. Row 0 of each table stands for none

# The columns of a goal. It has the choices from NEXT to END left; END is 0 until they are scored.
TERM, COST, CREATOR, WAITING, WAITERS, ANSWERS, ANSWERED, IS_SOLVED, NEXT, END, IS_PUT_OFF = range(
    11
)
# Of an item. It was made from PREVIOUS by the answer USED, and waits for its hypothesis at PLACE.
CLAUSE, GOAL, RULE, SPENT, PREVIOUS, USED, PLACE, LINK = range(8)
# Of an answer, after TERM and COST: its item, and the goal's answer before it.
ITEM, EARLIER = 2, 3
_GOALS, _ITEMS, _ANSWERS, _CHOICES, _QUEUED, _SCORED = range(6)  # in `sizes`
_BITS = 22  # of a row's number
_ROWS = 1 << _BITS
_MARGIN = 1 << 15  # rows that one step may need
_MOST_ANSWERS = 256  # of a goal
# These were tuned on set.mm, on other theorems than the benchmark's.
_SECOND_CHOICE = 80  # the cost of proving hypotheses in another order
_NEEDLESS = 500  # that of a goal whose creator is proved
_OPEN_SHARE = 80  # percent of its cost that an answer to a hypothesis with variables adds


class Strategy(NamedTuple):
    retrieved: int  # of each kind, and then `applied`, as `policy.score` takes them
    applied: int
    wide_goals: int  # the first goals get more rules than that
    kept_share: int  # percent of an item's cost that stays when a closed hypothesis is proved


class SearchTables(NamedTuple):
    goals: Ints
    items: Ints
    answers: Ints
    choices: Ints  # of a rule and its cost
    queue: Ints  # a binary heap of a cost, and then a goal and 0, or an item and an answer
    sizes: Ints


def new_tables() -> SearchTables:
    widths = (IS_PUT_OFF + 1, LINK + 1, EARLIER + 1, 2)
    goals, items, answers, choices = (np.zeros((_ROWS, width), np.int32) for width in widths)
    sizes = np.array([1, 1, 1, 1, 0, 0], np.int64)
    return SearchTables(goals, items, answers, choices, np.zeros(4 * _ROWS, np.int64), sizes)


@kernel
def _push(tables: SearchTables, cost: int, first: int, second: int) -> None:
    queue, at = tables.queue, tables.sizes[_QUEUED]
    entry = (((cost << _BITS) + first) << _BITS) + second
    tables.sizes[_QUEUED] += 1
    while at and queue[(at - 1) >> 1] > entry:
        queue[at], at = queue[(at - 1) >> 1], (at - 1) >> 1
    queue[at] = entry


@kernel
def _pop(tables: SearchTables) -> tuple[int, int, int]:
    tables.sizes[_QUEUED] -= 1
    queue, count, at, child = tables.queue, tables.sizes[_QUEUED], 0, 1
    entry, last = int64(queue[0]), queue[count]
    while child < count:
        child += child + 1 < count and queue[child + 1] < queue[child]
        if queue[child] >= last:
            break
        queue[at], at, child = queue[child], child, 2 * child + 1
    queue[at] = last
    return entry >> 2 * _BITS, (entry >> _BITS) & (_ROWS - 1), entry & (_ROWS - 1)


@kernel
def _new(tables: SearchTables, table: int) -> int:
    tables.sizes[table] += 1
    return int64(tables.sizes[table] - 1)


@kernel
def _goal_for(tables: SearchTables, rows: Ints, term: int) -> int:
    if rows[term, s.GOAL] == 0:
        rows[term, s.GOAL] = _new(tables, int64(_GOALS))
        tables.goals[rows[term, s.GOAL], TERM] = term
    return int64(rows[term, s.GOAL])


@kernel
def begin(tables: SearchTables, rows: Ints, term: int) -> None:
    goal = _goal_for(tables, rows, term)
    tables.goals[goal, WAITERS] = 1
    _push(tables, int64(0), goal, int64(0))


@kernel
def _next_cost(tables: SearchTables, goal: int) -> int:
    goals = tables.goals
    return int64(
        goals[goal, COST] + (tables.choices[goals[goal, NEXT], 1] if goals[goal, END] else 0)
    )


@kernel
def _spent(tables: SearchTables, rows: Ints, strategy: Strategy, item: int, answer: int) -> int:
    """The cost of an item, with that of an answer to it."""
    items = tables.items
    clause, place = int64(items[item, CLAUSE]), int64(items[item, PLACE])
    if rows[c.hypothesis(rows, clause, place), OPEN]:
        return int64(items[item, SPENT] + tables.answers[answer, COST] * _OPEN_SHARE // 100)
    return int64(items[item, SPENT] * strategy.kept_share // 100)


@kernel
def _offer(tables: SearchTables, rows: Ints, strategy: Strategy, item: int, answer: int) -> None:
    goal = tables.items[item, GOAL]
    if not tables.goals[goal, IS_SOLVED] and tables.sizes[_QUEUED] < len(tables.queue) - _MARGIN:
        _push(
            tables,
            tables.goals[goal, COST] + _spent(tables, rows, strategy, item, answer),
            item,
            answer,
        )


@kernel
def _answer(tables: SearchTables, rows: Ints, strategy: Strategy, goal: int, item: int) -> None:
    goals, answers, items = tables.goals, tables.answers, tables.items
    term, known = rows[items[item, CLAUSE], LEFT], goals[goal, ANSWERS]
    while known and answers[known, TERM] != term:
        known = answers[known, EARLIER]
    if known or goals[goal, IS_SOLVED]:
        return
    answer = _new(tables, int64(_ANSWERS))
    answers[answer, TERM], answers[answer, COST] = term, items[item, SPENT]
    answers[answer, ITEM], answers[answer, EARLIER] = item, goals[goal, ANSWERS]
    goals[goal, ANSWERS], goals[goal, ANSWERED] = answer, goals[goal, ANSWERED] + 1
    goals[goal, IS_SOLVED] = term == goals[goal, TERM] or goals[goal, ANSWERED] == _MOST_ANSWERS
    waiter = int64(goals[goal, WAITING])
    while waiter:
        _offer(tables, rows, strategy, waiter, answer)
        waiter = int64(items[waiter, LINK])


@kernel
def _wait(tables: SearchTables, store: s.TermStore, strategy: Strategy, item: int) -> None:
    goals, items, rows = tables.goals, tables.items, store.rows
    term = s.built(
        store, 2 * c.hypothesis(rows, int64(items[item, CLAUSE]), int64(items[item, PLACE]))
    )
    if term == TOO_LARGE:
        return
    goal, cost = _goal_for(tables, rows, term), goals[items[item, GOAL], COST] + items[item, SPENT]
    items[item, LINK], goals[goal, WAITING] = goals[goal, WAITING], item
    goals[goal, WAITERS] += 1
    if goals[goal, WAITERS] == 1 or cost < goals[goal, COST]:
        goals[goal, COST] = cost
        if goals[goal, END] == 0:
            goals[goal, CREATOR] = item
        if goals[goal, END] == 0 or goals[goal, NEXT] < goals[goal, END]:
            _push(tables, _next_cost(tables, goal), goal, int64(0))
    answer = int64(goals[goal, ANSWERS])
    while answer:
        _offer(tables, rows, strategy, item, answer)
        answer = int64(tables.answers[answer, EARLIER])


@kernel
def _add_item(
    tables: SearchTables,
    situation: Situation,
    strategy: Strategy,
    columns: tuple[int, int, int, int, int, int],
) -> None:
    """`columns` are those before PLACE."""
    rows, items, clause = situation.store.rows, tables.items, columns[CLAUSE]
    if clause == TOO_LARGE or not c.keeps_apart(rows, clause, situation.apart):
        return
    places = c.chosen(rows, clause)
    for at in range(2 if places[1] >= 0 else 1):
        item = _new(tables, int64(_ITEMS))
        for column in range(PLACE):
            items[item, column] = columns[column]
        items[item, PLACE] = places[at]
        items[item, SPENT] += at * _SECOND_CHOICE
        if places[at] >= 0:
            _wait(tables, situation.store, strategy, item)
        else:
            _answer(tables, rows, strategy, columns[GOAL], item)
            if rows[rows[clause, LEFT], OPEN] == 0:  # it may be a goal of its own too
                _answer(tables, rows, strategy, _goal_for(tables, rows, rows[clause, LEFT]), item)


@kernel
def _origin(tables: SearchTables, goal: int) -> tuple[int, int]:
    """The hypothesis that a goal first came from, and the goal of that."""
    item = tables.goals[goal, CREATOR]
    rule, place = int64(tables.items[item, RULE]), int64(tables.items[item, PLACE])
    return origin(rule, place) if item else 0, int64(tables.items[item, GOAL])


@kernel
def _is_needless(tables: SearchTables, goal: int) -> bool:
    goals = tables.goals
    while goal > ROOT and goals[goal, WAITERS] == 1 and not goals[goal, IS_SOLVED]:
        goal = int64(tables.items[goals[goal, CREATOR], GOAL])
    return bool(goals[goal, IS_SOLVED])


@kernel
def _add_choices(
    tables: SearchTables,
    situation: Situation,
    networks: tuple[Network, Network],
    strategy: Strategy,
    goal: int,
    scored: RuleScores,
) -> None:
    parent, above = _origin(tables, goal)
    is_wide = _new(tables, int64(_SCORED)) < strategy.wide_goals
    widths = (
        (policy.MOST_RETRIEVED, 4 * strategy.applied)
        if is_wide
        else (strategy.retrieved, strategy.applied)
    )
    term, origins = int64(tables.goals[goal, TERM]), (parent, _origin(tables, above)[0])
    count = policy.score(situation, networks, term, origins, widths, scored)
    tables.goals[goal, NEXT] = tables.sizes[_CHOICES]
    for _ in range(count):
        best, choice = np.argmax(scored.scores[:count]), _new(tables, int64(_CHOICES))
        tables.choices[choice, 0] = scored.rules[best]
        tables.choices[choice, 1] = min(-100 * scored.scores[best], 5000)
        scored.scores[best] = -np.inf
    tables.goals[goal, END] = tables.sizes[_CHOICES]


@kernel
def run(
    tables: SearchTables,
    situation: Situation,
    networks: tuple[Network, Network],
    strategy: Strategy,
    scored: RuleScores,
    steps: int,
) -> int:
    """Takes up to so many steps from the queue."""
    goals, items, store = tables.goals, tables.items, situation.store
    for _ in range(steps):
        if goals[ROOT, IS_SOLVED]:
            return PROVED
        fullest = max(
            tables.sizes[_GOALS],
            tables.sizes[_ITEMS],
            tables.sizes[_ANSWERS],
            tables.sizes[_CHOICES],
        )
        if (
            not tables.sizes[_QUEUED]
            or fullest > _ROWS - _MARGIN
            or s.size(store) > len(store.rows) - _MARGIN
        ):
            return EXHAUSTED
        cost, first, answer = _pop(tables)
        goal = int64(items[first, GOAL]) if answer else first
        if goals[goal, IS_SOLVED]:
            continue
        if answer:
            clause, place = int64(items[first, CLAUSE]), int64(items[first, PLACE])
            clause = c.advanced(store, clause, place, int64(tables.answers[answer, TERM]))
            rule = int64(items[first, RULE])
            spent = _spent(tables, store.rows, strategy, first, answer)
            _add_item(tables, situation, strategy, (clause, goal, rule, spent, first, answer))
            continue
        if cost != _next_cost(tables, goal) or 0 < goals[goal, END] == goals[goal, NEXT]:
            continue  # it was queued again, at another cost
        if not goals[goal, IS_PUT_OFF] and _is_needless(tables, goal):
            goals[goal, IS_PUT_OFF], goals[goal, COST] = 1, goals[goal, COST] + _NEEDLESS
        elif goals[goal, END] == 0:
            _add_choices(tables, situation, networks, strategy, goal, scored)
        else:
            rule = int64(tables.choices[goals[goal, NEXT], 0])
            spent = int64(tables.choices[goals[goal, NEXT], 1])
            goals[goal, NEXT] += 1
            clause = c.applied(store, situation.clauses[rule], int64(goals[goal, TERM]))
            _add_item(tables, situation, strategy, (clause, goal, rule, spent, int64(0), int64(0)))
        if goals[goal, NEXT] < goals[goal, END] or goals[goal, END] == 0:
            _push(tables, _next_cost(tables, goal), goal, int64(0))
    return GOING_ON


class FoundStep(NamedTuple):
    rule: int
    children: list[int]  # an answer for each hypothesis
    is_closed: bool  # whether its formula has no variables left


def found_steps(tables: SearchTables, rows: Ints) -> tuple[int, dict[int, FoundStep]]:
    """The root's answer, and the step of each answer that it rests on."""
    root, steps = int(tables.goals[ROOT, ANSWERS]), dict[int, FoundStep]()
    pending = [root]
    while pending:
        if (answer := pending.pop()) not in steps:
            item, used = tables.items[tables.answers[answer, ITEM]], {}
            while item[PREVIOUS]:
                item, child = tables.items[item[PREVIOUS]], int(item[USED])
                used[item[PLACE]] = child
            children = [used[place] for place in sorted(used)]
            is_closed = not rows[tables.answers[answer, TERM], OPEN]
            steps[answer] = FoundStep(int(item[RULE]), children, is_closed)
            pending += children
    return root, steps


def reject(tables: SearchTables) -> None:
    """Lets the search go on to another proof of the root."""
    tables.goals[ROOT, [ANSWERS, IS_SOLVED]] = 0
    if tables.goals[ROOT, NEXT] < tables.goals[ROOT, END]:
        _push(tables, _next_cost(tables, ROOT), ROOT, 0)


def end(tables: SearchTables, rows: Ints) -> None:
    rows[tables.goals[ROOT : tables.sizes[_GOALS], TERM], s.GOAL] = 0
