const fs = require('fs');

const rows = fs.readFileSync(process.argv[2], 'utf8').trim().split(/\r?\n/);
const valley = rows.slice(1, -1).map((r) => r.slice(1, -1));
const H = valley.length;
const W = valley[0].length;
const entrance = [0, -1];
const exit = [W - 1, H];
console.log({ W, H, entrance, exit });

const mod = (a, n) => ((a % n) + n) % n;

const free = (x, y, t) => {
  if ((x === 0 && y === -1) || (x === W - 1 && y === H)) return true;
  if (x < 0 || y < 0 || x >= W || y >= H) return false;
  return (
    valley[y][mod(x - t, W)] !== '>' &&
    valley[y][mod(x + t, W)] !== '<' &&
    valley[mod(y - t, H)][x] !== 'v' &&
    valley[mod(y + t, H)][x] !== '^'
  );
};

const cross = (from, to, t) => {
  let elves = new Map([[String(from), from]]);
  while (!elves.has(String(to))) {
    t++;
    const next = new Map();
    for (const [x, y] of elves.values()) {
      for (const p of [[x, y], [x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]]) {
        if (free(p[0], p[1], t)) next.set(String(p), p);
      }
    }
    elves = next;
    if (t % 50 === 0) console.log('minute', t, 'positions', elves.size);
  }
  return t;
};

console.time('total');
const there = cross(entrance, exit, 0);
const back = cross(exit, entrance, there);
const again = cross(entrance, exit, back);
console.log('legs', [there, back - there, again - back]);
console.log({ part1: there, part2: again });
console.timeEnd('total');
