// Mode Maze: one bucket of states for each minute, in a cave that grows as needed.

const input = require("fs").readFileSync(0, "utf8");
const [depth, targetX, targetY] = input.match(/\d+/g).map(Number);

// Each tool has the number of the one type of region where it cannot be used.
const [NEITHER, TORCH, GEAR] = [0, 1, 2];
const DX = [0, 1, 0, -1];
const DY = [-1, 0, 1, 0];
const levels = [];

function geologicIndex(x, y) {
  if (x === targetX && y === targetY) return 0;
  if (y === 0) return x * 16807;
  if (x === 0) return y * 48271;
  return levels[y][x - 1] * levels[y - 1][x];
}

function typeAt(x, y) {
  while (levels.length <= y) levels.push([]);
  for (let r = 0; levels[y].length <= x; r++) {
    const row = levels[r];
    while (row.length <= x) row.push((geologicIndex(row.length, r) + depth) % 20183);
  }
  return levels[y][x] % 3;
}

function riskLevel() {
  let sum = 0;
  for (let y = 0; y <= targetY; y++) {
    for (let x = 0; x <= targetX; x++) sum += typeAt(x, y);
  }
  return sum;
}

function fastest() {
  const buckets = [];
  const done = [[], [], []];
  function schedule(minute, x, y, tool) {
    if (x < 0 || y < 0) return;
    if (typeAt(x, y) === tool) return;
    (buckets[minute] ??= []).push([x, y, tool]);
  }
  schedule(0, 0, 0, TORCH);
  for (let now = 0; now < buckets.length; now++) {
    for (const [x, y, tool] of buckets[now] ?? []) {
      if (x === targetX && y === targetY && tool === TORCH) return now;
      const visited = (done[tool][y] ??= []);
      if (visited[x]) continue;
      visited[x] = true;
      for (let d = 0; d < 4; d++) schedule(now + 1, x + DX[d], y + DY[d], tool);
      for (const other of [NEITHER, TORCH, GEAR]) schedule(now + 7, x, y, other);
    }
    buckets[now] = null;
  }
  return "no route";
}

console.log(riskLevel());
console.log(fastest());
