import math, sys

top, *mid, bot = open(sys.argv[1]).read().split()
w, h = len(top) - 2, len(mid)
full = (1 << w) - 1
m = {c: [sum(1 << i for i, k in enumerate(r[1:-1]) if k == c) for r in mid] for c in '<>^v'}
gap = {0: 1 << top.index('.') - 1, h + 1: 1 << bot.index('.') - 1}
rot = lambda v, n: (v << n % w | v >> w - n % w) & full

def clear(y, t):
    if y in gap: return gap[y]
    y -= 1
    return full & ~(rot(m['>'][y], t) | rot(m['<'][y], -t) | m['v'][(y - t) % h] | m['^'][(y + t) % h])

def go(a, b, t):
    if t == math.inf: return t
    s = [0] * (h + 2)
    s[a] = gap[a]
    old = None
    while s != old:
        old = s
        for _ in range(math.lcm(w, h)):
            t += 1
            p = [0, *s, 0]
            s = [(v | v << 1 | v >> 1 | p[y] | p[y + 2]) & clear(y, t) for y, v in enumerate(s)]
            if t == 10:
                for v in s[:5]: print(f'{v:0{w}b}'[::-1][:30])
            if t % 64 == 0: print('t', t, 'pop', sum(v.bit_count() for v in s), file=sys.stderr)
            if s[b]: return t
    return math.inf

a = go(0, h + 1, 0)
b = go(0, h + 1, go(h + 1, 0, a))
print((a, b))
