const fs = require("fs");
const grid = fs.readFileSync(process.argv[2], "utf-8").match(/\d+/g);

function solve(scale) {
  const h = grid.length, w = grid[0].length, H = h * scale, W = w * scale;
  const risk = (x, y) => ((+grid[y % h][x % w] + ((x / w) | 0) + ((y / h) | 0) - 1) % 9) + 1;
  const total = Array.from({ length: H }, () => Array(W).fill(Infinity));
  total[0][0] = 0;
  let changed, pass = 0;
  do {
    changed = 0;
    for (let n = 0; n < W * H; n++) {
      const i = pass % 2 ? W * H - 1 - n : n;
      const x = i % W, y = (i / W) | 0;
      const v = risk(x, y) + Math.min(
        x > 0 ? total[y][x - 1] : Infinity,
        x < W - 1 ? total[y][x + 1] : Infinity,
        y > 0 ? total[y - 1][x] : Infinity,
        y < H - 1 ? total[y + 1][x] : Infinity
      );
      if (v < total[y][x]) {
        total[y][x] = v;
        changed++;
      }
    }
    pass++;
    console.log(`[x${scale}] pass #${pass} changed=${changed} corner=${total[H - 1][W - 1]}`);
  } while (changed);
  return { answer: total[H - 1][W - 1], passes: pass };
}

console.table({ small: solve(1), large: solve(5) });
