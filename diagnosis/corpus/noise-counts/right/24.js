const fs = require("fs");
const path = require("path");

console.time("total");
const map = fs.readFileSync(path.join(__dirname, "data", "24.in"), "utf8").trim().split("\n");
const W = map[0].length - 2;
const H = map.length - 2;
const mod = (a, n) => ((a % n) + n) % n;
console.log("rows", H, "columns", W);

function open(x, y, t) {
  if (!map[y] || map[y][x] === "#") return false;
  if (y === 0 || y === H + 1) return true;
  return (
    map[y][mod(x - 1 - t, W) + 1] !== ">" &&
    map[y][mod(x - 1 + t, W) + 1] !== "<" &&
    map[mod(y - 1 - t, H) + 1][x] !== "v" &&
    map[mod(y - 1 + t, H) + 1][x] !== "^"
  );
}

let states = 0;
function bfs(from, goalRow, t) {
  for (let layer = [from]; !layer.some(([, y]) => y === goalRow); t++) {
    const next = new Map();
    for (const [x, y] of layer) {
      for (const [nx, ny] of [[x, y], [x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]) {
        if (open(nx, ny, t + 1)) next.set(ny * (W + 2) + nx, [nx, ny]);
      }
    }
    layer = [...next.values()];
    states += layer.length;
  }
  return t;
}

const first = bfs([1, 0], H + 1, 0);
console.log("states so far:", states);
console.log("Part 1:", first, `(${states} states)`);
const last = bfs([1, 0], H + 1, bfs([W, H + 1], 0, first));
console.log("Part 2:", last, `(${states} states)`);
console.log("states per minute:", Math.round(states / last));
console.timeEnd("total");
