import sys
from heapq import heappush, heappop

ROCKY, WET, NARROW = 0, 1, 2
TOOLS = {
    ROCKY: ('torch', 'gear'),
    WET: ('gear', 'none'),
    NARROW: ('torch', 'none'),
}
PAD = 10

l1, l2 = open(sys.argv[1]).read().strip().splitlines()
DEPTH = int(l1.split()[1])
TX, TY = [int(v) for v in l2.split()[1].split(',')]

level = {}
for y in range(TY + PAD + 1):
    for x in range(TX + PAD + 1):
        if (x, y) == (TX, TY):
            gi = 0
        elif y == 0:
            gi = x * 16807
        elif x == 0:
            gi = y * 48271
        else:
            gi = level[x - 1, y] * level[x, y - 1]
        level[x, y] = (gi + DEPTH) % 20183
cave = {p: e % 3 for p, e in level.items()}

for y in range(8):
    print(''.join('.=|'[cave[x, y]] for x in range(TX + PAD + 1)))
print('%d regions' % len(cave))

print('p1', sum(t for (x, y), t in cave.items() if x <= TX and y <= TY))

best = {}
heap = [(0, 0, 0, 'torch', 0)]
while heap:
    mins, x, y, tool, swaps = heappop(heap)
    if (x, y, tool) in best:
        continue
    best[x, y, tool] = mins
    if (x, y) == (TX, TY):
        print('target with', tool, 'after', mins, '(%d swaps)' % swaps)
    for t in TOOLS[cave[x, y]]:
        if t != tool:
            heappush(heap, (mins + 7, x, y, t, swaps + 1))
    for n in [(x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)]:
        if n in cave and tool in TOOLS[cave[n]]:
            heappush(heap, (mins + 1, n[0], n[1], tool, swaps))

print('p2', best[TX, TY, 'torch'])
print('states', len(best))
