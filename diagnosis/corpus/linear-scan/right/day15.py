import math


def dijkstra(risk):
    goal = max(risk)
    unvisited = dict.fromkeys(risk, math.inf)
    unvisited[0, 0] = 0
    while True:
        x, y = current = min(unvisited, key=unvisited.get)
        distance = unvisited.pop(current)
        if current == goal:
            return distance
        for other in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if other in unvisited:
                unvisited[other] = min(unvisited[other], distance + risk[other])


with open("input.txt") as f:
    lines = f.read().split()
n = len(lines)

cave = {(x, y): int(lines[y][x]) for y in range(n) for x in range(n)}
print("Part 1:", dijkstra(cave))

whole = {
    (x + n * i, y + n * j): (level + i + j - 1) % 9 + 1
    for (x, y), level in cave.items()
    for i in range(5)
    for j in range(5)
}
print("Part 2:", dijkstra(whole))
