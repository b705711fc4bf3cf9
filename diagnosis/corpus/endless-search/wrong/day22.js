const text = require("fs").readFileSync("input.txt", "utf8");
const [depth, tx, ty] = text.match(/\d+/g).map(Number);
const erosion = [];

function type(x, y) {
  for (let j = erosion[y]?.length > x ? y + 1 : 0; j <= y; j++) {
    const row = (erosion[j] ??= []);
    for (let i = row.length; i <= x; i++) {
      const index = i && j ? row[i - 1] * erosion[j - 1][i] : i * 16807 + j * 48271;
      row.push(((i === tx && j === ty ? 0 : index) + depth) % 20183);
    }
  }
  return erosion[y][x] % 3;
}

let risk = 0;
for (let y = 0; y <= ty; y++) for (let x = 0; x <= tx; x++) risk += type(x, y);
console.log("Part 1:", risk);

const best = new Map();
const queue = [{ x: 0, y: 0, tool: 1, time: 0 }];
for (const { x, y, tool, time } of queue) {
  if (x < 0 || y < 0 || type(x, y) === tool) continue;
  const key = `${x},${y},${tool}`;
  if (best.get(key) <= time) continue;
  best.set(key, time);
  queue.push(
    { x: x + 1, y, tool, time: time + 1 },
    { x: x - 1, y, tool, time: time + 1 },
    { x, y: y + 1, tool, time: time + 1 },
    { x, y: y - 1, tool, time: time + 1 },
    { x, y, tool: 3 - tool - type(x, y), time: time + 7 },
  );
}
console.log("Part 2:", best.get(`${tx},${ty},1`));
