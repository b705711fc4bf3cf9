from sys import argv
from time import time

st = time()
inp = open(argv[1]).read().strip().split("\n")
R, C = len(inp), len(inp[0])

bliz = []
for r in range(R):
    for c in range(C):
        if inp[r][c] in "<>^v":
            bliz.append([r, c, inp[r][c]])
print("R", R, "C", C, "bliz", len(bliz))


def move_bliz():
    for b in bliz:
        if b[2] == ">":
            b[1] = b[1] + 1 if b[1] < C - 2 else 1
        elif b[2] == "<":
            b[1] = b[1] - 1 if b[1] > 1 else C - 2
        elif b[2] == "v":
            b[0] = b[0] + 1 if b[0] < R - 2 else 1
        else:
            b[0] = b[0] - 1 if b[0] > 1 else R - 2


goals = [(R - 1, C - 2), (0, 1), (R - 1, C - 2)]
cur = {(0, 1)}
t = 0
times = []
while goals:
    bad = set((b[0], b[1]) for b in bliz)
    new = set()
    for r, c in cur:
        for rr, cc in [(r, c), (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]:
            if 0 <= rr < R and inp[rr][cc] != "#" and (rr, cc) not in bad:
                new.add((rr, cc))
    move_bliz()
    t += 1
    cur = new
    if t < 4:
        print(t, sorted(cur))
    elif t % 40 == 0:
        print(t, len(cur), len(bad))
    if goals[0] in cur:
        print("HERE", goals[0])
        times.append(t)
        cur = {goals.pop(0)}

print("1:", times[0])
print("2:", times[2])
print("--- %s seconds ---" % (time() - st))
