var fs = require("fs");
var nums = fs.readFileSync(process.argv[2], "utf8").match(/\d+/g).map(Number);
var depth = nums[0], tx = nums[1], ty = nums[2];

var PAD = 15;
var width = tx + PAD, height = ty + PAD;
console.log("grid " + width + "x" + height + " depth " + depth);

var ero = [], type = [], risk = 0;
for (var y = 0; y < height; y++) {
    ero.push([]);
    type.push([]);
    for (var x = 0; x < width; x++) {
        var geo;
        if ((x == 0 && y == 0) || (x == tx && y == ty)) geo = 0;
        else if (y == 0) geo = x * 16807;
        else if (x == 0) geo = y * 48271;
        else geo = ero[y][x - 1] * ero[y - 1][x];
        ero[y][x] = (geo + depth) % 20183;
        type[y][x] = ero[y][x] % 3;
        if (x <= tx && y <= ty) risk += type[y][x];
    }
}
console.log("ero 1,0 = " + ero[0][1] + "  0,1 = " + ero[1][0] + "  1,1 = " + ero[1][1]);
console.log("risk level " + risk);

// 0 neither 1 torch 2 gear, tool n is banned in type n
var dist = type.map(function (row) {
    return row.map(function () { return [Infinity, Infinity, Infinity]; });
});
var queue = [];
function visit(x, y, tool, d) {
    if (x < 0 || y < 0 || x >= width || y >= height) return;
    if (type[y][x] == tool || dist[y][x][tool] <= d) return;
    dist[y][x][tool] = d;
    queue.push([x, y, tool, d]);
    if (x == tx && y == ty && tool == 1) console.log("new best " + d + " (queue " + queue.length + ")");
}
visit(0, 0, 1, 0);
var rounds = 0;
while (queue.length) {
    var batch = queue;
    queue = [];
    rounds++;
    batch.forEach(function (s) {
        if (s[3] > dist[s[1]][s[0]][s[2]]) return;
        visit(s[0] + 1, s[1], s[2], s[3] + 1);
        visit(s[0] - 1, s[1], s[2], s[3] + 1);
        visit(s[0], s[1] + 1, s[2], s[3] + 1);
        visit(s[0], s[1] - 1, s[2], s[3] + 1);
        for (var t = 0; t < 3; t++) visit(s[0], s[1], t, s[3] + 7);
    });
}
console.log(dist[ty][tx]);
console.log("fastest " + dist[ty][tx][1] + " minutes");
console.log("rounds " + rounds);
