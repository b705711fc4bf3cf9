import sys
from collections import Counter
from queue import PriorityQueue

file = open(sys.argv[1], "r")
depth = int(file.readline().replace("depth: ", ""))
coords = file.readline().replace("target: ", "").split(",")
targetX = int(coords[0])
targetY = int(coords[1])
file.close()
print("Depth is", depth)
print("Target is", targetX, targetY)

sizeX = targetX + 100
sizeY = targetY + 100
erosion = {}
regionType = {}
for y in range(0, sizeY):
    for x in range(0, sizeX):
        if x == 0 and y == 0:
            index = 0
        elif x == targetX and y == targetY:
            index = 0
        elif y == 0:
            index = x * 16807
        elif x == 0:
            index = y * 48271
        else:
            index = erosion[(x - 1, y)] * erosion[(x, y - 1)]
        erosion[(x, y)] = (index + depth) % 20183
        regionType[(x, y)] = erosion[(x, y)] % 3
print("Made", len(erosion), "regions")

counts = Counter()
for y in range(0, targetY + 1):
    for x in range(0, targetX + 1):
        counts[regionType[(x, y)]] += 1
print(counts)
print("The answer to part 1 is")
print(counts[1] + 2 * counts[2])

allowed = [["torch", "climbing"], ["climbing", "none"], ["torch", "none"]]
visited = set()
pq = PriorityQueue()
pq.put((0, 0, 0, "torch"))
deepest = 0
while not pq.empty():
    minutes, x, y, tool = pq.get()
    if (x, y, tool) in visited:
        continue
    visited.add((x, y, tool))
    if y > deepest:
        deepest = y
        if y % 100 == 0:
            print("Got to row", y, "in", minutes, "minutes")
    if x == targetX and y == targetY and tool == "torch":
        print("FOUND HIM!!!")
        print("The answer to part 2 is")
        print(minutes)
        break
    for newX, newY in [(x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)]:
        if (newX, newY) not in regionType:
            continue
        for newTool in allowed[regionType[(newX, newY)]]:
            if (newX, newY, newTool) in visited:
                continue
            if newTool == tool:
                pq.put((minutes + 1, newX, newY, newTool))
            else:
                pq.put((minutes + 8, newX, newY, newTool))

print("visited", len(visited))
print("left in queue", pq.qsize())
