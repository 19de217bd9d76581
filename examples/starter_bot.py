#!/usr/bin/env python3
"""A Pathfinder bot for you to finish. Only choose_move needs changing.

Watch it:  mazescope play --bot python3 starter_bot.py
Score it:  mazescope play --games 100 --bot python3 starter_bot.py
"""

import re
import sys

Cell = tuple[int, int]


def choose_move(rows: list[list[str]], here: Cell, goals: list[Cell]) -> str:
    """Return "LEFT", "RIGHT", "UP" or "DOWN".

    rows[y][x] is "@" for a rock. x runs right and y down, from 0.
    To see a value while debugging, use print(value, file=sys.stderr).
    """
    # This heads for the goal without looking for rocks. Do better!
    x, _y = here
    goal_x, _goal_y = goals[0]
    return "RIGHT" if x < goal_x else "DOWN"


def cell_in(line: str) -> Cell:
    x, y = re.findall(r"-?\d+", line)
    return int(x), int(y)


def main() -> None:
    """Read each board, and answer each prompt."""
    here = (0, 0)
    rows: list[list[str]] = []
    goals: list[Cell] = []
    for line in sys.stdin:
        if line.startswith("Position"):
            here, rows, goals = cell_in(line), [], []
        elif line.startswith("|"):
            rows.append(line.split()[1:-1])
        elif line.startswith("Goal"):
            goals.append(cell_in(line))
        elif line.startswith("Move?"):
            corner = (len(rows[0]) - 1, len(rows) - 1)
            # Without flush=True the move would wait in a buffer, and the game with it.
            print(choose_move(rows, here, goals or [corner]), flush=True)


if __name__ == "__main__":
    main()
