import sys

file = open(sys.argv[1])
cavern = []
for line in file:
    if line.strip() != "":
        cavern.append([int(ch) for ch in line.strip()])
end = (len(cavern) - 1, len(cavern[0]) - 1)
print("end is", end)

frontier = {(0, 0): cavern[0][0]}
finished = {}
step = 0
while end not in finished:
    current = min(frontier, key=frontier.get)
    finished[current] = frontier.pop(current)
    step += 1
    if step < 4:
        print("current", current, "frontier", frontier)
    if step % 1000 == 0:
        print(str(step) + "/" + str(len(cavern) * len(cavern[0])), "done")
    row, col = current
    for r, c in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
        if r < 0 or c < 0 or r > end[0] or c > end[1] or (r, c) in finished:
            continue
        new_risk = finished[current] + cavern[r][c]
        if (r, c) not in frontier or new_risk < frontier[(r, c)]:
            frontier[(r, c)] = new_risk

print("HERE")
print("The safest path has a risk of")
print(finished[end])
