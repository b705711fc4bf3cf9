import sys

board = [l.rstrip() for l in open(sys.argv[1]) if l.strip()]
rows, cols = len(board) - 2, len(board[0]) - 2
storms = {ch: set() for ch in "<>^v"}
for r in range(rows):
    for c in range(cols):
        if board[r + 1][c + 1] in storms:
            storms[board[r + 1][c + 1]].add((r, c))
print({k: len(v) for k, v in storms.items()})
entry, out = (-1, board[0].find(".") - 1), (rows, board[-1].find(".") - 1)


def hit(r, c, t):
    return ((r, (c - t) % cols) in storms[">"] or (r, (c + t) % cols) in storms["<"]
            or ((r - t) % rows, c) in storms["v"] or ((r + t) % rows, c) in storms["^"])


def travel(src, dst, t):
    print(">>> leaving", src, "at", t)
    options = {src}
    limit = t + 3000
    while t < limit:
        new = {src}
        for r, c in options:
            for p in (r + 1, c), (r, c + 1), (r, c), (r - 1, c), (r, c - 1):
                if p == dst:
                    print("<<< arrived", dst, "with", len(options), "options open")
                    return t + 1
                if 0 <= p[0] < rows and 0 <= p[1] < cols and not hit(*p, t):
                    new.add(p)
        options = new
        t += 1
        if t % 75 == 0:
            print("   ", t, ":", len(options), max(options))
    raise RuntimeError("no way through")


ans1 = travel(entry, out, 0)
ans2 = travel(entry, out, travel(out, entry, ans1))
print("ans1 =", ans1, " ans2 =", ans2)
