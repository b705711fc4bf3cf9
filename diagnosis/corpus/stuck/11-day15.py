# part 2 (overwrote part 1, oops)
import sys
from heapq import heappop, heappush
from time import perf_counter

tile = open(sys.argv[1]).read().split()
th, tw = len(tile), len(tile[0])
H, W = th * 5, tw * 5
risk = [(int(tile[y % th][x % tw]) + y // th + x // tw - 1) % 9 + 1 for y in range(H) for x in range(W)]
print("cells:", len(risk), "sum:", sum(risk))

began = perf_counter()
best = [float("inf")] * (W * H)
best[0] = 0
work = [(0, 0)]
updates = 0
while work:
    _, i = heappop(work)
    y, x = divmod(i, W)
    for j, inside in ((i + 1, x < W - 1), (i + W, y < H - 1), (i - 1, x > 0), (i - W, y > 0)):
        if inside and best[i] + risk[j] < best[j]:
            best[j] = best[i] + risk[j]
            updates += 1
            if updates % 100000 == 0:
                print(f"\r{updates:,} updates, {len(work)} waiting   ", end="", flush=True)
            if j == W * H - 1:
                print("\nnew best!", best[j])
            heappush(work, (best[j], j))
print()
print(f"lowest total risk = {best[-1]} [{perf_counter() - began:.3f} sec]")
