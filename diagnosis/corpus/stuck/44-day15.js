var input = require("fs").readFileSync(process.argv[2]).toString().trim().split(/\s+/)
var n = input.length

function go(tiles) {
    var N = n * tiles
    var dist = new Array(N * N).fill(Infinity)
    var from = new Array(N * N).fill(-1)
    var buckets = [[0]]
    var pops = 0
    dist[0] = 0
    for (var d = 0; d < buckets.length; d++) {
        for (var p of buckets[d] || []) {
            if (dist[p] != d) continue
            pops++
            var x = p % N, y = (p - x) / N
            for (var [a, b] of [[x+1, y], [x, y+1], [x-1, y], [x, y-1]]) {
                if (a < 0 || b < 0 || a >= N || b >= N) continue
                var r = (+input[b % n][a % n] - 1 + Math.floor(a / n) + Math.floor(b / n)) % 9 + 1
                var k = b * N + a
                if (d + r < dist[k]) {
                    dist[k] = d + r
                    from[k] = p
                    if (!buckets[d + r]) buckets[d + r] = []
                    buckets[d + r].push(k)
                }
            }
        }
    }
    var path = []
    for (var c = N * N - 1; c >= 0; c = from[c]) path.push(c % N + "," + Math.floor(c / N))
    console.log("popped " + pops + " of " + N * N)
    console.log("path len " + path.length + " ends " + path.slice(0, 6).reverse().join(" -> "))
    return dist[N * N - 1]
}

console.log(n, input[0].length)
console.log(go(1))
console.log("-----")
console.log(go(5))
