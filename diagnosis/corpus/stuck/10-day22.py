import sys
from functools import lru_cache
from queue import PriorityQueue

sys.setrecursionlimit(20000)
first, second = open(sys.argv[1]).read().strip().splitlines()
DEPTH = int(first.split(": ")[1])
TARGET = tuple(int(n) for n in second.split(": ")[1].split(","))
TOOLS = {0: "TC", 1: "CN", 2: "TN"}

@lru_cache(maxsize=None)
def erosion(x, y):
    if (x, y) == TARGET: return DEPTH % 20183
    if y == 0: return (x * 16807 + DEPTH) % 20183
    if x == 0: return (y * 48271 + DEPTH) % 20183
    return (erosion(x - 1, y) * erosion(x, y - 1) + DEPTH) % 20183

total = 0
for y in range(TARGET[1] + 1):
    total += sum(erosion(x, y) % 3 for x in range(TARGET[0] + 1))
    if y % 200 == 0:
        print("row", y, "running total", total)
print("Answer to part one is {}".format(total))

pq = PriorityQueue()
pq.put((0, (0, 0, "T"), ()))
came_from = {}
while not pq.empty():
    minutes, state, prev = pq.get()
    if state in came_from:
        continue
    came_from[state] = prev
    x, y, tool = state
    if (x, y) == TARGET:
        break
    for other in TOOLS[erosion(x, y) % 3]:
        if (x, y, other) not in came_from:
            pq.put((minutes + 7, (x, y, other), state))
    for a, b in [(x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y)]:
        if min(a, b) >= 0 and (a, b, tool) not in came_from and tool in TOOLS[erosion(a, b) % 3]:
            pq.put((minutes + 1, (a, b, tool), state))

route = []
while state:
    route.insert(0, state)
    state = came_from[state]
print("Answer to part two is {}".format(minutes))
print("(example should be 45)")
print("route has", len(route), "steps, tail:", route[-6:])
