VALLEY = """\
#.##################
#>>>.^<<<^v<^v>.^.>#
#<v<^>vvv^^>v><v<><#
#<v>^<.^.v^v<>^><>.#
#>>v>>v^.vv>^>v.vv>#
#<v>v>>^vv^<v>v>^<<#
#>v<.^v..v^>>v<vvv>#
#<>.>>v.v.<^<^>v<^.#
#<v<><.vv.><^v^^^^>#
#<v^<^vv^<^<v>^.<>>#
#><<<.>>>.<.vv>v><<#
#<.^^>^>.vv><v.<^v>#
#<<v<v<v><vv^><<v.<#
##################.#
"""

WINDS = {">": 1, "<": -1, "v": 1j, "^": -1j}

lines = VALLEY.splitlines()
w, h = len(lines[0]) - 2, len(lines) - 2
cells = {
    complex(x - 1, y - 1): ch
    for y, line in enumerate(lines)
    for x, ch in enumerate(line)
    if ch != "#"
}
blizzards = [(p, WINDS[ch]) for p, ch in cells.items() if ch in WINDS]
entrance, way_out = complex(0, -1), complex(w - 1, h)


def wrap(p):
    return complex(p.real % w, p.imag % h)


minute = 0
arrivals = []
positions = {entrance}
for goal in way_out, entrance, way_out:
    while goal not in positions:
        minute += 1
        blizzards = [(wrap(p + d), d) for p, d in blizzards]
        positions = {p + d for p in positions for d in (0, 1, -1, 1j, -1j)}
        positions = (positions & cells.keys()) - {p for p, _ in blizzards}
    arrivals.append(minute)

print("part 1:", arrivals[0])
print("part 2:", arrivals[2])
