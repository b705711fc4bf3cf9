import heapq
import sys


def cheapest(grid):
    height, width = len(grid), len(grid[0])
    paid = [[None] * width for _ in grid]
    heap = [(0, 0, 0)]
    while paid[-1][-1] is None:
        cost, y, x = heapq.heappop(heap)
        if paid[y][x] is not None:
            continue
        paid[y][x] = cost
        for ny, nx in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
            if 0 <= ny < height and 0 <= nx < width:
                heapq.heappush(heap, (cost + grid[ny][nx], ny, nx))
    return paid[-1][-1]


def grow(grid):
    big = []
    for down in range(5):
        for row in grid:
            big.append([(v + down + right) % 9 + ord("1") for right in range(5) for v in row])
    return big


grid = [list(map(int, line)) for line in sys.stdin.read().split()]
print(cheapest(grid))
print(cheapest(grow(grid)))
