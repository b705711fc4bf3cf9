import heapq
import logging
import sys

logging.basicConfig(level=logging.DEBUG, format="%(levelname)s %(relativeCreated)dms %(message)s")
ALLOWED = [("torch", "gear"), ("gear", "neither"), ("torch", "neither")]


class Cave:
    def __init__(self, depth, target):
        self.depth, self.target, self.rows = depth, target, []

    def kind(self, x, y):
        while len(self.rows) <= y:
            self.rows.append([])
        first = y
        while first >= 0 and len(self.rows[first]) <= x:
            first -= 1
        for j in range(first + 1, y + 1):
            row = self.rows[j]
            for i in range(len(row), x + 1):
                if (i, j) == self.target:
                    geo = 0
                elif i == 0 or j == 0:
                    geo = i * 16807 + j * 48271
                else:
                    geo = row[i - 1] * self.rows[j - 1][i]
                row.append((geo + self.depth) % 20183)
        return self.rows[y][x] % 3

    def rescue(self):
        if "torch" not in ALLOWED[self.kind(0, 0)]:
            logging.warning("can't hold torch at the mouth?")
            return None
        todo, done = [(0, 0, 0, "torch")], set()
        while todo:
            mins, x, y, tool = heapq.heappop(todo)
            if (x, y, tool) in done:
                continue
            done.add((x, y, tool))
            if len(done) % 50000 == 0:
                logging.debug("visited=%d heap=%d minutes=%d", len(done), len(todo), mins)
            if (x, y) == self.target and tool == "torch":
                return mins
            moves = [(1, x + dx, y + dy, tool) for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0))]
            moves += [(7, x, y, other) for other in ALLOWED[self.kind(x, y)]]
            for cost, a, b, t in moves:
                if a >= 0 and b >= 0 and (a, b, t) not in done and t in ALLOWED[self.kind(a, b)]:
                    heapq.heappush(todo, (mins + cost, a, b, t))


words = open(sys.argv[1]).read().split()
tx, ty = map(int, words[3].split(","))
cave = Cave(int(words[1]), (tx, ty))
logging.info("depth %s, target %s", cave.depth, cave.target)
print("Total risk level:", sum(cave.kind(x, y) for y in range(ty + 1) for x in range(tx + 1)))
print("Fewest minutes:", cave.rescue())
