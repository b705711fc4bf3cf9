const input = require("fs").readFileSync(process.argv[2], "utf8").trim().split("\n").map(l => [...l.trim()].map(Number));

function run(times) {
  const h = input.length, w = input[0].length;
  const map = [];
  for (let y = 0; y < h * times; y++) {
    map.push([]);
    for (let x = 0; x < w * times; x++) {
      let v = input[y % h][x % w] + Math.floor(y / h) + Math.floor(x / w);
      if (v > 9) v = 1;
      map[y].push(v);
    }
  }
  console.log("row 0:", map[0].slice(0, 40).join(""));
  const seen = map.map(r => r.map(() => false));
  const buckets = [[[0, 0]]];
  seen[0][0] = true;
  for (let d = 0; d < buckets.length; d++) {
    if (d % 250 == 0) console.log("d =", d, "bucket", (buckets[d] || []).length);
    for (const [x, y] of buckets[d] || []) {
      if (x == w * times - 1 && y == h * times - 1) {
        console.log("FOUND IT", x, y, d);
        return d;
      }
      for (const [a, b] of [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]]) {
        if (seen[b]?.[a] !== false) continue;
        seen[b][a] = true;
        (buckets[d + map[b][a]] ??= []).push([a, b]);
      }
    }
  }
}

console.log("p1", run(1));
console.log("p2", run(5));
