import heapq
import re
import sys
import time

began = time.perf_counter()
with open(sys.argv[1]) as f:
    depth, goal_x, goal_y = (int(n) for n in re.findall(r"\d+", f.read()))
print(f"parse {(time.perf_counter() - began) * 1000:.1f} ms")


def survey(width, height):
    rows = []
    for y in range(height):
        row = []
        for x in range(width):
            index = row[-1] * rows[-1][x] if x and y else x * 16807 + y * 48271
            row.append((index + depth) % 20183)
        rows.append(row)
    rows[goal_y][goal_x] = depth % 20183
    return [[level % 3 for level in row] for row in rows]


def rescue(cave):
    heap = [(0, 0, 0, 0, 1)]
    settled = set()
    while True:
        _, minutes, x, y, tool = heapq.heappop(heap)
        if (x, y, tool) == (goal_x, goal_y, 1):
            return minutes
        if (x, y, tool) in settled:
            continue
        settled.add((x, y, tool))
        if x + 1 == len(cave[0]):
            cave = survey(2 * len(cave[0]), len(cave))
        if y + 1 == len(cave):
            cave = survey(len(cave[0]), 2 * len(cave))
        steps = [(x + dx, y + dy, tool, 1) for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0))]
        for nx, ny, held, cost in steps + [(x, y, 3 - tool - cave[y][x], 7)]:
            if nx >= 0 and ny >= 0 and cave[ny][nx] != held:
                guess = minutes + cost + abs(nx - goal_x) + abs(ny - goal_y)
                heapq.heappush(heap, (guess, minutes + cost, nx, ny, held))


lap = time.perf_counter()
cave = survey(goal_x + 1, goal_y + 1)
print(sum(map(sum, cave)))
print(f"survey {(time.perf_counter() - lap) * 1000:.0f} ms")
print(rescue(cave))
print(f"--- {time.perf_counter() - began:.1f} seconds ---")
