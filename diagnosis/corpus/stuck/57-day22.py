import heapq
import sys
from collections import Counter, namedtuple
from enum import IntEnum
from pprint import pprint


class Tool(IntEnum):
    NEITHER = 0
    TORCH = 1
    GEAR = 2


State = namedtuple("State", "x y tool")


class Cave:
    def __init__(self, depth, target):
        self.depth = depth
        self.target = target
        self.w = self.h = 0
        self.resize(target[0] + 1, target[1] + 1)

    def resize(self, w, h):
        print(f"resize {self.w}x{self.h} => {w}x{h}", file=sys.stderr)
        self.w, self.h = w, h
        self.levels = levels = [[0] * w for _ in range(h)]
        for y in range(h):
            for x in range(w):
                if (x, y) == self.target:
                    geo = 0
                elif x == 0 or y == 0:
                    geo = x * 16807 + y * 48271
                else:
                    geo = levels[y][x - 1] * levels[y - 1][x]
                levels[y][x] = (geo + self.depth) % 20183

    def kind(self, x, y):
        while x >= self.w:
            self.resize(self.w * 2, self.h)
        while y >= self.h:
            self.resize(self.w, self.h * 2)
        return self.levels[y][x] % 3

    def moves(self, s):
        for tool in Tool:
            if tool != s.tool and tool != self.kind(s.x, s.y):
                yield 7, State(s.x, s.y, tool)
        for x, y in (s.x - 1, s.y), (s.x + 1, s.y), (s.x, s.y - 1), (s.x, s.y + 1):
            if min(x, y) >= 0 and self.kind(x, y) != s.tool:
                yield 1, State(x, y, s.tool)

    def route(self):
        start, goal = State(0, 0, Tool.TORCH), State(*self.target, Tool.TORCH)
        dist, prev = {start: 0}, {}
        heap = [(0, 0, start)]
        while True:
            _, d, s = heapq.heappop(heap)
            if s == goal:
                break
            if d > dist[s]:
                continue
            for cost, n in self.moves(s):
                if n not in dist or d + cost < dist[n]:
                    dist[n], prev[n] = d + cost, s
                    heapq.heappush(heap, (d + cost + abs(n.x - goal.x) + abs(n.y - goal.y), d + cost, n))
        path = [goal]
        while path[-1] != start:
            path.append(prev[path[-1]])
        return [(dist[s], s) for s in reversed(path)]


if __name__ == "__main__":
    words = open(sys.argv[1]).read().replace(",", " ").split()
    cave = Cave(int(words[1]), (int(words[3]), int(words[4])))
    risk = sum(e % 3 for row in cave.levels for e in row)
    route = cave.route()
    pprint({"risk_level": risk, "fewest_minutes": route[-1][0]})

    print("tail of route:")
    for minute, s in route[-6:-1]:
        print(f"{minute:>6}  ({s.x}, {s.y}) {s.tool.name}")
    print("max x", max(s.x for _, s in route), "max y", max(s.y for _, s in route))
    print(Counter(s.tool.name for _, s in route))
