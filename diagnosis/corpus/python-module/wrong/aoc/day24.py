from collections import deque
from math import lcm

from .util import neighbours, read_lines


class Valley:
    def __init__(self, lines):
        self.rows = [line[1:-1] for line in lines[1:-1]]
        self.h, self.w = len(self.rows), len(self.rows[0])
        self.start, self.end = (-1, 0), (self.h, self.w - 1)
        self.period = lcm(self.h, self.w)

    def is_clear(self, r, c, t):
        if not (0 <= r < self.h and 0 <= c < self.w):
            return (r, c) in (self.start, self.end)
        return not (
            self.rows[r][(c + t) % self.w] == "<"
            or self.rows[r][(c - t) % self.w] == ">"
            or self.rows[(r + t) % self.h][c] == "^"
            or self.rows[(r - t) % self.h][c] == "v"
        )

    def trip(self, source, goal, leave):
        queue = deque([(source, leave)])
        seen = set()
        while queue:
            pos, t = queue.popleft()
            if pos == goal:
                return t
            for step in neighbours(*pos) + [pos]:
                state = (step, (t + 1) % self.period)
                if state not in seen and self.is_clear(*step, t + 1):
                    seen.add(state)
                    queue.append((step, t + 1))
        raise ValueError("no way through")


if __name__ == "__main__":
    valley = Valley(read_lines(24))
    first = valley.trip(valley.start, valley.end, 0)
    print("Day 24, part 1:", first)
    second = valley.trip(valley.end, valley.start, first)
    print("Day 24, part 2:", second + first)
