import { readFileSync } from "node:fs";

const tile = readFileSync(0, "utf8")
  .trim()
  .split("\n")
  .map((line) => Array.from(line, Number));
const n = tile.length;

function riskAt(x, y) {
  const extra = Math.floor(x / n) + Math.floor(y / n);
  return ((tile[y % n][x % n] + extra - 1) % 9) + 1;
}

function dijkstra(side) {
  const seen = new Uint8Array(side * side);
  const byRisk = [[0]];
  seen[0] = 1;
  for (let risk = 0; ; risk++) {
    for (const at of byRisk[risk] ?? []) {
      if (at === seen.length - 1) return risk;
      const x = at % side;
      const around = [at - side, at + side];
      if (x > 0) around.push(at - 1);
      if (x < side - 1) around.push(at + 1);
      for (const next of around) {
        if (next < 0 || next >= seen.length || seen[next]) continue;
        seen[next] = 1;
        (byRisk[risk + riskAt(next % side, Math.floor(next / side))] ??= []).push(next);
      }
    }
  }
}

console.log("Answer 1:", dijkstra(n));
console.log("Answer 2:", dijkstra(n * 5));
