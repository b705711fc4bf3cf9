const fs = require("fs");

const [depth, ...target] = fs.readFileSync("input.txt", "utf8").match(/\d+/g).map(Number);
const columns = [];

function grow(width, height) {
  for (let x = 0; x < width; x++) {
    const column = (columns[x] ??= []);
    for (let y = column.length; y < height; y++) {
      let index = x && y ? columns[x - 1][y] * column[y - 1] : x * 16807 + y * 48271;
      if (x === target[0] && y === target[1]) index = 0;
      column.push((index + depth) % 20183);
    }
  }
}

function regionType(x, y) {
  if (columns[x]?.[y] === undefined) grow(x + 1, y + 1);
  return columns[x][y] % 3;
}

module.exports = { target, regionType };
