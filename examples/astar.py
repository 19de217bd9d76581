#!/usr/bin/env python3
"""A* as a student might write it, with one mistake. docs/reference/testing.md finds it.

mazescope test examples/astar.py
"""

import heapq
import sys

Cell = tuple[int, int]

GRID = [
    [0, 0, 0, 0, 0],
    [0, 0, 1, 0, 0],
    [0, 0, 1, 0, 0],
    [0, 0, 0, 0, 0],
]
START = (1, 0)
GOAL = (2, 4)


def astar(grid: list[list[int]], start: Cell, goal: Cell) -> list[Cell] | None:
    frontier = [(0, 0, [start])]
    best = {start: 0}
    while frontier:
        _, g, path = heapq.heappop(frontier)
        row, col = path[-1]
        if (row, col) == goal:
            return path
        for r, c in ((row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)):
            is_open = 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] == 0
            if is_open and g + 1 < best.get((r, c), sys.maxsize):
                best[r, c] = g + 1
                h = abs(goal[0] - r) + abs(goal[1] - c)
                heapq.heappush(frontier, (h, g + 1, [*path, (r, c)]))
    return None


print("Path:", astar(GRID, START, GOAL))
