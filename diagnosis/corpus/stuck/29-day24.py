"""Day 24. One int per row, one bit per column."""
import sys
from time import perf_counter

rows = [r[1:-1] for r in open(sys.argv[1]).read().split()[1:-1]]
h, w = len(rows), len(rows[0])
FULL = (1 << w) - 1


def masks(ch):
    return [sum(1 << i for i, c in enumerate(r) if c == ch) for r in rows]


left, right, up, down = map(masks, "<>^v")
print("counts", [sum(bin(m).count("1") for m in ms) for ms in (left, right, up, down)])
clock = 0


def tick():
    global left, right, up, down, clock
    left = [m >> 1 | (m & 1) << (w - 1) for m in left]
    right = [(m << 1 & FULL) | m >> (w - 1) for m in right]
    up = up[1:] + up[:1]
    down = down[-1:] + down[:-1]
    clock += 1


def trip(src, dst):
    me = [0] * h
    while not me[dst[0]] >> dst[1] & 1:
        tick()
        p = [0] + me + [0]
        me = [p[i] | p[i + 1] | p[i + 2] | p[i + 1] << 1 | p[i + 1] >> 1 for i in range(h)]
        me[src[0]] |= 1 << src[1]
        me = [m & FULL & ~(a | b | c | d) for m, a, b, c, d in zip(me, left, right, up, down)]
    print(f"--- minute {clock}, next to the gap ---")
    for m in me[-4:]:
        print(format(m, f"0{w}b")[::-1][-40:])
    tick()  # step out
    return clock


t0 = perf_counter()
A, B = (0, 0), (h - 1, w - 1)
first = trip(A, B)
trip(B, A)
print((first, trip(A, B)))
print(perf_counter() - t0)
