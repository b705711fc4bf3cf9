const { readFileSync } = require("node:fs");

const [depth, tx, ty] = readFileSync(process.argv[2], "utf8").match(/\d+/g).map(Number);

function buildCave(w, h) {
  const e = new Int32Array(w * h);
  for (let y = 0, i = 0; y < h; y++) {
    for (let x = 0; x < w; x++, i++) {
      const g = x === tx && y === ty ? 0 : y === 0 ? x * 16807 : x === 0 ? y * 48271 : e[i - 1] * e[i - w];
      e[i] = (g + depth) % 20183;
    }
  }
  return e.map((v) => v % 3);
}

// tools: 0 neither, 1 torch, 2 gear
function search(extra) {
  const w = tx + 1 + extra;
  const h = ty + 1 + extra;
  const cave = buildCave(w, h);
  const seen = new Uint8Array(w * h * 3);
  const goal = (ty * w + tx) * 3 + 1;
  const ring = Array.from({ length: 8 }, () => []);
  ring[0].push(1);
  for (let t = 0; ring.some((r) => r.length); t++) {
    const now = ring[t % 8];
    ring[t % 8] = [];
    for (const s of now) {
      if (seen[s]) continue;
      seen[s] = 1;
      if (s === goal) return t;
      const tool = s % 3;
      const i = (s - tool) / 3;
      const step = (j) => cave[j] !== tool && ring[(t + 1) % 8].push(j * 3 + tool);
      if (i % w > 0) step(i - 1);
      if (i % w < w - 1) step(i + 1);
      if (i >= w) step(i - w);
      if (i < w * (h - 1)) step(i + w);
      ring[(t + 7) % 8].push(i * 3 + 3 - tool - cave[i]);
    }
  }
  return Infinity;
}

const risk = buildCave(tx + 1, ty + 1).reduce((a, b) => a + b, 0);
console.log(`⭐ ${risk}`);

// keep growing the map until walking off the edge and back can't possibly be quicker
const tries = [];
let best;
for (let extra = 1; ; extra *= 2) {
  const started = Date.now();
  best = search(extra);
  tries.push({ extra, best, ms: Date.now() - started });
  if (best <= tx + ty + 2 * extra) break;
}
console.table(tries);
console.log(`⭐⭐ ${best}`);
console.log("heap MB", Math.round(process.memoryUsage().heapUsed / 1e6));
