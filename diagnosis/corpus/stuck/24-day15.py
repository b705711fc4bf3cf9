#!/usr/bin/env python3
import logging
import sys
from heapq import heappop, heappush

logging.basicConfig(stream=sys.stdout, level=logging.DEBUG,
                    format="%(relativeCreated)6dms %(levelname)s %(message)s")
log = logging.getLogger("chiton")

Point = tuple[int, int]


def load(path: str, repeat: int) -> dict[Point, int]:
    with open(path) as fh:
        rows = fh.read().split()
    size = len(rows)
    cave = {}
    for y in range(size * repeat):
        for x in range(size * repeat):
            risk = int(rows[y % size][x % size]) + x // size + y // size
            cave[x, y] = risk - 9 if risk > 9 else risk
    log.debug("loaded %d cells (repeat=%d)", len(cave), repeat)
    return cave


def safest(cave: dict[Point, int]) -> int:
    goal = max(cave)
    log.debug("goal is %s, risk there %d", goal, cave[goal])
    parent: dict = {}
    todo = [(0, (0, 0), (0, 0))]
    while True:
        total, pos, prev = heappop(todo)
        if pos in parent:
            continue
        parent[pos] = prev
        if len(parent) % 50000 == 0:
            log.debug("settled %d, current risk %d", len(parent), total)
        if pos == goal:
            break
        x, y = pos
        for nxt in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
            if nxt in cave and nxt not in parent:
                heappush(todo, (total + cave[nxt], nxt, pos))

    route = [goal]
    while route[-1] != (0, 0):
        route.append(parent[route[-1]])
    route.reverse()
    log.debug("route has %d cells, ends %s", len(route), route[-4:])
    log.debug("sum along route incl. start: %d", sum(cave[p] for p in route))
    return total


if __name__ == "__main__":
    print(f"The lowest total risk is {safest(load(sys.argv[1], 1))}.")
    print(f"Using the full map, the lowest total risk is {safest(load(sys.argv[1], 5))}.")
    log.info("done")
