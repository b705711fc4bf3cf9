import heapq
import sys

tile = [[int(c) for c in line.strip()] for line in sys.stdin if line.strip()]


def tiled(times):
    n = len(tile)
    return [
        [(tile[r % n][c % n] - 1 + r // n + c // n) % 9 + 1 for c in range(n * times)]
        for r in range(n * times)
    ]


def lowest(grid):
    n = len(grid)
    heap = [(0, 0, 0, 0)]
    seen = set()
    while heap:
        _, risk, r, c = heapq.heappop(heap)
        if (r, c) == (n - 1, n - 1):
            return risk
        if (r, c) in seen:
            continue
        seen.add((r, c))
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < n:
                total = risk + grid[nr][nc]
                rank = total + (2 * n - 2 - nr - nc)
                heapq.heappush(heap, (rank, total, nr, nc))


print(lowest(tiled(1)))
print(lowest(tiled(5)))
