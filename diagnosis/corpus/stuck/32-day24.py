import sys
from collections import deque
from math import lcm
from pprint import pprint


def parse(fn):
    grid = open(fn).read().split()
    storms = []
    for r, row in enumerate(grid[1:-1]):
        for c, ch in enumerate(row[1:-1]):
            if ch != ".":
                storms.append((r, c, *{"^": (-1, 0), "v": (1, 0), "<": (0, -1), ">": (0, 1)}[ch]))
    return len(grid) - 2, len(grid[0]) - 2, storms


R, C, storms = parse(sys.argv[1])
period = lcm(R, C)
print("rows", R, "cols", C, "period", period)
pprint(storms[:5])

frames = []
for t in range(period):
    f = [bytearray(C) for _ in range(R)]
    for r, c, dr, dc in storms:
        f[(r + dr * t) % R][(c + dc * t) % C] = 1
    frames.append(f)
print("occupied:", [sum(map(sum, f)) for f in frames[:8]])


def bfs(src, dst, t0):
    print("bfs", src, dst, t0)
    q = deque([(src, 0)])
    seen = set()
    while q:
        (r, c), steps = q.popleft()
        f = frames[(t0 + steps + 1) % period]
        for p in (r + 1, c), (r, c + 1), (r, c), (r - 1, c), (r, c - 1):
            if p == dst:
                print("   took", steps + 1, "| seen", len(seen), "| q", len(q))
                return steps + 1
            if p == src or (0 <= p[0] < R and 0 <= p[1] < C and not f[p[0]][p[1]]):
                key = p, (steps + 1) % period
                if key not in seen:
                    seen.add(key)
                    q.append((p, steps + 1))


top, bottom = (-1, 0), (R, C - 1)
a = bfs(top, bottom, 0)
print("A)", a)
b = bfs(bottom, top, a)
c = bfs(top, bottom, b)
print("B)", a, "+", b, "+", c, "=", a + b + c)
