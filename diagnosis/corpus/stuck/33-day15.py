import sys
import datetime

print("started", datetime.datetime.now().strftime("%H:%M:%S"))
data = [list(map(int, s)) for s in open(sys.argv[1]).read().split()]
size = len(data)
BIG = float("inf")

# border of inf all the way round so no edge checks
total = [[BIG] * (size + 2) for i in range(size + 2)]
total[1][1] = 0

sweep = 0
while True:
    sweep = sweep + 1
    changes = 0
    for r in range(1, size + 1):
        for c in range(1, size + 1):
            low = min(total[r-1][c], total[r+1][c], total[r][c-1], total[r][c+1]) + data[r-1][c-1]
            if low < total[r][c]:
                total[r][c] = low
                changes = changes + 1
    print("sweep %d: %d changed, corner = %s" % (sweep, changes, total[size][size]))
    if changes == 0:
        break

print("top left bit:")
for row in total[1:-1][:5]:
    print(" ".join("%3d" % v for v in row[1:-1][:10]))
print("settled on %d after %d sweeps" % (total[size][size], sweep))
print("finished", datetime.datetime.now().strftime("%H:%M:%S"))

# TODO part 2, this is going to be way too slow
