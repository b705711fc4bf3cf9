from pathlib import Path


def lowest_risk(grid):
    n = len(grid)
    best = [[0] * n for _ in range(n)]
    for i in range(1, n):
        best[0][i] = best[0][i - 1] + grid[0][i]
        best[i][0] = best[i - 1][0] + grid[i][0]
    for r in range(1, n):
        for c in range(1, n):
            best[r][c] = grid[r][c] + min(best[r - 1][c], best[r][c - 1])
    return best[-1][-1]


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
