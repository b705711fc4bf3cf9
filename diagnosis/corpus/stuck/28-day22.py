# part b, part a is in the other file
import sys, heapq, itertools
from functools import lru_cache
sys.setrecursionlimit(100000)

a, b = open(sys.argv[1]).read().strip().splitlines()
D = int(a.split()[1])
TX, TY = map(int, b.split()[1].split(','))

@lru_cache(None)
def el(x, y):
  if (x, y) == (TX, TY): g = 0
  elif y == 0: g = x*16807
  elif x == 0: g = y*48271
  else: g = el(x-1, y)*el(x, y-1)
  return (g+D) % 20183

for y in range(TY+1):
  for x in range(TX+1): el(x, y)
print('target erosion', el(TX, TY), 'type', el(TX, TY) % 3)

N, T, C = range(3)
q = [(TX+TY, 0, (0, 0, T), None)]
came = {}
while 1:
  _, m, s, p = heapq.heappop(q)
  if s in came: continue
  came[s] = p
  if s == (TX, TY, T): break
  x, y, t = s
  for c, n in (1, (x+1, y, t)), (1, (x-1, y, t)), (1, (x, y+1, t)), (1, (x, y-1, t)), (7, (x, y, (t+1) % 3)), (7, (x, y, (t+2) % 3)):
    if n[0] < 0 or n[1] < 0 or n in came or el(n[0], n[1]) % 3 == n[2]: continue
    heapq.heappush(q, (m+c+abs(n[0]-TX)+abs(n[1]-TY), m+c, n, s))

path = []
while s:
  path.append(s)
  s = came[s]
path.reverse()
sw = -1
for t, run in itertools.groupby(path, lambda s: s[2]):
  run = list(run)
  sw += 1
  print('NTC'[t], run[0][:2], '->', run[-1][:2], len(run)-1)
print('moves', len(path)-1-sw, 'switches', sw, 'max x', max(s[0] for s in path))
print(m)
print(el.cache_info())
