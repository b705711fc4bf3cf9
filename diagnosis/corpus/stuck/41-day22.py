import sys, re, heapq, time

t0 = time.time()
depth, tx, ty = map(int, re.findall(r"\d+", open(sys.argv[1]).read()))
print(depth, tx, ty)

ero = []  # ero[y][x], rows get longer when needed


def erosion(x, y):
    while len(ero) <= y:
        ero.append([])
    if len(ero[y]) <= x:
        top = y
        while top > 0 and len(ero[top - 1]) <= x:
            top -= 1
        for j in range(top, y + 1):
            row = ero[j]
            for i in range(len(row), x + 1):
                if (i, j) in ((0, 0), (tx, ty)):
                    g = 0
                elif j == 0:
                    g = i * 16807
                elif i == 0:
                    g = j * 48271
                else:
                    g = row[i - 1] * ero[j - 1][i]
                row.append((g + depth) % 20183)
    return ero[y][x]


print("check", erosion(0, 0), erosion(1, 0), erosion(0, 1), erosion(1, 1))
print("risk:", sum(erosion(x, y) % 3 for y in range(ty + 1) for x in range(tx + 1)))

# neither=0 torch=1 gear=2, so tool n is banned in type n
q = [(tx + ty, 0, 0, 0, 1)]
done = set()
while q:
    _, m, x, y, tool = heapq.heappop(q)
    if (x, y, tool) in done:
        continue
    done.add((x, y, tool))
    if len(done) % 10000 == 0:
        print("  at", (x, y), "tool", tool, "minutes", m, "queue", len(q))
    if (x, y, tool) == (tx, ty, 1):
        print("FOUND IT", m)
        break
    nxt = [(m + 7, x, y, 3 - tool - erosion(x, y) % 3)]
    for a, b in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
        if a >= 0 and b >= 0 and erosion(a, b) % 3 != tool:
            nxt.append((m + 1, a, b, tool))
    for c, a, b, t in nxt:
        if (a, b, t) not in done:
            heapq.heappush(q, (c + abs(a - tx) + abs(b - ty), c, a, b, t))

print("cave grew to", len(ero[0]), "x", len(ero))
print(time.time() - t0)
