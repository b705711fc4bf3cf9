import sys, re, heapq, time

def ints(s): return [int(x) for x in re.findall(r'-?\d+', s)]
def ans(x): print('>>>', x)

st = time.time()
d, X, Y = ints(open(sys.argv[1]).read())
print(d, X, Y)
MX, MY = X + 120, Y + 60
E = [[0] * MY for _ in range(MX)]
for x in range(MX):
    for y in range(MY):
        g = 0 if (x, y) == (X, Y) else x * 16807 if y == 0 else y * 48271 if x == 0 else E[x-1][y] * E[x][y-1]
        E[x][y] = (g + d) % 20183
K = [[e % 3 for e in col] for col in E]
cols = [sum(K[x][:Y+1]) for x in range(X+1)]
print(cols)
ans(sum(cols))

Q = [(0, 0, 0, 1)]
S = {}
while Q:
    t, x, y, e = heapq.heappop(Q)
    if (x, y, e) in S: continue
    S[x, y, e] = t
    if len(S) % 25000 == 0: print(len(S), t)
    if (x, y) == (X, Y):
        ans(t)
        break
    heapq.heappush(Q, (t + 7, x, y, 3 - e - K[x][y]))
    for a, b in (x+1, y), (x-1, y), (x, y+1), (x, y-1):
        if 0 <= a < MX and 0 <= b < MY and K[a][b] != e and (a, b, e) not in S:
            heapq.heappush(Q, (t + 1, a, b, e))
print(sorted(Q)[:3])
print(len(S))
print(round(time.time() - st, 2))
