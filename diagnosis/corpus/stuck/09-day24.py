import sys
from collections import deque
from math import lcm

G = open(sys.argv[1]).read().split()
R, C = len(G) - 2, len(G[0]) - 2
L = lcm(R, C)
S = (0, G[0].index('.'))
E = (R + 1, G[-1].index('.'))
print(R, C, L)

def ok(r, c, t):
    if (r, c) == S or (r, c) == E:
        return True
    if not (1 <= r <= R and 1 <= c <= C):
        return False
    return not (G[r][(c-1-t) % C + 1] == '>' or G[r][(c-1+t) % C + 1] == '<'
                or G[(r-1-t) % R + 1][c] == 'v' or G[(r-1+t) % R + 1][c] == '^')

def bfs(a, b, t):
    Q = deque([(*a, t)])
    SEEN = {(*a, t % L)}
    n = 0
    while Q:
        r, c, t = Q.popleft()
        n += 1
        if n % 20000 == 0:
            print(n, len(Q), r, c, t)
        if (r, c) == b:
            return t
        for rr, cc in (r, c), (r+1, c), (r-1, c), (r, c+1), (r, c-1):
            k = (rr, cc, (t+1) % L)
            if k not in SEEN and ok(rr, cc, t+1):
                SEEN.add(k)
                Q.append((rr, cc, t+1))

t = 0
for i, (a, b) in enumerate([(S, E), (E, S), (S, E)]):
    t = bfs(a, b, t)
    if t is None:
        print('no path', a, b)
        break
    if i == 1:
        print('back at start', t)
    else:
        print(t)
