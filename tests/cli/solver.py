"""A solver for the tests of `mazescope test`: solver.py FORM SEARCH OUTPUT ORDER [FILE [H_FILE]].

FORM is the form of the input, which is read strictly, as a student's program would read it. OUTPUT is the form of the
answer, and ORDER that of a maze's moves. SEARCH is bfs, astar or the name of a mistake. Students keep their books in
different ways, so SEARCH may end in `:tables` or `:nodes` to choose another way than a whole path in each entry.
"""

from __future__ import annotations

import heapq
import sys
from itertools import pairwise

# The tests start this script hundreds of times, and importing `typing` or `pathlib` would double the time of each run.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    Edges = Callable[[Any], Iterator[tuple[Any, int]]]
    Heuristic = Callable[[Any], float]
    Problem = tuple[Any, Any, Edges, Heuristic]
    # The order taken, the path and its cost.
    Result = tuple[list[Any], list[Any], int]


def read(path: str) -> str:
    with open(path, encoding="utf-8") as file:
        return file.read()


FORM, SEARCH, OUTPUT, ORDER = sys.argv[1:5]
SEARCH, _, BOOKKEEPING = SEARCH.partition(":")
TEXT = read(sys.argv[5]) if len(sys.argv) > 5 else sys.stdin.read()
MOVES = {"U": (0, -1), "L": (-1, 0), "R": (1, 0), "D": (0, 1)}
# The searches whose frontier is a plain queue or stack.
UNRANKED = ("bfs", "stack-for-queue", "wraps-around", "misses-edge", "counts-cells", "one-way-rows")


def maze() -> Problem:
    lines = TEXT.splitlines()
    if FORM == "config":
        import json

        config = json.loads(TEXT)
        rows = [[cell + 0 for cell in row] for row in config["maze"]]
        start, end = ((config[key]["x"], config[key]["y"]) for key in ("start", "end"))
    elif FORM == "aside":
        import json

        config = json.loads(TEXT)
        rows = [[1 - cell for cell in row] for row in config["grid"]]
        start, end = ((config[key][1], config[key][0]) for key in ("from", "to"))
    elif FORM == "matrix":
        height, width = map(int, lines[0].split())
        rows = [[int(cell) for cell in line.split()] for line in lines[1 : height + 1]]
        start, end = (0, 0), (width - 1, height - 1)
    else:
        rows = [[0 if cell == "#" else int(cell) if cell.isdigit() else 1 for cell in line] for line in lines]
        start, end = (next((line.index(mark), y) for y, line in enumerate(lines) if mark in line) for mark in "SG")
    short = SEARCH == "misses-edge"
    width, height = len(rows[0]) - short, len(rows) - short
    left, top = (-width, -height) if SEARCH == "wraps-around" else (0, 0)

    def edges(cell: tuple[int, int]) -> Iterator[tuple[Any, int]]:
        for move in ORDER:
            x, y = cell[0] + MOVES[move][0], cell[1] + MOVES[move][1]
            if SEARCH == "one-way-rows" and move == "L" and y % 2 == 1:
                continue
            if left <= x < width and top <= y < height and rows[y][x]:
                yield (x, y), rows[y][x]

    if SEARCH in ("euclid", "squared-h", "squared-once"):
        power = 0.5 if SEARCH == "euclid" else 1
        return start, end, edges, lambda cell: ((cell[0] - end[0]) ** 2 + (cell[1] - end[1]) ** 2) ** power
    return start, end, edges, lambda cell: abs(cell[0] - end[0]) + abs(cell[1] - end[1])


def graph() -> Problem:
    lines, (start, end) = TEXT.splitlines(), "SG" if "S" in TEXT else "13"
    h = {line.split()[0]: int(line.split()[1]) for line in read(sys.argv[6]).splitlines()} if len(sys.argv) > 6 else {}
    if FORM == "json":
        import json

        config = json.loads(TEXT)
        listed, h = config["graph"], config["h"]
    elif FORM == "edges":
        nodes, count = map(int, lines[0].split())
        listed = [line.split() for line in lines[1:]]
        assert (nodes, count) == (len({name for edge in listed for name in edge[:2]}), len(listed))
        listed += [[to, at, cost] for at, to, cost in listed]
    elif FORM == "dict":
        import ast

        listed = [[at, to, cost] for at, exits in ast.literal_eval(TEXT).items() for to, cost in exits]
    elif FORM == "neighbours":
        listed = [[line[0], *item.split()] for line in lines for item in line[2:].split(",") if item]
    elif FORM == "dot":
        listed = [[words[0], words[2], words[3][8:-2]] for words in map(str.split, lines[1:-1])]
    else:
        names, *rows = (line.split(",") for line in lines)
        listed = [[row[0], to, cost] for row in rows for to, cost in zip(names[1:], row[1:], strict=True) if cost != "0"]
    return start, end, lambda node: ((to, int(cost)) for at, to, cost in listed if at == node), lambda node: h.get(node, 0)


def priority(g: int, h: float, parent_h: float) -> float:
    """What an entry is ranked by. The lowest is taken first."""
    if SEARCH in UNRANKED:
        return 0
    if SEARCH == "h-only":
        return h
    if SEARCH == "parent-h":
        return g + parent_h
    if SEARCH == "largest-first":
        return -(g + h)
    return g + {"overestimates": 3, "tenfold": 10}.get(SEARCH, 1) * h


def search_with_paths(start: Any, end: Any, edges: Edges, h: Heuristic) -> Result:
    """Each entry holds its whole path, and a counter settles ties."""
    improves = SEARCH not in (*UNRANKED, "never-improves", "squared-once")
    frontier: list[tuple[float, int, int, list[Any]]] = [(0, 0, 0, [start])]
    best = {start: 0}
    order = []
    age = 0
    while frontier:
        _, _, g, path = heapq.heappop(frontier)
        at = path[-1]
        if at in order:
            continue
        order.append(at)
        if at == end:
            return order, path, g
        for to, cost in edges(at):
            if SEARCH == "stops-when-added" and to == end:
                return order, [*path, to], g + cost
            if to not in best or improves and g + cost < best[to]:
                best[to] = g + cost
                age += -1 if SEARCH == "stack-for-queue" else 1
                heapq.heappush(frontier, (priority(g + cost, h(to), h(at)), age, g + cost, [*path, to]))
    return order, [], -1


def path_to(end: Any, parents: dict[Any, Any]) -> list[Any]:
    path = [end]
    while path[-1] in parents:
        path.append(parents[path[-1]])
    return path[::-1]


def search_with_tables(start: Any, end: Any, edges: Edges, h: Heuristic) -> Result:
    """The heap holds (priority, place), and g and the parents are in tables. There is no closed set."""
    frontier: list[tuple[float, Any]] = [(0, start)]
    g = {start: 0}
    parents: dict[Any, Any] = {}
    order = []
    while frontier:
        _, at = heapq.heappop(frontier)
        order.append(at)
        if at == end:
            return order, path_to(end, parents), g[end]
        for to, cost in edges(at):
            if to in g and g[at] + cost >= g[to]:
                continue
            parents[to] = at
            g[to] = g[at] + cost
            if SEARCH != "stale-heap" or all(place != to for _, place in frontier):
                heapq.heappush(frontier, (priority(g[to], h(to), h(at)), to))
    return order, [], -1


class Node:
    """A place in a heap, compared by its priority alone."""

    def __init__(self, place: Any, g: int, f: float) -> None:
        self.place = place
        self.g = g
        self.f = f

    def __lt__(self, other: Node) -> bool:
        return self.f < other.f


def search_with_nodes(start: Any, end: Any, edges: Edges, h: Heuristic) -> Result:
    """Each place has one node, which is changed where it lies when a cheaper way turns up."""
    frontier = [Node(start, 0, 0)]
    parents: dict[Any, Any] = {}
    order = []
    while frontier:
        node = heapq.heappop(frontier)
        order.append(node.place)
        if node.place == end:
            return order, path_to(end, parents), node.g
        for to, cost in edges(node.place):
            if to in order:
                continue
            g = node.g + cost
            f = priority(g, h(to), h(node.place))
            waiting = next((other for other in frontier if other.place == to), None)
            if waiting is None:
                parents[to] = node.place
                heapq.heappush(frontier, Node(to, g, f))
            elif g < waiting.g or SEARCH == "any-parent":
                parents[to] = node.place
                if SEARCH in ("stale-g", "any-parent"):
                    continue
                waiting.g = g
                waiting.f = f
                if SEARCH != "stale-heap":
                    heapq.heapify(frontier)
    return order, [], -1


search = {"": search_with_paths, "tables": search_with_tables, "nodes": search_with_nodes}[BOOKKEEPING]
order, path, cost = search(*(maze() if FORM in ("config", "aside", "matrix", "drawing") else graph()))
if OUTPUT == "cost":
    print(cost + (SEARCH == "counts-cells"))
elif OUTPUT == "order":
    print(order)
elif not path:
    print("Sorry, stuck!")
elif OUTPUT == "counted":
    print(len(path), *(" ".join(map(str, place)) for place in path), sep="\n")
elif OUTPUT == "effort":
    print(len(order), f"\x1b[32m{path}\x1b[0m", sep="\n")
elif OUTPUT == "pair":
    print((path, cost))
elif OUTPUT == "prose":
    print(f"The distance is {cost}.\nSteps explored: {len(order)}")
elif OUTPUT in ("moves", "both"):
    if OUTPUT == "both":
        print("YES", cost + (SEARCH == "counts-cells"), sep="\n")
    names = {step: move for move, step in MOVES.items()}
    print("".join(names[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(path)))
elif OUTPUT == "places":
    print(path)
elif OUTPUT == "rows":
    print("Solving...", [(y, x) for x, y in path], "Done.", sep="\n")
elif OUTPUT == "backwards":
    print("Path:", " ".join(f"({y + 1}, {x + 1})" for x, y in reversed(path)), f"\nLength: {len(path) - 1}")
else:
    print("Maze:", TEXT, f"States explored: {len(order)}", "Solution:", sep="\n")
    for y, line in enumerate(TEXT.splitlines()):
        print("".join("*" if (x, y) in path[1:-1] else cell for x, cell in enumerate(line)))
