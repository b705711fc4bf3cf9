const fs = require('fs');

const parse = (s) => s.trim().split(/\r?\n/).map((l) => l.split('').map(Number));
const expand = (g) =>
  [0, 1, 2, 3, 4].flatMap((i) =>
    g.map((row) => [0, 1, 2, 3, 4].flatMap((j) => row.map((v) => ((v + i + j - 1) % 9) + 1))));

const shortest = (g) => {
  const [ex, ey] = [g[0].length - 1, g.length - 1];
  const open = [{ x: 0, y: 0, cost: 0 }];
  const closed = new Set(['00']);
  let iter = 0;
  while (open.length) {
    const node = open.pop();
    if (++iter % 30000 === 0) console.log('iter', iter, 'open', open.length, node);
    if (node.x === ex && node.y === ey) {
      console.log('done after', iter, 'iterations; closed:', closed.size);
      return node.cost;
    }
    for (const [dx, dy] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
      const x = node.x + dx, y = node.y + dy;
      if (!g[y]?.[x] || closed.has(`${x}${y}`)) continue;
      closed.add(`${x}${y}`);
      const cost = node.cost + g[y][x];
      let lo = 0, hi = open.length;
      while (lo < hi) {
        const mid = (lo + hi) >> 1;
        if (open[mid].cost > cost) lo = mid + 1;
        else hi = mid;
      }
      open.splice(lo, 0, { x, y, cost });
    }
  }
  console.log('queue ran dry at', iter);
};

const cave = parse(fs.readFileSync(process.argv[2], 'utf8'));
[cave, expand(cave)].forEach((g, i) => {
  const t = performance.now();
  const result = shortest(g);
  console.log(`Solution ${i + 1} (${(performance.now() - t).toFixed(1)}ms): ${result}`);
});
