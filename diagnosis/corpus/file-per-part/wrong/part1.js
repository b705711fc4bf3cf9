const { target, regionType } = require("./cave");

let total = 0;
for (let x = 0; x <= target[0]; x++) {
  for (let y = 0; y <= target[0]; y++) {
    total += regionType(x, y);
  }
}
console.log(total);
