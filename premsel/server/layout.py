"""Where a dependency graph's boxes and lines go. Graphviz decides."""

import threading
from dataclasses import dataclass

import pygraphviz

from premsel.kb.dependency_graphs import DependencyGraph

LETTER, PADDING, HEIGHT = 7.3, 18, 24  # pixels, for the page's 12-pixel monospace font
_LONGEST_LABEL, _POINTS = 40, 72  # Graphviz takes inches, and gives points
_graphviz = threading.Lock()  # it has global state


@dataclass(frozen=True)
class Box:
    name: str
    label: str
    x: float  # of its top left corner
    y: float
    width: float


@dataclass(frozen=True)
class DrawnGraph(DependencyGraph):
    width: float
    height: float
    boxes: list[Box]
    lines: list[list[tuple[float, float]]]  # by edge: a start, then three points for each curve


def drawn(graph: DependencyGraph) -> DrawnGraph:
    """Premises stand to the right. Graphviz is given numbers, and never a user's names."""
    numbers = {name: at for at, name in enumerate(name for level in graph.levels for name in level)}
    labels = {name: _shortened(name) + " …" * (name in graph.unfinished) for name in numbers}
    widths = {name: round(LETTER * len(label) + PADDING) for name, label in labels.items()}
    with _graphviz:
        dot = pygraphviz.AGraph(directed=True, rankdir="LR", nodesep=0.11, ranksep=0.7, nslimit=8)
        dot.node_attr.update(shape="box", fixedsize="true", label="", height=HEIGHT / _POINTS)
        dot.edge_attr.update(arrowhead="none", tailport="e", headport="w")
        for name, at in numbers.items():
            dot.add_node(at, width=widths[name] / _POINTS)
        dot.add_edges_from((numbers[theorem], numbers[premise]) for theorem, premise in graph.edges)
        dot.layout("dot")
        left, top, right, bottom = map(float, dot.graph_attr["bb"].split(","))

        def points(item: pygraphviz.Node | pygraphviz.Edge) -> list[tuple[float, float]]:
            pairs = (each.split(",") for each in item.attr["pos"].split())
            return [
                (round(float(x) - left + 2, 1), round(bottom - float(y) + 2, 1)) for x, y in pairs
            ]

        centres = {name: points(dot.get_node(at))[0] for name, at in numbers.items()}
        lines = [points(dot.get_edge(numbers[one], numbers[other])) for one, other in graph.edges]
    boxes = [
        Box(name, labels[name], x - widths[name] / 2, y - HEIGHT / 2, widths[name])
        for name, (x, y) in centres.items()
    ]
    return DrawnGraph(
        **vars(graph), width=right - left + 4, height=bottom - top + 4, boxes=boxes, lines=lines
    )


def _shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_LABEL else f"{name[:14]}…{name[15 - _LONGEST_LABEL :]}"
