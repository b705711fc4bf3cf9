// Blizzard Basin: move the blizzards each minute, and keep the set of places we could be.

const map = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const H = map.length;
const W = map[0].length;
const WINDS = { ">": [1, 0], "<": [-1, 0], "^": [0, -1], v: [0, 1] };
const key = (x, y) => y * W + x;

const blizzards = [];
for (let y = 1; y < H - 1; y++) {
  for (let x = 1; x < W - 1; x++) {
    const wind = WINDS[map[y][x]];
    if (wind) blizzards.push({ x, y, dx: wind[0], dy: wind[1] });
  }
}

let minute = 0;

function tick() {
  minute++;
  for (const b of blizzards) {
    b.x += b.dx;
    b.y += b.dy;
    if (b.x === 0) b.x = W - 2;
    if (b.x === W - 1) b.x = 1;
    if (b.y === 0) b.y = H - 2;
    if (b.y === H - 1) b.y = 1;
  }
  return new Set(blizzards.map((b) => key(b.x, b.y)));
}

function travel(from, to) {
  let places = new Map([[key(...from), from]]);
  // The blizzards repeat, so a whole cycle that adds no place means that we are stuck.
  let before = 0;
  for (let steps = 0; !places.has(key(...to)); steps++) {
    if (steps % ((W - 2) * (H - 2)) === 0) {
      if (places.size <= before) throw new Error("no route");
      before = places.size;
    }
    const stormy = tick();
    const next = new Map();
    for (const [x, y] of places.values()) {
      for (const [nx, ny] of [[x, y], [x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]]) {
        if (ny < 0 || ny >= H || map[ny][nx] === "#") continue;
        if (!stormy.has(key(nx, ny))) next.set(key(nx, ny), [nx, ny]);
      }
    }
    places = next;
  }
  return minute;
}

const start = [map[0].indexOf("."), 0];
const end = [map[H - 1].indexOf("."), H - 1];
console.log(travel(start, end));
travel(end, start);
console.log(travel(start, end));
