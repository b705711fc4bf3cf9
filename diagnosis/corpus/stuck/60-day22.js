// mode maze, first star
const lines = require('fs').readFileSync(process.argv[2], 'utf8').split('\n');

const depth = parseInt(lines[0].split(' ')[1]);
const target = lines[1].split(' ')[1].split(',').map(s => parseInt(s));
console.log(lines);
console.log(typeof depth, depth, target);

let above = [];
let riskLevel = 0;
let biggest = 0;

for (let y = 0; y <= target[1]; y++) {
  let row = [];
  for (let x = 0; x <= target[0]; x++) {
    let geologicIndex;
    if (x == 0 && y == 0) {
      geologicIndex = 0;
    } else if (x == target[0] && y == target[1]) {
      geologicIndex = 0;
      console.log('hit target', x, y);
    } else if (y == 0) {
      geologicIndex = x * 16807;
    } else if (x == 0) {
      geologicIndex = y * 48271;
    } else {
      geologicIndex = row[x - 1] * above[x];
    }
    if (geologicIndex > biggest) biggest = geologicIndex;
    row.push((geologicIndex + depth) % 20183);
    riskLevel += row[x] % 3;
  }
  if (y < 5 || y > target[1] - 3) {
    console.log(row.map(e => '.=|'[e % 3]).join(''), y);
  }
  above = row;
}

console.log('riskLevel', riskLevel);
console.log('overflow??', biggest, Number.isSafeInteger(biggest));
