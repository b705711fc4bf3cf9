"""Mode Maze: A* over (x, y, tool), with erosion levels worked out on demand."""

import heapq
import re
import sys
from functools import cache

ROCKY, WET, NARROW = 0, 1, 2
TOOLS = {
    ROCKY: ["torch", "gear"],
    WET: ["gear", "neither"],
    NARROW: ["torch", "neither"],
}
depth, tx, ty = map(int, re.findall(r"\d+", sys.stdin.read()))


@cache
def erosion(x: int, y: int) -> int:
    if (x, y) == (0, 0) or (x, y) == (tx, ty):
        index = 0
    elif y == 0:
        index = x * 16807
    elif x == 0:
        index = y * 48271
    else:
        index = erosion(x - 1, y) * erosion(x, y - 1)
    return (index + depth) % 20183


def kind(x: int, y: int) -> int:
    return erosion(x, y) % 3


def rescue() -> int | None:
    queue = [(0, 0, 0, 0, "torch")] if "torch" in TOOLS[kind(0, 0)] else []
    seen = set()
    while queue:
        _, time, x, y, tool = heapq.heappop(queue)
        if (x, y, tool) == (tx, ty, "torch"):
            return time
        if (x, y, tool) in seen:
            continue
        seen.add((x, y, tool))
        options = []
        for other in TOOLS[kind(x, y)]:
            if other != tool:
                options.append((time + 7, x, y, other))
        for nx, ny in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]:
            if nx >= 0 and ny >= 0 and tool in TOOLS[kind(nx, ny)]:
                options.append((time + 1, nx, ny, tool))
        for t, nx, ny, held in options:
            estimate = t + abs(tx - nx) + abs(ty - ny)
            heapq.heappush(queue, (estimate, t, nx, ny, held))
    return None


print(sum(kind(x, y) for y in range(ty + 1) for x in range(tx + 1)))
minutes = rescue()
print("no route" if minutes is None else minutes)
