const rows = require("fs").readFileSync(0, "utf8").trim().split("\n");
const width = rows[0].length;
const height = rows.length;
const VELOCITY = { ">": [1, 0], "<": [-1, 0], v: [0, 1], "^": [0, -1] };

const blizzards = rows.flatMap((row, y) =>
  [...row].flatMap((ch, x) => (VELOCITY[ch] ? [{ x, y, dx: VELOCITY[ch][0], dy: VELOCITY[ch][1] }] : [])),
);
const wrap = (v, size) => (v === 0 ? size - 2 : v === size - 1 ? 1 : v);
let minute = 0;

function tick() {
  minute++;
  const free = rows.flatMap((row) => [...row].map((ch) => ch !== "#"));
  for (const b of blizzards) {
    free[b.y * width + b.x] = false;
    b.x = wrap(b.x + b.dx, width);
    b.y = wrap(b.y + b.dy, height);
  }
  return free;
}

function go(from, to) {
  let reachable = new Set([from]);
  while (!reachable.has(to)) {
    const free = tick();
    const steps = [...reachable].flatMap((p) => [p, p - 1, p + 1, p - width, p + width]);
    reachable = new Set(steps.filter((p) => free[p]));
  }
  return minute;
}

const entrance = 1;
const exit = width * height - 2;
const first = go(entrance, exit);
go(exit, entrance);
const second = go(entrance, exit);
console.log(`First: ${first} Second: ${second}`);
