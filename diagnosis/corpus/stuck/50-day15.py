# day 15 - A* this time
import sys
import datetime
from queue import PriorityQueue

DEBUG = True


def dbg(*args):
    if DEBUG:
        print("[debug]", *args)


def load(path, repeat):
    rows = open(path).read().split()
    n = len(rows)
    grid = {}
    for y in range(n * repeat):
        for x in range(n * repeat):
            grid[(x, y)] = (int(rows[y % n][x % n]) + x // n + y // n - 1) % 9 + 1
    return grid, (n * repeat - 1, n * repeat - 1)


def heuristic(a, b):
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


def a_star(grid, start, goal):
    frontier = PriorityQueue()
    frontier.put((0, start))
    came_from = {start: None}
    cost_so_far = {start: 0}

    while not frontier.empty():
        _, current = frontier.get()
        if current == goal:
            break
        x, y = current
        for nxt in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]:
            if nxt not in grid:
                continue
            new_cost = cost_so_far[current] + grid[nxt]
            if nxt not in cost_so_far or new_cost < cost_so_far[nxt]:
                cost_so_far[nxt] = new_cost
                frontier.put((new_cost + heuristic(nxt, goal), nxt))
                came_from[nxt] = current

    path = []
    node = goal
    while node is not None:
        path.append(node)
        node = came_from[node]
    path.reverse()
    dbg("looked at", len(cost_so_far), "/", len(grid))
    dbg("steps:", len(path) - 1)
    dbg("first few:", [(p, grid[p]) for p in path[:6]])
    return cost_so_far[goal]


for part, repeat in [(1, 1), (2, 5)]:
    print("===== PART", part, "=====")
    tic = datetime.datetime.now()
    grid, goal = load(sys.argv[1], repeat)
    dbg("goal", goal, "value", grid[goal])
    print(a_star(grid, (0, 0), goal))
    print("elapsed", datetime.datetime.now() - tic)
