const fs = require('fs');

const lines = fs.readFileSync(process.argv[2], 'utf8').trim().split(/\r?\n/);
const inner = lines.slice(1, -1).map(l => l.slice(1, -1));
const H = inner.length;
const W = inner[0].length;
const mod = (a, n) => ((a % n) + n) % n;

const start = [0, -1];
const end = [W - 1, H];
console.log({ W, H, start, end });

const free = (x, y, t) => {
  if (x === start[0] && y === start[1]) return true;
  if (x === end[0] && y === end[1]) return true;
  if (x < 0 || y < 0 || x >= W || y >= H) return false;
  return (
    inner[y][mod(x - t, W)] !== '>' &&
    inner[y][mod(x + t, W)] !== '<' &&
    inner[mod(y - t, H)][x] !== 'v' &&
    inner[mod(y + t, H)][x] !== '^'
  );
};

const cross = (from, to, t) => {
  let here = new Map([[from.join(), from]]);
  while (!here.has(to.join())) {
    t++;
    const next = new Map();
    for (const [x, y] of here.values()) {
      for (const [dx, dy] of [[0, 0], [1, 0], [0, 1], [-1, 0], [0, -1]]) {
        if (free(x + dx, y + dy, t)) next.set(`${x + dx},${y + dy}`, [x + dx, y + dy]);
      }
    }
    here = next;
    if (t % 50 === 0) console.log('t', t, 'positions', here.size);
  }
  console.log('made it to', to, 'with', here.size, 'alive');
  return t;
};

console.time('all');
const there = cross(start, end, 0);
const back = cross(end, start, there);
const again = cross(start, end, back);
console.log('legs', [there, back - there, again - back]);
console.log({ part1: there, part2: again });
console.timeEnd('all');
