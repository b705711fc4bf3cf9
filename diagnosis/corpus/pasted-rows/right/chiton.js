const input = [
  "96989595488963",
  "99182191996871",
  "28398999652989",
  "68297191969358",
  "89539975371352",
  "14315154931952",
  "92891716196595",
  "19225988899994",
  "87898691171999",
  "68688859159519",
  "89887416243553",
  "82976979766663",
  "46119488388768",
  "18594149748858",
];

function safest(grid) {
  const n = grid.length;
  const dist = grid.map((row) => row.map(() => Infinity));
  dist[0][0] = 0;
  let changed = true;
  while (changed) {
    changed = false;
    for (let y = 0; y < n; y++) {
      for (let x = 0; x < n; x++) {
        const around = [dist[y - 1]?.[x], dist[y + 1]?.[x], dist[y][x - 1], dist[y][x + 1]];
        const best = Math.min(...around.filter((d) => d !== undefined)) + grid[y][x];
        if (best < dist[y][x]) {
          dist[y][x] = best;
          changed = true;
        }
      }
    }
  }
  return dist[n - 1][n - 1];
}

const cave = input.map((row) => [...row].map(Number));
const steps = [0, 1, 2, 3, 4];
const bump = (row, by) => row.map((risk) => ((risk + by - 1) % 9) + 1);
const full = steps.flatMap((i) => cave.map((row) => steps.flatMap((j) => bump(row, i + j))));

console.log({ part1: safest(cave), part2: safest(full) });
