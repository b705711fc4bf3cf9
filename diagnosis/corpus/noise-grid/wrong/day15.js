const fs = require("fs");

const lines = fs.readFileSync(process.argv[2], "utf8").trim().split("\n");
const small = lines.map((line) => line.split("").map(Number));

function expand(grid) {
  const n = grid.length;
  return Array.from({ length: n * 5 }, (_, y) =>
    Array.from({ length: n * 5 }, (_, x) => {
      const risk = grid[y % n][x % n] + Math.floor(y / n) + Math.floor(x / n);
      return risk > 9 ? risk - 9 : risk;
    }),
  );
}

function explore(grid) {
  const costs = grid.map((row) => row.map(() => null));
  const queue = [[[0, 0]]];
  costs[0][0] = 0;
  for (let cost = 0; cost < queue.length; cost++) {
    for (const [x, y] of queue[cost] ?? []) {
      for (const [nx, ny] of [[x, y - 1], [x + 1, y], [x, y + 1], [x - 1, y]]) {
        if (costs[ny]?.[nx] !== null) continue;
        costs[ny][nx] = cost + grid[y][x];
        (queue[costs[ny][nx]] ??= []).push([nx, ny]);
      }
    }
  }
  return costs;
}

function show(grid, separator) {
  for (const row of grid) console.log(row.join(separator));
  console.log();
}

show(small, "");
const costs = explore(small);
console.log(costs.at(-1).at(-1));
console.log(explore(expand(small)).at(-1).at(-1));
console.log();
show(costs.slice(0, 5).map((row) => row.slice(0, 5)), " ");
