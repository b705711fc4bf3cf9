"""Chiton: Dijkstra with a heap, over a list of rows."""

import heapq
import sys


def enlarge(grid: list[list[int]]) -> list[list[int]]:
    big = []
    for down in range(5):
        for row in grid:
            line = []
            for across in range(5):
                for risk in row:
                    line.append((risk + down + across - 1) % 9 + 1)
            big.append(line)
    return big


def lowest_risk(grid: list[list[int]]) -> int:
    height, width = len(grid), len(grid[0])
    best = {(0, 0): 0}
    queue = [(0, 0, 0)]
    while queue:
        risk, x, y = heapq.heappop(queue)
        if x == width - 1 and y == height - 1:
            return risk
        if risk > best[x, y]:
            continue
        for dx, dy in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
            nx, ny = x + dx, y + dy
            if nx < 0 or nx >= width:
                continue
            if ny < 0 or ny >= height:
                continue
            total = risk + grid[ny][nx]
            if (nx, ny) not in best or total < best[nx, ny]:
                best[nx, ny] = total
                heapq.heappush(queue, (total, nx, ny))
    raise ValueError("no route")


def main() -> None:
    grid = [[int(c) for c in line] for line in sys.stdin.read().split()]
    print(lowest_risk(grid))
    print(lowest_risk(enlarge(grid)))


if __name__ == "__main__":
    main()
