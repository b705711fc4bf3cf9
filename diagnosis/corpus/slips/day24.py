"""Blizzard Basin: breadth-first search over (row, column, time), looking back for blizzards."""

import math
import sys
from collections import deque

lines = sys.stdin.read().split()
valley = [line[1:-1] for line in lines[1:-1]]
height, width = len(valley), len(valley[0])
period = math.lcm(height, width)
entrance = (-1, lines[0].index(".") - 1)
way_out = (height, lines[-1].index(".") - 1)


def is_free(r: int, c: int, t: int) -> bool:
    if (r, c) in (entrance, way_out):
        return True
    if not (0 <= r < height and 0 <= c < width):
        return False
    return (
        valley[r][(c - t) % width] != ">"
        and valley[r][(c + t) % width] != "<"
        and valley[(r - t) % height][c] != "v"
        and valley[(r + t) % height][c] != "^"
    )


def cross(start: tuple[int, int], goal: tuple[int, int], leave: int) -> int:
    queue = deque([(*start, leave)])
    seen = set()
    while queue:
        r, c, t = queue.popleft()
        if (r, c) == goal:
            return t
        for dr, dc in [(1, 0), (0, 1), (-1, 0), (0, -1), (0, 0)]:
            nr, nc = r + dr, c + dc
            state = (nr, nc, (t + 1) % period)
            if state not in seen and is_free(nr, nc, t + 1):
                seen.add(state)
                queue.append((nr, nc, t + 1))
    sys.exit("no route")


there = cross(entrance, way_out, 0)
print(there)
back = cross(way_out, entrance, there)
print(cross(entrance, way_out, back))
