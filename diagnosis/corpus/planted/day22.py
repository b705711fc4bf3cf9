import heapq
import re
import sys
from functools import cache

depth, tx, ty = map(int, re.findall(r"\d+", sys.stdin.read()))
NEITHER, TORCH, GEAR = range(3)
ALLOWED = [(TORCH, GEAR), (GEAR, NEITHER), (TORCH, NEITHER)]


@cache
def index(x, y):
    if (x, y) in ((0, 0), (tx, ty)):
        return 0
    if y == 0:
        return x * 16807
    if x == 0:
        return y * 48271
    return erosion(x - 1, y) * erosion(x, y - 1)


def erosion(x, y):
    return (index(x, y) + depth) % 20183


print(sum(erosion(x, y) % 3 for x in range(tx + 1) for y in range(ty + 1)))

heap = [(0, 0, 0, 0, TORCH)]
done = set()
while heap:
    _, minutes, x, y, tool = heapq.heappop(heap)
    if (x, y, tool) == (tx, ty, TORCH):
        print(minutes)
        break
    if (x, y, tool) in done:
        continue
    done.add((x, y, tool))
    options = [(x, y, other, 7) for other in ALLOWED[erosion(x, y) % 3] if other != tool]
    for nx, ny in ((x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)):
        if nx >= 0 and ny >= 0 and tool in ALLOWED[erosion(nx, ny) % 3]:
            options.append((nx, ny, tool, 1))
    for nx, ny, held, took in options:
        rank = minutes + took + abs(tx - nx) + abs(ty - ny)
        heapq.heappush(heap, (rank, minutes + took, nx, ny, held))
