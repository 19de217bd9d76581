#!/usr/bin/env python3
"""Breadth-first search as a student might write it. It prints the cells in the order taken.

mazescope convert three-entrances | python3 examples/bfs.py | mazescope check three-entrances -
"""

import json
import sys
from collections import deque
from collections.abc import Iterator

Cell = tuple[int, int]


def bfs(rows: list[str], start: Cell, ends: set[Cell]) -> Iterator[Cell]:
    frontier, seen = deque([start]), {start}
    while frontier:
        x, y = cell = frontier.popleft()
        yield cell
        if cell in ends:
            return
        for nx, ny in (x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1):
            inside = 0 <= ny < len(rows) and 0 <= nx < len(rows[ny])
            if inside and rows[ny][nx] != "0" and (nx, ny) not in seen:
                seen.add((nx, ny))
                frontier.append((nx, ny))


def main() -> None:
    config = json.load(sys.stdin)
    ends = {(end["x"], end["y"]) for end in config["end"]}
    for start in config["start"]:
        print(list(bfs(config["maze"], (start["x"], start["y"]), ends)))


if __name__ == "__main__":
    main()
