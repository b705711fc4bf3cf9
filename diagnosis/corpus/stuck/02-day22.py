import re, sys
from heapq import heappush, heappop

depth, tx, ty = map(int, re.findall(r'\d+', open(sys.argv[1]).read()))
print(depth, tx, ty)
W, H = tx + 12, ty + 12
ero = {}
for y in range(H):
    for x in range(W):
        if (x, y) in ((0, 0), (tx, ty)): g = 0
        elif y == 0: g = x * 16807
        elif x == 0: g = y * 48271
        else: g = ero[x-1, y] * ero[x, y-1]
        ero[x, y] = (g + depth) % 20183
for y in range(8):
    print(''.join('.=|'[ero[x, y] % 3] for x in range(W)))
print('risk', sum(ero[x, y] % 3 for x in range(tx+1) for y in range(ty+1)))

# 0 neither 1 torch 2 gear
q = [(0, 0, 0, 1)]
seen = set()
while q:
    t, x, y, tool = heappop(q)
    if (x, y, tool) in seen: continue
    seen.add((x, y, tool))
    if abs(x-tx) + abs(y-ty) <= 1: print((t, x, y, tool))
    if (x, y, tool) == (tx, ty, 1):
        print('time', t)
        break
    for k in range(3):
        if k != tool and k != ero[x, y] % 3:
            heappush(q, (t+7, x, y, k))
    for p in (x+1, y), (x-1, y), (x, y+1), (x, y-1):
        if p in ero and ero[p] % 3 != tool:
            heappush(q, (t+1, *p, tool))
print(len(seen), 'states')
