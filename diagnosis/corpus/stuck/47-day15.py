from __future__ import annotations

import heapq
import logging
import sys
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter
from typing import Iterator

logging.basicConfig(level=logging.DEBUG, stream=sys.stdout, format="%(asctime)s %(levelname)s %(message)s")
log = logging.getLogger(__name__)

Point = tuple[int, int]


@dataclass
class Cavern:
    risks: list[list[int]]

    @property
    def corner(self) -> Point:
        return len(self.risks[0]) - 1, len(self.risks) - 1

    def tiled(self, n: int) -> Cavern:
        return Cavern(
            [[(r - 1 + i + j) % 9 + 1 for j in range(n) for r in row] for i in range(n) for row in self.risks]
        )

    def neighbours(self, p: Point) -> Iterator[Point]:
        x, y = p
        max_x, max_y = self.corner
        for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if 0 <= nx <= max_x and 0 <= ny <= max_y:
                yield nx, ny

    def safest(self) -> int:
        goal = self.corner
        log.debug("searching (0, 0) -> %s", goal)
        cost = {(0, 0): 0}
        frontier = [(0, (0, 0))]
        expanded = 0
        while frontier:
            risk, p = heapq.heappop(frontier)
            if p == goal:
                log.debug("goal reached after %d expansions, %d left in frontier", expanded, len(frontier))
                return risk
            if risk > cost[p]:
                continue
            expanded += 1
            if expanded % 40_000 == 0:
                log.debug("expanded=%d current=%s risk=%d", expanded, p, risk)
            for q in self.neighbours(p):
                total = risk + self.risks[q[1]][q[0]]
                if q not in cost or total < cost[q]:
                    cost[q] = total
                    heapq.heappush(frontier, (total, q))
        raise RuntimeError("no path")


def main() -> None:
    cavern = Cavern([list(map(int, line)) for line in Path(sys.argv[1]).read_text().split()])
    for name, c in (("one", cavern), ("two", cavern.tiled(5))):
        began = perf_counter()
        result = c.safest()
        print(f"Solution to part {name}: {result} (took {(perf_counter() - began) * 1000:.0f} ms)")


if __name__ == "__main__":
    main()
