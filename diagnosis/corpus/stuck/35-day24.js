const fs = require("fs");

class Valley {
  constructor(text) {
    const rows = text.trim().split("\n").map((r) => r.trim());
    this.height = rows.length;
    this.width = rows[0].length;
    this.rows = rows;
    this.blizzards = [];
    rows.forEach((row, y) =>
      row.split("").forEach((dir, x) => {
        if ("<>^v".includes(dir)) this.blizzards.push({ x, y, dir });
      })
    );
  }

  step() {
    for (const b of this.blizzards) {
      switch (b.dir) {
        case ">":
          b.x = b.x === this.width - 2 ? 1 : b.x + 1;
          break;
        case "<":
          b.x = b.x === 1 ? this.width - 2 : b.x - 1;
          break;
        case "v":
          b.y = b.y === this.height - 2 ? 1 : b.y + 1;
          break;
        case "^":
          b.y = b.y === 1 ? this.height - 1 : b.y - 1;
          break;
      }
    }
    this.blocked = new Set(this.blizzards.map((b) => b.y * this.width + b.x));
  }

  isOpen(x, y) {
    if (y < 0 || y >= this.height) return false;
    return this.rows[y][x] !== "#" && !this.blocked.has(y * this.width + x);
  }
}

const valley = new Valley(fs.readFileSync(process.argv[2]).toString());
const { width, height } = valley;
console.log("Blizzards: " + valley.blizzards.length);
console.log("Size: " + width + " by " + height);

const exit = (height - 1) * width + width - 2;
let current = new Set([1]);
let minute = 0;

while (!current.has(exit) && current.size > 0) {
  valley.step();
  minute++;
  const next = new Set();
  for (const id of current) {
    const x = id % width;
    const y = Math.floor(id / width);
    for (const [nx, ny] of [[x, y], [x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]]) {
      if (valley.isOpen(nx, ny)) next.add(ny * width + nx);
    }
  }
  current = next;
  if (minute <= 5 || minute % 25 === 0) {
    console.log(`Minute ${minute}: ${current.size} options, first blizzard ${JSON.stringify(valley.blizzards[0])}`);
  }
}

console.log(`Reached the exit in ${minute} minutes, with ${current.size} options left over`);
console.log("Blizzards: " + valley.blizzards.length + " on " + valley.blocked.size + " tiles");
