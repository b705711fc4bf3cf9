MOVES = [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)]

with open("input.txt") as f:
    rows = [line[1:-1] for line in f.read().split()[1:-1]]
height, width = len(rows), len(rows[0])
start, end = (0, -1), (width - 1, height)


def free(x, y, t):
    if (x, y) in (start, end):
        return True
    return (
        0 <= x < width
        and 0 <= y < height
        and rows[y][(x - t) % width] != ">"
        and rows[y][(x + t) % width] != "<"
        and rows[(y - t) % height][x] != "v"
        and rows[(y + t) % height][x] != "^"
    )


def cross(source, goal, t):
    here = {source}
    while goal not in here:
        t += 1
        near = {(x + dx, y + dy) for x, y in here for dx, dy in MOVES}
        here = {(x, y) for x, y in near if free(x, y, t)}
    return t


there = cross(start, end, 0)
print("Part 1:", there)
back = cross(end, start, there)
print("Part 2:", cross(start, end, back))
