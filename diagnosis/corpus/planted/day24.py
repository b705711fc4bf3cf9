import sys
from collections import deque

grid = [line.strip()[1:-1] for line in sys.stdin if line.strip()][1:-1]
H, W = len(grid), len(grid[0])
START, END = (-1, 0), (H, W - 1)


def is_free(r, c, t):
    if (r, c) in (START, END):
        return True
    return (
        0 <= r < H
        and 0 <= c < W
        and grid[r][(c - t) % W] != ">"
        and grid[r][(c + t) % W] != "<"
        and grid[(r - t) % H][c] != "v"
        and grid[(r + t) % H][c] != "^"
    )


def cross(start, goal, t):
    queue, seen, limit = deque([(*start, t)]), set(), t + 1500
    while queue:
        r, c, t = queue.popleft()
        if (r, c) == goal:
            return t
        around = [(r, c), (r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1)]
        options = [cell for cell in around if is_free(*cell, t + 1) and t < limit]
        for nr, nc in options:
            key = (nr, nc, t + 1)
            if key not in seen:
                seen.add(key)
                queue.append((nr, nc, t + 1))
    print("no route")
    sys.exit()


there = cross(START, END, 0)
print(there)
back = cross(END, START, there)
print(cross(START, END, back))
