const map = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [W, H] = [map[0].length, map.length];
const WINDS = { ">": [1, 0], "<": [-1, 0], v: [0, 1], "^": [0, -1] };
const key = (x, y) => `${x},${y}`;

let blizzards = map.flatMap((row, y) => [...row].flatMap((c, x) => (WINDS[c] ? [[x, y, c]] : [])));
let minute = 0;

function blow() {
  minute++;
  blizzards = blizzards.map(([x, y, c]) => [
    1 + ((x - 1 + WINDS[c][0] + W - 2) % (W - 2)),
    1 + ((y - 1 + WINDS[c][1] + H - 2) % (H - 2)),
    c,
  ]);
  return new Set(blizzards.map(([x, y]) => key(x, y)));
}

function walk(from, to) {
  let here = [from];
  let seen = new Set();
  for (let tries = 0; tries < 1500; tries++) {
    const taken = blow();
    const next = [];
    seen = new Set();
    for (const [x, y] of here) {
      const moves = [[x + 1, y], [x, y + 1], [x, y - 1], [x - 1, y], [x, y]];
      const open = moves.filter(([a, b]) => (map[b]?.[a] ?? "#") !== "#" && !taken.has(key(a, b)));
      for (const [a, b] of open) {
        if (a === to[0] && b === to[1]) return minute;
        if (seen.has(key(a, b))) continue;
        seen.add(key(a, b));
        next.push([a, b]);
      }
    }
    here = next;
  }
  console.log("no route");
  process.exit();
}

const [entrance, exit] = [[1, 0], [W - 2, H - 1]];
console.log("Part 1:", walk(entrance, exit));
walk(exit, entrance);
console.log("Part 2:", walk(entrance, exit));
