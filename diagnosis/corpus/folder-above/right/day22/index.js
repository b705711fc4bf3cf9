const fs = require("fs");

const [depth, tx, ty] = fs.readFileSync("../input.txt", "utf8").match(/\d+/g).map(Number);
const levels = [];

function kind(x, y) {
  if (levels[y]?.[x] === undefined) {
    for (let j = 0; j <= y; j++) {
      const row = (levels[j] ??= []);
      for (let i = row.length; i <= x; i++) {
        let index;
        if (i === tx && j === ty) index = 0;
        else if (j === 0) index = i * 16807;
        else if (i === 0) index = j * 48271;
        else index = row[i - 1] * levels[j - 1][i];
        row.push((index + depth) % 20183);
      }
    }
  }
  return levels[y][x] % 3;
}

// Tool n is the one that cannot be used in a region of kind n, so the torch is 1.
function rescue() {
  const buckets = [];
  const seen = new Set();
  const add = (x, y, tool, time) => {
    (buckets[time + Math.abs(tx - x) + Math.abs(ty - y)] ??= []).push([x, y, tool, time]);
  };
  add(0, 0, 1, 0);
  for (let f = 0; f < buckets.length; f++) {
    for (const [x, y, tool, time] of buckets[f] ?? []) {
      if (x === tx && y === ty && tool === 1) return time;
      const key = `${x},${y},${tool}`;
      if (seen.has(key)) continue;
      seen.add(key);
      add(x, y, 3 - tool - kind(x, y), time + 7);
      for (const [nx, ny] of [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]]) {
        if (nx >= 0 && ny >= 0 && kind(nx, ny) !== tool) add(nx, ny, tool, time + 1);
      }
    }
  }
}

let risk = 0;
for (let y = 0; y <= ty; y++) for (let x = 0; x <= tx; x++) risk += kind(x, y);
console.log("Part one:", risk);
console.log("Part two:", rescue());
