from itertools import count

inner = [line.strip()[1:-1] for line in open("input.txt")][1:-1]
H, W = len(inner), len(inner[0])


def hit(x, y, t):
    return (
        inner[y][(x + t) % W] == "<"
        or inner[y][(x - t) % W] == ">"
        or inner[(y + t) % H][x] == "^"
        or inner[(y - t) % H][x] == "v"
    )


def leg(first, last, depart):
    spots = set()
    for t in count(depart + 1):
        if last in spots:
            return t
        options = {first}
        for x, y in spots:
            options.update([(x, y), (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)])
        spots = {(x, y) for x, y in options if 0 <= x < W and 0 <= y < H and not hit(x, y, t)}


near, far = (0, 0), (W - 1, H - 1)
answer = leg(near, far, 0)
assert answer > 218, "too low"
print(answer)
answer = leg(near, far, leg(far, near, answer))
print(answer)
