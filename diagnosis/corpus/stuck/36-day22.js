const [depth, tx, ty] = require('fs').readFileSync(process.argv[2], 'utf8').match(/\d+/g).map(Number)

const build = (w, h) => {
  const e = new Int32Array(w * h)
  for (let y = 0; y < h; y++)
    for (let x = 0; x < w; x++) {
      const i = y * w + x
      const g = x === tx && y === ty ? 0 : !y ? x * 16807 : !x ? y * 48271 : e[i - 1] * e[i - w]
      e[i] = (g + depth) % 20183
    }
  return e.map(v => v % 3)
}

const search = pad => {
  const w = tx + 1 + pad, h = ty + 1 + pad
  const kind = build(w, h)
  const done = new Uint8Array(w * h * 3)
  const at = [[[0, 0, 1]]]
  const add = (t, s) => (at[t] = at[t] || []).push(s)
  let escape = Infinity // best you could possibly do by leaving the box
  for (let t = 0; t < at.length; t++) {
    for (const [x, y, tool] of at[t] || []) {
      if (x < 0 || y < 0) continue
      if (x >= w || y >= h) {
        escape = Math.min(escape, t + Math.abs(x - tx) + Math.abs(y - ty))
        continue
      }
      const i = y * w + x
      if (kind[i] === tool || done[i * 3 + tool]) continue
      done[i * 3 + tool] = 1
      if (x === tx && y === ty && tool === 1) return { t, escape }
      add(t + 7, [x, y, 3 - tool - kind[i]])
      add(t + 1, [x + 1, y, tool])
      add(t + 1, [x, y + 1, tool])
      add(t + 1, [x - 1, y, tool])
      add(t + 1, [x, y - 1, tool])
    }
    at[t] = null
  }
}

const box = build(tx + 1, ty + 1)
console.log('first row', box.slice(0, tx + 1).join(''))
console.log('last row ', box.slice(-tx - 1).join(''))
const p1 = box.reduce((a, b) => a + b)

let p2
for (let pad = 4; ; pad *= 2) {
  const r = search(pad)
  console.log('pad', pad, '->', r.t, 'bound', r.escape)
  if (r.t <= r.escape) { p2 = r.t; break }
}

console.log(p1, p2)
console.log('heap', Math.round(process.memoryUsage().heapUsed / 1e6), 'MB')
