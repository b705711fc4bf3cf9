// Chiton: relax a flat array of totals until nothing improves.

const lines = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const rows = lines.length;
const cols = lines[0].length;

function riskAt(r, c) {
  const bump = Math.floor(r / rows) + Math.floor(c / cols);
  const risk = Number(lines[r % rows][c % cols]) + bump;
  return risk > 9 ? risk - 9 : risk;
}

function neighbours(i, w, h) {
  const r = Math.floor(i / w);
  const c = i % w;
  const out = [];
  if (r > 0) out.push(i - w);
  if (c > 0) out.push(i - 1);
  if (r < h - 1) out.push(i + w);
  if (c < w - 1) out.push(i + 1);
  return out;
}

function solve(tiles) {
  const w = cols * tiles;
  const h = rows * tiles;
  const risks = [];
  for (let r = 0; r < h; r++) {
    for (let c = 0; c < w; c++) risks.push(riskAt(r, c));
  }
  const totals = new Array(w * h).fill(Infinity);
  totals[0] = 0;
  let changed = new Set([0]);
  while (changed.size > 0) {
    const next = new Set();
    for (const from of changed) {
      for (const to of neighbours(from, w, h)) {
        const total = totals[from] + risks[to];
        if (total < totals[to]) {
          totals[to] = total;
          next.add(to);
        }
      }
    }
    changed = next;
  }
  return totals[w * h - 1];
}

console.log(solve(1));
console.log(solve(5));
