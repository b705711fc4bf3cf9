import sys
import heapq
from functools import lru_cache

sys.setrecursionlimit(100000)

data = dict(l.strip().split(": ") for l in open(sys.argv[1]) if l.strip())
print(data)
depth = int(data["depth"])
target = tuple(map(int, data["target"].split(",")))

NEITHER, TORCH, GEAR = "N", "T", "C"
usable = [{TORCH, GEAR}, {GEAR, NEITHER}, {TORCH, NEITHER}]


@lru_cache(maxsize=None)
def erosion_level(x, y):
    if (x, y) == (0, 0) or (x, y) == target:
        index = 0
    elif y == 0:
        index = x * 16807
    elif x == 0:
        index = y * 48271
    else:
        index = erosion_level(x - 1, y) * erosion_level(x, y - 1)
    return (index + depth) % 20183


def region(x, y):
    return erosion_level(x, y) % 3


def part1():
    total = 0
    for y in range(target[1] + 1):
        for x in range(target[0] + 1):
            total += region(x, y)
        if y % 200 == 0:
            print("row", y, "total so far", total)
    return total


def part2():
    todo = [(0, 0, (0, 0), TORCH, ())]
    visited = set()
    while True:
        _, t, pos, tool, changes = heapq.heappop(todo)
        if pos == target and tool == TORCH:
            print(len(changes), "changes, last ones:", changes[-4:])
            return t
        if (pos, tool) in visited:
            continue
        visited.add((pos, tool))
        x, y = pos
        for nx, ny in ((x, y + 1), (x + 1, y), (x - 1, y), (x, y - 1)):
            if nx < 0 or ny < 0:
                continue
            left = abs(nx - target[0]) + abs(ny - target[1])
            for new_tool in usable[region(nx, ny)]:
                if ((nx, ny), new_tool) in visited:
                    continue
                if new_tool == tool:
                    heapq.heappush(todo, (t + 1 + left, t + 1, (nx, ny), tool, changes))
                else:
                    heapq.heappush(todo, (t + 8 + left, t + 8, (nx, ny), new_tool, changes + ((t, new_tool),)))


risk = part1()
minutes = part2()
print(erosion_level.cache_info())
print("The area has risk level {} and reaching the friend takes {} minutes".format(risk, minutes))
