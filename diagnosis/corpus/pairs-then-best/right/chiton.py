import fileinput
import heapq

risks = {
    (x, y): int(ch)
    for y, line in enumerate(fileinput.input())
    for x, ch in enumerate(line.strip())
}
goal = max(risks)

heap = [(0, (0, 0))]
visited = set()
while heap:
    best, (x, y) = heapq.heappop(heap)
    if (x, y) in visited:
        continue
    visited.add((x, y))
    if len(visited) % 10 == 1:
        print(len(visited), len(heap))
    if (x, y) == goal:
        break
    for step in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
        if step in risks and step not in visited:
            heapq.heappush(heap, (best + risks[step], step))

print("best", best)
