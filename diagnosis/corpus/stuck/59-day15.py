# part 2 (overwrote part 1, oops)
import sys, heapq

tile = [list(map(int, x)) for x in open(sys.argv[1]).read().split()]
T = len(tile)
S = T * 5

def val(r, c):
	v = tile[r % T][c % T] + r // T + c // T
	return v if v < 10 else v - 9

print("S =", S)
print("corners", val(0, 0), val(0, S - 1), val(S - 1, 0), val(S - 1, S - 1))

pq = [(0, 0, 0)]
D = {}
pct = 0
while pq:
	d, r, c = heapq.heappop(pq)
	if (r, c) in D:
		continue
	D[r, c] = d
	if len(D) * 100 // (S * S) >= pct + 10:
		pct += 10
		print(str(pct) + "%", end=" ", flush=True)
	for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
		r2, c2 = r + dr, c + dc
		if 0 <= r2 < S and 0 <= c2 < S and (r2, c2) not in D:
			heapq.heappush(pq, (d + val(r, c), r2, c2))
print()

print("above", D[S - 2, S - 1], "left", D[S - 1, S - 2])
print("ans", D[S - 1, S - 1])
print(len(D))
