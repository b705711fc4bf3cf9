import sys

file = open(sys.argv[1], "r")
cave = []
for line in file:
    line = line.strip()
    if line != "":
        cave.append([int(c) for c in line])
file.close()


def lowestRisk(cave):
    size = len(cave)
    print("size is", size)
    totals = [[0] * size for i in range(size)]
    for row in range(size):
        for col in range(size):
            if row == 0 and col == 0:
                totals[row][col] = 0
            elif row == 0:
                totals[row][col] = totals[row][col - 1] + cave[row][col]
            elif col == 0:
                totals[row][col] = totals[row - 1][col] + cave[row][col]
            else:
                totals[row][col] = min(totals[row - 1][col], totals[row][col - 1]) + cave[row][col]
    # look at the corner
    for row in totals[-4:]:
        print(row[-6:])
    return totals[-1][-1]


print("The lowest total risk is " + str(lowestRisk(cave)) + ".")
print()

bigCave = []
for i in range(5):
    for row in cave:
        newRow = []
        for j in range(5):
            for number in row:
                newNumber = number + i + j
                if newNumber > 9:
                    newNumber = newNumber - 9
                newRow.append(newNumber)
        bigCave.append(newRow)
print("".join(str(n) for n in bigCave[0][:50]))
print("".join(str(n) for n in bigCave[-1][-50:]))

print("The lowest total risk in the big cave is " + str(lowestRisk(bigCave)) + ".")
