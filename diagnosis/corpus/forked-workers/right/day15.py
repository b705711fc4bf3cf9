import heapq
import multiprocessing
import time


def lowest_risk(grid: list[list[int]]) -> int:
    side = len(grid)
    queue, done = [(0, 0, 0)], set()
    while True:
        risk, x, y = heapq.heappop(queue)
        if x == y == side - 1:
            return risk
        if (x, y) not in done:
            done.add((x, y))
            for nx, ny in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
                if 0 <= nx < side and 0 <= ny < side:
                    heapq.heappush(queue, (risk + grid[ny][nx], nx, ny))


grid = [[int(digit) for digit in row] for row in open("input.txt").read().split()]
table = b"x" * (40 << 20)
with multiprocessing.get_context("fork").Pool(16) as pool:
    pool.map(time.sleep, [0.15] * 16)
    print(pool.apply(lowest_risk, [grid]))
