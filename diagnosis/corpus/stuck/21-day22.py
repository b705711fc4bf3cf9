import heapq
import re
import sys
import time

ROCKY, WET, NARROW = 0, 1, 2
TOOLS = {
    ROCKY: ("torch", "gear"),
    WET: ("gear", "neither"),
    NARROW: ("torch", "neither"),
}


class Cave:
    def __init__(self, depth, target):
        self.depth = depth
        self.target = target
        self.rows = []

    def _grow(self, x, y):
        # recursion blew the stack so fill it in by hand
        while len(self.rows) <= y:
            self.rows.append([])
        first = y
        while first > 0 and len(self.rows[first - 1]) <= x:
            first -= 1
        for j in range(first, y + 1):
            row = self.rows[j]
            for i in range(len(row), x + 1):
                if (i, j) in ((0, 0), self.target):
                    geo = 0
                elif j == 0:
                    geo = i * 16807
                elif i == 0:
                    geo = j * 48271
                else:
                    geo = row[i - 1] * self.rows[j - 1][i]
                row.append((geo + self.depth) % 20183)

    def kind(self, x, y):
        if y >= len(self.rows) or x >= len(self.rows[y]):
            self._grow(x, y)
        return self.rows[y][x] % 3

    def show(self, w, h):
        for y in range(h):
            print("".join(".=|"[self.kind(x, y)] for x in range(w)))


def rescue(cave):
    best = {(0, 0, "torch"): 0}
    heap = [(0, 0, 0, "torch")]
    report = 100
    while heap:
        t, x, y, tool = heapq.heappop(heap)
        if t > best[x, y, tool]:
            continue
        if t >= report:
            print(f"  minute {t}: heap={len(heap)} known={len(best)} at {x},{y} with {tool}")
            report += 100
        if (x, y) == cave.target:
            print(f"  at target with {tool} after {t}")
            if tool == "torch":
                return t
        options = [(t + 7, x, y, o) for o in TOOLS[cave.kind(x, y)] if o != tool]
        for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if nx >= 0 and ny >= 0 and tool in TOOLS[cave.kind(nx, ny)]:
                options.append((t + 1, nx, ny, tool))
        for o in options:
            if o[1:] not in best or o[0] < best[o[1:]]:
                best[o[1:]] = o[0]
                heapq.heappush(heap, o)


def main():
    with open(sys.argv[1]) as f:
        depth, tx, ty = map(int, re.findall(r"\d+", f.read()))
    print(f"depth={depth} target={tx},{ty}")
    cave = Cave(depth, (tx, ty))
    cave.show(16, 16)
    print("Part 1:", sum(cave.kind(x, y) for y in range(ty + 1) for x in range(tx + 1)))
    t0 = time.time()
    print("Part 2:", rescue(cave))
    print(f"cave ended up {len(cave.rows[0])} x {len(cave.rows)}, {time.time() - t0:.2f}s")


if __name__ == "__main__":
    main()
