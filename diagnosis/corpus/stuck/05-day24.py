import sys
import time

DIRS = {">": 1, "<": -1, "v": 1j, "^": -1j}
lines = open(sys.argv[1]).read().split()
w, h = len(lines[0]) - 2, len(lines) - 2
ground = {complex(x - 1, y - 1) for y, l in enumerate(lines) for x, c in enumerate(l) if c != "#"}
blizzards = [(complex(x - 1, y - 1), DIRS[c]) for y, l in enumerate(lines) for x, c in enumerate(l) if c in DIRS]
start = complex(lines[0].index(".") - 1, -1)
goal = complex(lines[-1].index(".") - 1, h)
print(f"{len(blizzards)=} {start=} {goal=}")


def wrap(p):
    return complex(p.real % w, p.imag % h)


def trip(a, b, blizzards):
    here = {a}
    for minute in range(1, 5000):
        blizzards = [(wrap(p + d), d) for p, d in blizzards]
        taken = {p for p, _ in blizzards}
        here = ({p + d for p in here for d in (0, 1, -1, 1j, -1j)} & ground) - taken
        if minute % 40 == 0:
            print(f"{minute=} {len(here)=} closest={min(abs(p - b) for p in here):.1f}")
        if b in here:
            return minute
    sys.exit("gave up")


t0 = time.time()
first = trip(start, goal, blizzards)
print("Reached the goal after", first, "minutes")
second = trip(goal, start, blizzards)
third = trip(start, goal, blizzards)
print("legs:", first, second, third)
print("With the snacks:", first + second + third)
print(f"took {time.time() - t0:.2f}s")
