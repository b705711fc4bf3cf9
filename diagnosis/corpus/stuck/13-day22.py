import sys
from collections import Counter

txt = open(sys.argv[1]).read().replace(",", " ").split()
depth, X, Y = int(txt[1]), int(txt[3]), int(txt[4])
print("depth", depth)
print("target", X, Y)

counts = Counter()
above = []
for y in range(Y + 1):
    row = []
    for x in range(X + 1):
        if x == X and y == Y:
            gi = 0
        elif y == 0:
            gi = x * 16807
        elif x == 0:
            gi = y * 48271
        else:
            gi = row[-1] * above[x]
        row.append((gi + depth) % 20183)
        if x < 2 and y < 2:
            print("at", (x, y), "geo", gi, "erosion", row[-1], "type", row[-1] % 3)
    pic = "".join(".=|"[e % 3] for e in row)
    if y < 3 or y > Y - 3:
        print("%4d %s" % (y, pic))
    counts.update(pic)
    above = row

print(counts)
print("is it", counts["="] + 2 * counts["|"], "???")
