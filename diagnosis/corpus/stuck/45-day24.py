#!/usr/bin/env python3
"""Day 24: Blizzard Basin"""
import sys
from collections import Counter

ARROWS = {">": 1, "<": -1, "v": 1j, "^": -1j}

with open(sys.argv[1]) as f:
    lines = f.read().split()

w, h = len(lines[0]) - 2, len(lines) - 2
floor = {complex(x - 1, y - 1) for y, l in enumerate(lines) for x, c in enumerate(l) if c != "#"}
storms = [(complex(x - 1, y - 1), ARROWS[c]) for y, l in enumerate(lines) for x, c in enumerate(l) if c in ARROWS]
start, end = -1j, complex(w - 1, h)

print(Counter("".join(lines)))
print(f"{start=} {end=} {len(storms)=}")


def wrap(z):
    return complex(z.real % w, z.imag % h)


def trip(src, dst, storms):
    here = {src}
    minutes = 0
    while dst not in here:
        minutes += 1
        storms = [(wrap(p + d), d) for p, d in storms]
        safe = floor - {p for p, _ in storms}
        here = {p + d for p in here for d in (0, 1, -1, 1j, -1j)} & safe
        if minutes % 60 == 0:
            print(f"   t={minutes} n={len(here)} closest={min(here, key=lambda p: abs(p - dst))}")
    return minutes


a = trip(start, end, storms)
print(f"Part 1: {a}")
b = trip(end, start, storms)
c = trip(start, end, storms)
print(f"{a=} {b=} {c=}")
print(f"Part 2: {a + b + c}")
