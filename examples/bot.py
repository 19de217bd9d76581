#!/usr/bin/env python3
"""A Pathfinder bot that always wins, by a shortest way.

mazescope play --bot python3 examples/bot.py
"""

import re
import sys
from collections import deque

Cell = tuple[int, int]
MOVES = {"UP": (0, -1), "LEFT": (-1, 0), "RIGHT": (1, 0), "DOWN": (0, 1)}


def best_moves(rows: list[list[str]], goals: list[Cell]) -> dict[Cell, str]:
    """The move to make on each cell, from one breadth-first search backwards from the goals."""
    best = dict.fromkeys(goals, "")
    frontier = deque(goals)
    while frontier:
        to_x, to_y = frontier.popleft()
        for move, (dx, dy) in MOVES.items():
            x, y = to_x - dx, to_y - dy
            inside = 0 <= y < len(rows) and 0 <= x < len(rows[y])
            if inside and rows[y][x] != "@" and (x, y) not in best:
                best[x, y] = move
                frontier.append((x, y))
    return best


def cell_in(line: str) -> Cell:
    x, y = re.findall(r"-?\d+", line)
    return int(x), int(y)


def main() -> None:
    here = (0, 0)
    rows: list[list[str]] = []
    goals: list[Cell] = []
    plan: dict[Cell, str] = {}
    for line in sys.stdin:
        if line.startswith("Position"):
            here = cell_in(line)
        elif line.startswith("|") and not plan:
            rows.append(line.split()[1:-1])
        elif line.startswith("Goal") and not plan:
            goals.append(cell_in(line))
        elif line.startswith("Move?"):
            # The rocks never move, so the first board is enough.
            plan = plan or best_moves(rows, goals or [(len(rows[0]) - 1, len(rows) - 1)])
            if here not in plan:
                sys.exit("This board has no way through.")
            print(plan[here], flush=True)


if __name__ == "__main__":
    main()
