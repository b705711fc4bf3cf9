rows = open("input.txt").read().split()
x, risk = 0, 0
while x < len(rows):
    risk += int(rows[0][x])
print(risk)
