import re
import sys
from heapq import heappop, heappush
from pprint import pprint

D, TX, TY = (int(n) for n in re.findall(r"\d+", open(sys.argv[1]).read()))
memo = {(0, 0): D % 20183, (TX, TY): D % 20183}


def terrain(x: int, y: int) -> int:
    stack = [(x, y)]
    while stack:
        a, b = stack[-1]
        if (a, b) in memo:
            stack.pop()
        elif a == 0 or b == 0:
            memo[a, b] = (a * 16807 + b * 48271 + D) % 20183
        elif missing := [p for p in ((a - 1, b), (a, b - 1)) if p not in memo]:
            stack += missing
        else:
            memo[a, b] = (memo[a - 1, b] * memo[a, b - 1] + D) % 20183
    return memo[x, y] % 3


def astar():
    if terrain(0, 0) == 1:
        return "impossible"
    heap, g = [(0, 0, (0, 0, 1))], {(0, 0, 1): 0}
    deepest = 0
    while heap:
        f, cost, s = heappop(heap)
        if cost > g[s]:
            continue
        if s == (TX, TY, 1):
            return cost
        x, y, tool = s
        if y >= deepest + 100:
            deepest = y
            print(f"[dbg] y={y:<4} f={f:<5} g={cost:<5} open={len(heap)}")
        steps = [(x + 1, y, tool), (x - 1, y, tool), (x, y + 1, tool), (x, y - 1, tool)]
        for n in steps + [(x, y, 3 - tool - terrain(x, y))]:
            if n[0] < 0 or n[1] < 0 or terrain(n[0], n[1]) == n[2]:
                continue
            c = cost + (1 if n[2] == tool else 7)
            if n not in g or c < g[n]:
                g[n] = c
                heappush(heap, (c + abs(n[0] - TX) + abs(n[1] - TY), c, n))


out = {"silver": sum(terrain(x, y) for x in range(TX + 1) for y in range(TY + 1))}
out["gold"] = astar()
out["cached"] = len(memo)
pprint(out, width=20)
