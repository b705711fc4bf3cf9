import heapq
from pathlib import Path


def lowest_risk(grid):
    n = len(grid)
    best = {(0, 0): 0}
    queue = [(0, 0, 0)]
    while queue:
        risk, r, c = heapq.heappop(queue)
        if r == c == n - 1:
            return risk
        for nr, nc in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= nr < n and 0 <= nc < n:
                total = risk + grid[nr][nc]
                if total < best.get((nr, nc), float("inf")):
                    best[nr, nc] = total
                    heapq.heappush(queue, (total, nr, nc))


def enlarge(grid):
    return [
        [(risk + i + j - 1) % 9 + 1 for j in range(5) for risk in row]
        for i in range(5)
        for row in grid
    ]


def main():
    text = (Path(__file__).resolve().parent / "input.txt").read_text()
    grid = [[int(ch) for ch in line] for line in text.splitlines()]
    print(lowest_risk(grid))
    print(lowest_risk(enlarge(grid)))


if __name__ == "__main__":
    main()
