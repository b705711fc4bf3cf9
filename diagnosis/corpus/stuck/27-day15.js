'use strict'
const input = require('fs').readFileSync(process.argv[2], 'utf-8').trim().split('\n').map(r => [...r.trim()].map(Number))

function expand (grid) {
  const n = grid.length
  return Array.from({ length: n * 5 }, (_, y) =>
    Array.from({ length: n * 5 }, (_, x) => {
      const v = grid[y % n][x % n] + Math.floor(y / n) + Math.floor(x / n)
      return v > 9 ? v - 9 : v
    }))
}

function astar (grid) {
  const last = grid.length - 1
  const h = (x, y) => (last - x + last - y) * 3
  const open = [{ x: 0, y: 0, g: 0, f: h(0, 0) }]
  const closed = new Set()
  let iter = 0
  while (open.length) {
    const node = open.pop()
    const key = node.x + ':' + node.y
    if (closed.has(key)) continue
    closed.add(key)
    if (iter++ % 20000 === 0) console.log('iter', iter, 'open', open.length, node)
    if (node.x === last && node.y === last) {
      console.log('FOUND', node, 'closed', closed.size, 'of', grid.length ** 2)
      return node.g
    }
    for (const [x, y] of [[node.x + 1, node.y], [node.x, node.y + 1], [node.x - 1, node.y], [node.x, node.y - 1]]) {
      if (!grid[y]?.[x] || closed.has(x + ':' + y)) continue
      const g = node.g + grid[y][x]
      const f = g + h(x, y)
      // keep it sorted, sort() every loop took forever
      let lo = 0; let hi = open.length
      while (lo < hi) {
        const mid = (lo + hi) >> 1
        if (open[mid].f >= f) lo = mid + 1
        else hi = mid
      }
      open.splice(lo, 0, { x, y, g, f })
    }
  }
}

for (const [name, grid] of [['one', input], ['two', expand(input)]]) {
  const t = Date.now()
  console.log(grid[grid.length - 1].slice(-50).join(''))
  const res = astar(grid)
  console.log(`⭐ Part ${name} => ${res} (${Date.now() - t} ms)`)
}
