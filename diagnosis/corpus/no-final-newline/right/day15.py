import heapq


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


rows = open("input.txt").read().split("\n")
print(lowest_risk([[int(digit) for digit in row] for row in rows]))
