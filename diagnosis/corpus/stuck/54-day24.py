import sys
import math
from collections import deque

karte = [z.strip() for z in open(sys.argv[1]) if z.strip()]
hoehe = len(karte) - 2
breite = len(karte[0]) - 2
periode = hoehe * breite // math.gcd(hoehe, breite)
print("Breite", breite, "Hoehe", hoehe, "Periode", periode)

start = (0, karte[0].index("."))
ziel = (hoehe + 1, karte[-1].index("."))
print(start, "->", ziel)


def frei(z, s, t):
    if z < 0 or z >= len(karte) or karte[z][s] == "#":
        return False
    if (z, s) in (start, ziel):
        return True
    if karte[z][(s - 1 - t) % breite + 1] == ">":
        return False
    if karte[z][(s - 1 + t) % breite + 1] == "<":
        return False
    if karte[(z - 1 - t) % hoehe + 1][s] == "v":
        return False
    if karte[(z - 1 + t) % hoehe + 1][s] == "^":
        return False
    return True


schlange = deque([(start[0], start[1], 0, "")])
gesehen = set()
rekord = 0
while schlange:
    z, s, t, weg = schlange.popleft()
    if z + s >= rekord + 20:
        rekord = z + s
        print("Minute", t, "bei", z, s, "| Schlange:", len(schlange))
    if (z, s) == ziel:
        print(weg)
        print("gewartet:", weg.count("w"))
        print("Ziel erreicht nach", t, "Minuten")
        break
    for dz, ds, zeichen in [(1, 0, "v"), (0, 1, ">"), (0, 0, "w"), (-1, 0, "^"), (0, -1, "<")]:
        zustand = (z + dz, s + ds, (t + 1) % periode)
        if zustand not in gesehen and frei(*zustand):
            gesehen.add(zustand)
            schlange.append((z + dz, s + ds, t + 1, weg + zeichen))

print(len(gesehen), "Zustaende")

# TODO Teil 2
