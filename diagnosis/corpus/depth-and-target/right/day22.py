from heapq import heappop, heappush

depth = 10086
target = (9, 60)

TOOLS = [{"torch", "gear"}, {"gear", "neither"}, {"torch", "neither"}]
erosion = {}


def region(x, y):
    stack = [(x, y)]
    while (x, y) not in erosion:
        i, j = stack[-1]
        if (i, j) == target:
            index = 0
        elif i == 0 or j == 0:
            index = i * 16807 + j * 48271
        elif missing := [p for p in ((i - 1, j), (i, j - 1)) if p not in erosion]:
            stack += missing
            continue
        else:
            index = erosion[i - 1, j] * erosion[i, j - 1]
        erosion[stack.pop()] = (index + depth) % 20183
    return erosion[x, y] % 3


def fastest():
    heap = [(0, 0, 0, 0, "torch")]
    done = set()
    while heap:
        _, minutes, x, y, tool = heappop(heap)
        if (x, y) == target and tool == "torch":
            return minutes
        if (x, y, tool) in done:
            continue
        done.add((x, y, tool))
        options = [(7, x, y, other) for other in TOOLS[region(x, y)] - {tool}]
        for nx, ny in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
            if nx >= 0 and ny >= 0 and tool in TOOLS[region(nx, ny)]:
                options.append((1, nx, ny, tool))
        for cost, nx, ny, held in options:
            left = abs(target[0] - nx) + abs(target[1] - ny)
            heappush(heap, (minutes + cost + left, minutes + cost, nx, ny, held))


print(sum(region(x, y) for x in range(target[0] + 1) for y in range(target[1] + 1)))
print(fastest())
