from collections import deque
from pathlib import Path

lines = Path(__file__).with_suffix(".txt").read_text().split()
size = len(lines)


def risk(x, y):
    value = int(lines[y % size][x % size]) + x // size + y // size
    return value - 9 if value > 9 else value


def solve(tiles):
    side = size * tiles
    total = {(0, 0): 0}
    todo = deque([(0, 0)])
    while todo:
        x, y = todo.popleft()
        for nx, ny in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
            if not (0 <= nx < side and 0 <= ny < side):
                continue
            cost = total[x, y] + risk(nx, ny)
            if (nx, ny) not in total:
                todo.append((nx, ny))
            total[nx, ny] = min(cost, total.get((nx, ny), cost))
    return total[side - 1, side - 1]


print(f"p1 = {solve(1)}")
print(f"p2 = {solve(5)}")
