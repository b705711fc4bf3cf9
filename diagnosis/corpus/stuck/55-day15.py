import sys

# dont know dijkstra so just keep going over it until nothing changes

nums = [[int(ch) for ch in s] for s in open(sys.argv[1]).read().split()]
BIG = float('inf')

def relax(m):
    n = len(m)
    # border of BIG all round so no index errors
    best = [[BIG] * (n + 2) for _ in range(n + 2)]
    best[1][1] = 0
    dirty = [True] * (n + 2)
    loops = 0
    changed = 1
    while changed > 0:
        changed = 0
        loops += 1
        for r in range(1, n + 1):
            if not dirty[r]:
                continue
            dirty[r] = False
            up, me, down, risk = best[r - 1], best[r], best[r + 1], m[r - 1]
            for c in range(1, n + 1):
                v = min(up[c], down[c], me[c - 1], me[c + 1]) + risk[c - 1]
                if v < me[c]:
                    me[c] = v
                    changed += 1
                    dirty[r - 1] = dirty[r] = dirty[r + 1] = True
        print('loop', loops, 'changed', changed, 'corner', best[n][n])
    return best[n][n]

ans1 = relax(nums)
print('ok now the big one')
n = len(nums)
nums5 = [[(nums[r % n][c % n] + r // n + c // n - 1) % 9 + 1 for c in range(n * 5)] for r in range(n * 5)]
print([nums5[0][k * n] for k in range(5)], [nums5[k * n][0] for k in range(5)])
ans2 = relax(nums5)
print(ans1, ans2)
print('done!!')
