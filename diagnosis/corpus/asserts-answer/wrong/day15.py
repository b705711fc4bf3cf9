from queue import PriorityQueue


def load(path):
    with open(path) as f:
        return [[int(ch) for ch in line.strip()] for line in f]


def tile(grid):
    wide = [[(v + k - 1) % 9 + 1 for k in range(5) for v in row] for row in grid]
    return [[(v + k - 1) % 9 + 1 for v in row] for k in range(5) for row in wide]


def shortest(grid):
    size = len(grid)
    frontier = PriorityQueue()
    frontier.put((0, 0, 0))
    reached = {(0, 0)}
    while True:
        total, row, col = frontier.get()
        if row == col == size - 1:
            return total
        for dr, dc in (0, 1), (1, 0):
            r, c = row + dr, col + dc
            if r in range(size) and c in range(size) and (r, c) not in reached:
                reached.add((r, c))
                frontier.put((total + grid[r][c], r, c))


grid = load("input.txt")
part1 = shortest(grid)
assert part1 == 80
part2 = shortest(tile(grid))
assert part2 == 363
print("Part 1:", part1)
print("Part 2:", part2)
