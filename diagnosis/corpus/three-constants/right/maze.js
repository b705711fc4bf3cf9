const depth = 7311;
const targetX = 12;
const targetY = 789;

const TORCH = 1;
const DIRECTIONS = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const erosion = [];

function geologicIndex(x, y) {
  if (x === targetX && y === targetY) return 0;
  if (y === 0) return x * 16807;
  if (x === 0) return y * 48271;
  return erosion[y][x - 1] * erosion[y - 1][x];
}

function typeAt(x, y) {
  while (erosion.length <= y) erosion.push([]);
  let top = y;
  while (top >= 0 && erosion[top].length <= x) top--;
  for (let j = top + 1; j <= y; j++) {
    const row = erosion[j];
    while (row.length <= x) row.push((geologicIndex(row.length, j) + depth) % 20183);
  }
  return erosion[y][x] % 3;
}

function search() {
  const open = [];
  const best = new Map();
  function visit(x, y, tool, time) {
    const key = [x, y, tool].join();
    if (x < 0 || y < 0 || typeAt(x, y) === tool || best.get(key) <= time) return;
    best.set(key, time);
    const estimate = time + Math.abs(targetX - x) + Math.abs(targetY - y);
    (open[estimate] ||= []).push({ x, y, tool, time });
  }
  visit(0, 0, TORCH, 0);
  for (const bucket of open) {
    for (const { x, y, tool, time } of bucket || []) {
      if (x === targetX && y === targetY && tool === TORCH) return time;
      for (const [dx, dy] of DIRECTIONS) visit(x + dx, y + dy, tool, time + 1);
      for (const other of [0, 1, 2]) visit(x, y, other, time + 7);
    }
  }
}

let risk = 0;
for (let y = 0; y <= targetY; y++) {
  for (let x = 0; x <= targetX; x++) risk += typeAt(x, y);
}
console.log(`Total risk level: ${risk}`);
console.log(`Fewest minutes: ${search()}`);
