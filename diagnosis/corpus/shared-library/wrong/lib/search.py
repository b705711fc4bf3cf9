import heapq


def astar(start, goal, edges, estimate):
    """The cost of the cheapest path, where edges(node) yields (neighbour, cost)."""
    cost = {start: 0}
    heap = [(estimate(start), 0, start)]
    while heap:
        _, so_far, node = heapq.heappop(heap)
        if node == goal:
            return so_far
        if so_far > cost[node]:
            continue
        for other, step in edges(node):
            total = so_far + step
            if other not in cost or total < cost[other]:
                cost[other] = total
                heapq.heappush(heap, (total + estimate(other), total, other))
    return None
