'use strict';
const text = require('node:fs').readFileSync(process.argv[2], 'utf8');
const [depth, TX, TY] = text.match(/\d+/g).map(Number);

function build(w, h) {
  const e = new Int32Array(w * h);
  for (let y = 0; y < h; y++)
    for (let x = 0; x < w; x++) {
      const i = y * w + x;
      const g = x === TX && y === TY ? 0 : !y ? x * 16807 : !x ? y * 48271 : e[i - 1] * e[i - w];
      e[i] = (g + depth) % 20183;
    }
  return e.map((v) => v % 3);
}

function search(pad) {
  const w = TX + 1 + pad, h = TY + 1 + pad, kind = build(w, h);
  if (kind[0] === 1) return -1;
  const seen = new Uint8Array(w * h * 3), at = [[[0, 0, 1]]];
  for (let t = 0; t < at.length; t++) {
    for (const [x, y, tool] of at[t] ?? []) {
      if (x < 0 || y < 0 || x >= w || y >= h) continue;
      const i = y * w + x;
      if (kind[i] === tool || seen[i * 3 + tool]) continue;
      seen[i * 3 + tool] = 1;
      if (x === TX && y === TY && tool === 1) return t;
      (at[t + 1] ??= []).push([x + 1, y, tool], [x - 1, y, tool], [x, y + 1, tool], [x, y - 1, tool]);
      (at[t + 7] ??= []).push([x, y, 3 - tool - kind[i]]);
    }
    at[t] = null;
  }
  return -1;
}

console.log(`A => ${build(TX + 1, TY + 1).reduce((a, b) => a + b, 0)}`);
let best;
for (let pad = 4; ; pad *= 2) {
  const t0 = Date.now();
  best = search(pad);
  console.log(`pad ${pad}: best so far ${best} (${Date.now() - t0} ms)`);
  // going outside the box costs at least this much
  if (best <= TX + TY + 2 * pad) break;
}
console.log(`B => ${best}`);
