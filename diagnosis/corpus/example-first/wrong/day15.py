from heapq import heappop, heappush

EXAMPLE = """
1163751742
1381373672
2136511328
3694931569
7463417111
1319128137
1359912421
3125421639
1293138521
2311944581
"""


def solve(text, repeat):
    lines = text.split()
    n = len(lines)
    unvisited = {
        (x + i * n, y + j * n): (int(ch) + i + j - 1) % 9 + 1
        for y, line in enumerate(lines)
        for x, ch in enumerate(line)
        for i in range(repeat)
        for j in range(repeat)
    }
    last = n * repeat - 1
    del unvisited[0, 0]
    heap = [(0, 0, 0, 0)]
    while heap:
        _, risk, x, y = heappop(heap)
        if x == y == last:
            return risk
        for p in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
            if p in unvisited:
                total = risk + unvisited.pop(p)
                heappush(heap, (total + 2 * (2 * last - sum(p)), total, *p))


for text in EXAMPLE, open("input.txt").read():
    print("Part 1:", solve(text, 1))
    print("Part 2:", solve(text, 5))
    print()
