import sys

data = [list(map(int, l.strip())) for l in open(sys.argv[1]) if l.strip()]

def solve(m):
    R, C = len(m), len(m[0])
    cost = [[0] * C for _ in range(R)]
    for r in range(R):
        for c in range(C):
            opts = []
            if r: opts.append(cost[r-1][c])
            if c: opts.append(cost[r][c-1])
            if opts:
                cost[r][c] = min(opts) + m[r][c]
    for row in cost[-4:]:
        print(row[-6:])
    return cost[-1][-1]

def grow(m):
    out = []
    for i in range(5):
        for row in m:
            out.append([(v + i + j - 1) % 9 + 1 for j in range(5) for v in row])
    print(len(out), len(out[0]))
    return out

print(solve(data))
print('-' * 20)
print(solve(grow(data)))
