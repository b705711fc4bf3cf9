import sys
from collections import deque

txt = open(sys.argv[1]).read().replace(",", " ").split()
DEPTH, tx, ty = int(txt[1]), int(txt[3]), int(txt[4])
W, H = tx + 80, ty + 40

level = []
for y in range(H):
	level.append([])
	for x in range(W):
		if (x, y) == (tx, ty): gi = 0
		elif y == 0: gi = x * 16807
		elif x == 0: gi = y * 48271
		else: gi = level[y][x-1] * level[y-1][x]
		level[y].append((gi + DEPTH) % 20183)
cave = [[".=|"[v % 3] for v in r] for r in level]

for y in range(max(0, ty - 3), ty + 4):
	print(str(y).rjust(4), "".join("T" if (x, y) == (tx, ty) else cave[y][x] for x in range(tx + 8)))

area = "".join("".join(r[:tx+1]) for r in cave[:ty+1])
print("cells", len(area), "expected", (tx+1) * (ty+1))
risk = area.count("=") + 2 * area.count("|")

ok = {".": "TC", "=": "CN", "|": "TN"}
# plain bfs, a tool change just sits in the queue until its countdown runs out
todo = deque([(0, 0, "T", 0, 0)])
been = set()
shown = 0
while todo:
	x, y, tool, wait, mins = todo.popleft()
	if mins >= shown + 150:
		shown = mins
		print("mins", mins, "todo", len(todo))
	if (x, y, tool) in been: continue
	if wait:
		todo.append((x, y, tool, wait - 1, mins + 1))
		continue
	been.add((x, y, tool))
	if (x, y, tool) == (tx, ty, "T"): break
	todo.append((x, y, ok[cave[y][x]].replace(tool, ""), 7, mins + 1))
	for i, j in (x, y+1), (x+1, y), (x-1, y), (x, y-1):
		if 0 <= i < W and 0 <= j < H and tool in ok[cave[j][i]]:
			todo.append((i, j, tool, 0, mins + 1))

print("result", (risk, mins))
print("sanity: at least", tx + ty, "/ been", len(been))
