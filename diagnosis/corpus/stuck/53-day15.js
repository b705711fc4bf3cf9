const fs = require('fs')

let grid = fs.readFileSync(process.argv[2], 'utf8')
  .split('\n')
  .map(l => l.trim())
  .filter(Boolean)
  .map(l => [...l].map(Number))

function dijkstra (g) {
  const size = g.length
  const visited = g.map(r => r.map(() => false))
  const queue = [{ x: 0, y: 0, risk: 0 }]
  let i = 0
  while (queue.length) {
    const cur = queue.shift()
    if (visited[cur.y][cur.x]) continue
    visited[cur.y][cur.x] = true
    if (i++ % 50000 === 0) console.log(i, queue.length, cur)
    if (cur.x === size - 1 && cur.y === size - 1) {
      console.log('END', cur, 'next in line', queue[0])
      return cur.risk
    }
    for (const [dx, dy] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
      const x = cur.x + dx
      const y = cur.y + dy
      if (g[y] === undefined || g[y][x] === undefined || visited[y][x]) continue
      const risk = cur.risk + g[y][x]
      // sorting every time was way too slow
      let lo = 0
      let hi = queue.length
      while (lo < hi) {
        const mid = (lo + hi) >> 1
        if (queue[mid].risk <= risk) lo = mid + 1
        else hi = mid
      }
      queue.splice(lo, 0, { x, y, risk })
    }
  }
}

console.log('part1 ->', dijkstra(grid))

const bump = (row, n) => row.map(v => (v + n) % 10 || 1)
const five = [0, 1, 2, 3, 4]
grid = grid.map(row => five.flatMap(n => bump(row, n)))
grid = five.flatMap(n => grid.map(row => bump(row, n)))
console.log('rows', grid.length, 'cols', grid[0].length)
console.log(grid[0].slice(0, 30).join(''))

console.log('part2 ->', dijkstra(grid))
