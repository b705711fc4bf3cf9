import heapq
import sys


def lowest_risk(grid):
    h, w = len(grid), len(grid[0])
    print(f"grid is {w} x {h}")
    dist = {(0, 0): 0}
    pq = [(0, 0, 0)]
    popped = 0
    while pq:
        d, x, y = heapq.heappop(pq)
        popped += 1
        if popped % 25000 == 0:
            print(f"  popped {popped}, queue={len(pq)}, at ({x}, {y}) risk {d}")
        if (x, y) == (w - 1, h - 1):
            return d
        for nx, ny in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)):
            if 0 <= nx < w and 0 <= ny < h:
                nd = d + grid[ny][nx]
                if nd < dist.get((nx, ny), float("inf")):
                    dist[nx, ny] = nd
                    heapq.heappush(pq, (nd, nx, ny))


with open(sys.argv[1]) as f:
    cave = [[int(c) for c in line] for line in f.read().split()]

print("Part 1:", lowest_risk(cave))
big = [[(v - 1 + i + j) % 9 + 1 for j in range(5) for v in row] for i in range(5) for row in cave]
print("last row ends with", big[-1][-10:])
print("Part 2:", lowest_risk(big))
