import sys

ARROWS = {"^": (-1, 0), "v": (1, 0), "<": (0, -1), ">": (0, 1)}

grid = sys.stdin.read().split()
R, C = len(grid) - 2, len(grid[0]) - 2
ground = {(r, c) for r, row in enumerate(grid) for c, ch in enumerate(row) if ch != "#"}
storms = [(r, c, *ARROWS[grid[r][c]]) for r, c in ground if grid[r][c] in ARROWS]
top, bottom = min(ground), max(ground)
print(f"{C} by {R} valley with {len(storms)} blizzards")


def covered(t):
    return {((r - 1 + dr * t) % R + 1, (c - 1 + dc * t) % C + 1) for r, c, dr, dc in storms}


def travel(source, goal, t):
    print("heading for", goal)
    elves = {source}
    while goal not in elves:
        t += 1
        moved = {(r + dr, c + dc) for r, c in elves for dr, dc in ARROWS.values()}
        elves = ((elves | moved) & ground) - covered(t)
        if t % 5 == 0:
            print(f"minute {t}: {len(elves)} positions")
    return t


t = travel(top, bottom, 0)
print(t)
t = travel(bottom, top, t)
t = travel(top, bottom, t)
print(t)
print("done, 3 trips")
