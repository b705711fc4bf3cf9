const fs = require('fs');
const rows = fs.readFileSync(process.argv[2], 'utf8').trim().split(/\s+/);
const H = rows.length - 2, W = rows[0].length - 2;
const gcd = (a, b) => (b ? gcd(b, a % b) : a);
const mod = (a, n) => ((a % n) + n) % n;
const period = (W * H) / gcd(W, H);
const start = [rows[0].indexOf('.'), 0], end = [rows[H + 1].indexOf('.'), H + 1];
console.log({ W, H, period, start, end });

function free(x, y, t) {
  if (y < 0 || y > H + 1 || rows[y][x] === '#') return false;
  if (y === 0 || y === H + 1) return true;
  return rows[y][mod(x - 1 - t, W) + 1] !== '>' && rows[y][mod(x - 1 + t, W) + 1] !== '<' &&
    rows[mod(y - 1 - t, H) + 1][x] !== 'v' && rows[mod(y - 1 + t, H) + 1][x] !== '^';
}

function cross(from, to, t0) {
  if (t0 === null) return null;
  const key = (x, y) => y * (W + 2) + x;
  let cur = new Map([[key(...from), from]]), lastSize = 1;
  for (let t = t0 + 1; ; t++) {
    const next = new Map();
    for (const [x, y] of cur.values())
      for (const [dx, dy] of [[0, 0], [1, 0], [-1, 0], [0, 1], [0, -1]])
        if (free(x + dx, y + dy, t)) next.set(key(x + dx, y + dy), [x + dx, y + dy]);
    cur = next;
    if (t % 50 === 0) console.log('minute', t, 'frontier', cur.size);
    if (cur.has(key(...to))) return t;
    if ((t - t0) % period === 0) {
      if (cur.size === lastSize) { console.log('stuck!!', t); return null; }
      lastSize = cur.size;
    }
  }
}

console.time('total');
const there = cross(start, end, 0);
const back = cross(end, start, there);
const again = cross(start, end, back);
console.log({ part1: there, back, part2: again });
console.timeEnd('total');
