"""Ground terms and the equalities between them: congruence closure that can be undone.

An atom is true or false by being in the class of the node TRUE or FALSE, which stay roots. Each
merge adds an edge to a forest, so the path between two nodes says why they are equal
(Nieuwenhuis and Oliveras, "Proof-producing congruence closure").
"""

from premsel.jit import int64, kernel
from premsel.provers.guided.state import EQUAL, NODES, SIGNATURES, TRUE, State

# An edge's reason is one of these, or the clause that asserted an atom.
DECIDED, CONGRUENT, CROSSED, REFLEXIVE = -1, -2, -3, -4
BY_EQUATION = -5  # less the number of the true equation's node
NONE = -1


@kernel
def mixed(hashed: int, number: int) -> int:
    product = (hashed + number + 1) * 0x2545F4914F6CDD1D
    return product ^ (product >> 29)


@kernel
def find_congruent(s: State, symbol: int, arity: int) -> int:
    """The node with this symbol whose arguments have the roots in `s.key`.

    If there is none, gives -1 less the free place in the table. Entries are never updated: one
    whose arguments have new roots is passed over, and is right again when the merge is undone.
    """
    hashed = mixed(0, symbol)
    is_equation = symbol == EQUAL
    if is_equation:
        hashed = mixed(mixed(hashed, min(s.key[0], s.key[1])), max(s.key[0], s.key[1]))
    else:
        for at in range(arity):
            hashed = mixed(hashed, s.key[at])
    place = hashed & (SIGNATURES - 1)
    while s.signature_table[place]:
        node = int64(s.signature_table[place])
        if s.symbol[node] == symbol:
            first, same = s.first_argument[node], 0
            while same < arity and s.root[s.argument[first + same]] == s.key[same]:
                same += 1
            if same == arity:
                return node
            if is_equation:
                left, right = s.root[s.argument[first]], s.root[s.argument[first + 1]]
                if left == s.key[1] and right == s.key[0]:
                    return node
        place = (place + 1) & (SIGNATURES - 1)
    return -1 - place


@kernel
def congruent_to(s: State, node: int) -> int:
    for at in range(s.arity[node]):
        s.key[at] = s.root[s.argument[s.first_argument[node] + at]]
    return find_congruent(s, int64(s.symbol[node]), int64(s.arity[node]))


@kernel
def request_merge(s: State, one: int, other: int, reason: int) -> None:
    s.pending_one[s.pending] = one
    s.pending_other[s.pending] = other
    s.pending_reason[s.pending] = reason
    s.pending += 1


@kernel
def _review(s: State, node: int) -> None:
    """Request the merges that follow from the present roots of a node's arguments."""
    if s.signatures > SIGNATURES * 3 // 4 or s.pending > len(s.pending_one) - NODES:
        s.is_full = True
        return
    found = congruent_to(s, node)
    is_equation = s.symbol[node] == EQUAL
    if is_equation and s.key[0] == s.key[1]:
        request_merge(s, node, int64(TRUE), int64(REFLEXIVE))
    if found < 0:
        s.signature_table[-1 - found] = node
        s.signature_log[s.signatures] = -1 - found
        s.signatures += 1
    elif s.root[found] != s.root[node]:
        is_crossed = is_equation and s.root[s.argument[s.first_argument[found]]] != s.key[0]
        request_merge(s, node, found, CROSSED if is_crossed else CONGRUENT)


@kernel
def node_of(s: State, symbol: int, arity: int) -> int:
    """The node whose arguments are exactly those in `s.key`. Only before any decision."""
    hashed = mixed(0, symbol)
    for at in range(arity):
        hashed = mixed(hashed, s.key[at])
    place = hashed & (2 * NODES - 1)
    while s.node_table[place]:
        node = int64(s.node_table[place])
        if s.symbol[node] == symbol:
            same = 0
            while same < arity and s.argument[s.first_argument[node] + same] == s.key[same]:
                same += 1
            if same == arity:
                return node
        place = (place + 1) & (2 * NODES - 1)
    node = int64(s.nodes)
    s.nodes += 1
    s.node_table[place] = node
    s.symbol[node], s.arity[node], s.first_argument[node] = symbol, arity, s.arguments
    s.root[node], s.next_member[node], s.members[node] = node, node, 1
    s.edge[node], s.first_use[node], s.size[node] = NONE, NONE, 1
    for at in range(arity):
        argument, use = s.key[at], s.arguments
        s.argument[use], s.user[use], s.next_use[use] = argument, node, s.first_use[argument]
        s.first_use[argument] = use
        s.size[node] = min(s.size[node] + s.size[argument], 1 << 20)
        s.arguments += 1
    _review(s, node)
    return node


@kernel
def across(s: State, node: int) -> int:
    """The other end of a node's edge, which leads towards the top of its tree."""
    edge = s.edge[node]
    return int64(s.one[edge] + s.other[edge] - node)


@kernel
def close(s: State) -> bool:
    """Make the requested merges and those that follow. False if TRUE would meet FALSE."""
    while s.pending:
        s.pending -= 1
        one, other = int64(s.pending_one[s.pending]), int64(s.pending_other[s.pending])
        reason = s.pending_reason[s.pending]
        old, new = s.root[one], s.root[other]
        if old == new:
            continue
        if old <= TRUE and new <= TRUE:
            s.conflict_clause = NONE
            s.conflict_one, s.conflict_other, s.conflict_reason = one, other, reason
            s.pending = 0
            return False
        edge, node = s.edges, one
        s.edges += 1
        s.one[edge], s.other[edge], s.reason[edge], s.edge_level[edge] = one, other, reason, s.level
        if old <= TRUE or (new > TRUE and s.members[old] > s.members[new]):
            old, new, node = new, old, other
        s.merged[edge], s.signatures_before[edge] = old, s.signatures
        while s.edge[node] != NONE:  # the smaller tree is turned, so that it hangs from this node
            above = across(s, node)
            edge, s.edge[node] = s.edge[node], edge
            node = above
        s.edge[node] = edge
        for _ in range(s.members[old]):
            s.root[node] = new
            node = s.next_member[node]
        for _ in range(s.members[old]):
            if new <= TRUE:
                s.assignment[s.assigned] = node
                s.assigned += 1
                if new == TRUE and s.symbol[node] == EQUAL:
                    first = s.first_argument[node]
                    left, right = int64(s.argument[first]), int64(s.argument[first + 1])
                    request_merge(s, left, right, BY_EQUATION - node)
            use = s.first_use[node]
            while use != NONE:
                _review(s, int64(s.user[use]))
                use = s.next_use[use]
            node = s.next_member[node]
        s.next_member[old], s.next_member[new] = s.next_member[new], s.next_member[old]
        s.members[new] += s.members[old]
    return True


@kernel
def undo(s: State, edges: int) -> None:
    """Take back merges until this many are left."""
    while s.edges > edges:
        s.edges -= 1
        edge = s.edges
        old = s.merged[edge]
        new = s.root[old]
        s.next_member[old], s.next_member[new] = s.next_member[new], s.next_member[old]
        s.members[new] -= s.members[old]
        node = old
        for _ in range(s.members[old]):
            s.root[node] = old
            node = s.next_member[node]
        s.edge[s.one[edge] if s.edge[s.one[edge]] == edge else s.other[edge]] = NONE
        while s.signatures > s.signatures_before[edge]:
            s.signatures -= 1
            s.signature_table[s.signature_log[s.signatures]] = 0
