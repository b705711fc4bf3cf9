import sys

g = [[int(c) for c in l.strip()] for l in open(sys.argv[1]) if l.strip()]
print(len(g), len(g[0]))

def solve(g):
    n = len(g)
    dp = [[0]*n for _ in range(n)]
    for i in range(n):
        for j in range(n):
            if i == 0 and j == 0: continue
            c = []
            if i: c.append(dp[i-1][j])
            if j: c.append(dp[i][j-1])
            dp[i][j] = min(c) + g[i][j]
    # for r in dp: print(r)
    for r in dp[-3:]:
        print(r[-6:])
    return dp[-1][-1]

print(solve(g))

n = len(g)
big = [[(g[i%n][j%n] + i//n + j//n - 1) % 9 + 1 for j in range(5*n)] for i in range(5*n)]
print(len(big), len(big[0]))
for i in range(5):
    print(*[big[i*n][j*n] for j in range(5)])
print(solve(big))
print(big[0][0], big[-1][-1])
