import heapq
import sys


def lire(chemin):
    with open(chemin) as f:
        return [[int(c) for c in ligne] for ligne in f.read().split()]


def agrandir(grille):
    grande = []
    for i in range(5):
        for ligne in grille:
            nouvelle = []
            for j in range(5):
                nouvelle += [(v + i + j) % 10 or 1 for v in ligne]
            grande.append(nouvelle)
    return grande


def dijkstra(grille):
    n = len(grille)
    print("taille :", n, "x", len(grille[0]), "somme :", sum(map(sum, grille)))
    dist = {(0, 0): 0}
    tas = [(0, 0, 0)]
    tours = 0
    while tas:
        d, i, j = heapq.heappop(tas)
        tours += 1
        if tours % 40000 == 0:
            print("...", tours, (i, j), d)
        for a, b in [(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)]:
            if 0 <= a < n and 0 <= b < n and d + grille[a][b] < dist.get((a, b), sys.maxsize):
                dist[a, b] = d + grille[a][b]
                heapq.heappush(tas, (dist[a, b], a, b))
    print("voisins de la fin :", dist.get((n - 2, n - 1)), dist.get((n - 1, n - 2)))
    return dist[n - 1, n - 1]


grille = lire(sys.argv[1])
print("Partie 1 :", dijkstra(grille))
grande = agrandir(grille)
print("".join(map(str, grande[0][:50])))
print("Partie 2 :", dijkstra(grande))
print("min/max", min(map(min, grande)), max(map(max, grande)))
