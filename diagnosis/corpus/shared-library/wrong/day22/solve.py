import re
import sys

sys.path.append("../lib")
from search import astar

NEITHER, TORCH, GEAR = range(3)
depth, tx, ty = map(int, re.findall(r"\d+", open("input").read()))
levels = []


def terrain(x, y):
    if y >= len(levels) or x >= len(levels[y]):
        levels.extend([] for _ in range(y + 1 - len(levels)))
        for j, row in enumerate(levels[: y + 1]):
            for i in range(len(row), x + 1):
                if (i, j) == (tx, ty):
                    index = 0
                elif j == 0:
                    index = i * 16807
                elif i == 0:
                    index = j * 48271
                else:
                    index = row[-1] * levels[j - 1][i]
                row.append((index + depth) % 20183)
    return levels[y][x] % 3


def edges(state):
    x, y, tool = state
    for other in NEITHER, TORCH, GEAR:
        yield (x, y, other), 7
    for nx, ny in (x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y):
        if min(nx, ny) >= 0 and terrain(nx, ny) != tool:
            yield (nx, ny, tool), 1


def distance(state):
    return abs(state[0] - tx) + abs(state[1] - ty)


print("a:", sum(terrain(x, y) for y in range(ty + 1) for x in range(tx + 1)))
print("b:", astar((0, 0, TORCH), (tx, ty, TORCH), edges, distance))
