const [depth, tx, ty] = require("fs").readFileSync(0, "utf8").match(/\d+/g).map(Number);
const [W, H] = [tx + 120, ty + 120];
const index = [];
const level = [];
for (let y = 0; y < H; y++) {
  index.push([]);
  level.push([]);
  for (let x = 0; x < W; x++) {
    if (x === tx && y === ty) index[y][x] = 0;
    else if (x === 0 || y === 0) index[y][x] = (x * 16807 + y * 48271) % 20183;
    else index[y][x] = (level[y][x - 1] * level[y - 1][x]) % 20183;
    level[y][x] = (index[y][x] + depth) % 20183;
  }
}
const RISK = [0, 1, 2];
const TOOLS = ["tc", "cn", "tn"];
const toolsAt = (x, y) => TOOLS[level[y][x] % 3];

let sum = 0;
for (let y = 0; y <= ty; y++) for (let x = 0; x <= tx; x++) sum += RISK[level[y][x] % 3];
console.log(sum);

const best = new Map();
const open = [[0, 0, 0, "t", 0]];
while (open.length) {
  open.sort((a, b) => a[0] - b[0]);
  const [, x, y, tool, time] = open.shift();
  if (x === tx && y === ty) {
    console.log(time);
    break;
  }
  for (const [dx, dy] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
    const [nx, ny] = [x + dx, y + dy];
    if (nx < 0 || ny < 0 || nx >= W || ny >= H) continue;
    for (let held of toolsAt(x, y)) {
      if (!toolsAt(nx, ny).includes(held)) continue;
      let next = time + (held === tool ? 1 : 8);
      if (nx === tx && ny === ty && held !== "t") [held, next] = ["t", next + 7];
      const key = `${nx},${ny},${held}`;
      if (best.has(key) && best.get(key) <= next) continue;
      best.set(key, next);
      open.push([next, nx, ny, held, next]);
    }
  }
}
