import sys

DIRS = {'>': 1, '<': -1, 'v': 1j, '^': -1j}
lines = open(sys.argv[1]).read().split()
H, W = len(lines) - 2, len(lines[0]) - 2
bliz = [(complex(x - 1, y - 1), DIRS[c]) for y, l in enumerate(lines) for x, c in enumerate(l) if c in DIRS]
ground = {complex(x - 1, y - 1) for y, l in enumerate(lines) for x, c in enumerate(l) if c != '#'}
S, E = complex(0, -1), complex(W - 1, H)
print(f"{W=} {H=} {len(bliz)=} {S=} {E=}")

def wrap(p):
    return complex(p.real % W, p.imag % H)

goals = [E, S, E]
times = []
elves = {S}
t = 0
while goals:
    t += 1
    bliz = [(wrap(p + d), d) for p, d in bliz]
    clear = ground - {p for p, _ in bliz}
    elves = {e + d for e in elves for d in (0, 1, -1, 1j, -1j)} & clear
    if t % 40 == 0:
        print(t, len(elves), len(clear), int(min(abs((e - goals[0]).real) + abs((e - goals[0]).imag) for e in elves)))
    if goals[0] in elves:
        print("GOAL", goals[0], f"{t=}")
        times.append(t)
        goals.pop(0)

print(times)
print("p1", times[0])
print("p2", times[-1])
