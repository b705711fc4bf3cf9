const rows = require("fs").readFileSync(0, "utf8").trim().split("\n");

function solve(times) {
  const size = rows.length * times;
  const riskAt = (x, y) => {
    const base = Number(rows[y % rows.length][x % rows.length]);
    return ((base - 1 + Math.floor(x / rows.length) + Math.floor(y / rows.length)) % 9) + 1;
  };
  const best = new Map([["0,0", 0]]);
  const open = [[0, 0, 0, 0]];
  while (open.length) {
    open.sort((a, b) => a[0] - b[0]);
    const [, x, y, cost] = open.shift();
    if (x === size - 1 && y === size - 1) return cost;
    for (const [dx, dy] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
      let [nx, ny] = [x + dx, y + dy];
      if (nx < 0 || ny < 0 || nx >= size || ny >= size) continue;
      const key = `${nx},${ny}`;
      const next = cost + riskAt(nx, ny);
      if (best.has(key) && best.get(key) <= next) continue;
      best.set(key, next);
      open.push([next, nx, ny, next]);
    }
  }
}

console.log("Part 1:", solve(1));
console.log("Part 2:", solve(5));
