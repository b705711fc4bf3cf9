const { readFileSync } = require('fs')

const lines = readFileSync(process.argv[2], 'utf8').trim().split('\n')
const height = lines.length, width = lines[0].length
const vec = { '>': [1, 0], '<': [-1, 0], v: [0, 1], '^': [0, -1] }
const winds = []
lines.forEach((l, y) => [...l].forEach((c, x) => vec[c] && winds.push({ x, y, c })))
console.log('winds', winds.length, winds.slice(0, 3))

let clock = 0
const tick = () => {
  clock++
  const blocked = new Set()
  for (const w of winds) {
    w.x += vec[w.c][0]
    w.y += vec[w.c][1]
    if (w.x === 0) w.x = width - 2
    if (w.x === width - 1) w.x = 1
    if (w.y === 0) w.y = height - 2
    if (w.y === height - 1) w.y = 1
    blocked.add(`${w.x},${w.y}`)
  }
  return blocked
}

const walk = (from, to) => {
  let elves = new Set([from])
  while (!elves.has(to) && clock < 4000) {
    const blocked = tick()
    const next = new Set([from])
    for (const e of elves) {
      const [x, y] = e.split(',').map(Number)
      for (const [dx, dy] of Object.values(vec)) {
        const k = `${x + dx},${y + dy}`
        if ((lines[y + dy]?.[x + dx] ?? '#') !== '#' && !blocked.has(k)) next.add(k)
      }
    }
    elves = next
    if (clock % 100 === 0) console.log(`== Minute ${clock} ==`, elves.size, [...elves].slice(-3))
  }
  console.log(from, '->', to, '@', clock)
  return clock
}

const door = `${lines[0].indexOf('.')},0`, exit = `${lines[height - 1].indexOf('.')},${height - 1}`
console.log('⭐', walk(door, exit))
walk(exit, door)
console.log('⭐⭐', walk(door, exit))
