from __future__ import annotations

import argparse
import heapq
import json
import sys
from pathlib import Path
from typing import NamedTuple

MOVES = {"D": (0, 1), "R": (1, 0), "w": (0, 0), "U": (0, -1), "L": (-1, 0)}


class State(NamedTuple):
    minute: int
    x: int
    y: int


def is_safe(basin: list[str], s: State) -> bool:
    w, h = len(basin[0]) - 2, len(basin) - 2
    if not 0 <= s.y < len(basin) or basin[s.y][s.x] == "#":
        return False
    if s.y in (0, h + 1):
        return True
    return not (
        basin[s.y][(s.x - 1 - s.minute) % w + 1] == ">"
        or basin[s.y][(s.x - 1 + s.minute) % w + 1] == "<"
        or basin[(s.y - 1 - s.minute) % h + 1][s.x] == "v"
        or basin[(s.y - 1 + s.minute) % h + 1][s.x] == "^"
    )


def travel(basin: list[str], start: State, gx: int, gy: int) -> State:
    print("searching from", start)
    trail = {start: None}
    frontier = [(0, start)]
    while True:
        estimate, state = heapq.heappop(frontier)
        if (state.x, state.y) == (gx, gy):
            break
        for name, (dx, dy) in MOVES.items():
            new = State(state.minute + 1, state.x + dx, state.y + dy)
            if new not in trail and is_safe(basin, new):
                trail[new] = (state, name)
                heapq.heappush(frontier, (new.minute + abs(gx - new.x) + abs(gy - new.y), new))
                if len(trail) % 20000 == 0:
                    print(f"{len(trail):,} states, f={estimate}", file=sys.stderr)

    moves, cursor = "", state
    while trail[cursor]:
        cursor, name = trail[cursor]
        moves = name + moves
    print(moves)
    print(f"len {len(moves)}, waited {moves.count('w')}, explored {len(trail):,}")
    return state


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("input", type=Path)
    basin = parser.parse_args().input.read_text().split()
    entrance = (basin[0].index("."), 0)
    goal = (basin[-1].index("."), len(basin) - 1)

    out = travel(basin, State(0, *entrance), *goal)
    snacks = travel(basin, out, *entrance)
    final = travel(basin, snacks, *goal)
    print(json.dumps({"day": 24, "part_1": out.minute, "part_2": final.minute}, indent=2))


main()
