var fs = require('fs');
var nums = fs.readFileSync(process.argv[2]).toString().match(/\d+/g).map(Number);
var depth = nums[0], target = { x: nums[1], y: nums[2] };
var maxX = target.x + 150, maxY = target.y + 150;
console.log('input: ' + JSON.stringify({ depth: depth, target: target }));

var level = [], risk = 0;
for (var y = 0; y <= maxY; y++) {
    level[y] = [];
    for (var x = 0; x <= maxX; x++) {
        var index;
        if (y == 0) index = x * 16807;
        else if (x == 0) index = y * 48271;
        else index = level[y - 1][x] * level[y][x - 1];
        level[y][x] = (index + depth) % 20183;
        if (x <= target.x && y <= target.y) risk += level[y][x] % 3;
    }
}
console.log('Day 22, part 1: ' + risk);

var pending = { 0: [[0, 0, 1]] }, visited = new Set(), result;
function add(t, s) {
    (pending[t] = pending[t] || []).push(s);
}
for (var time = 0; result === undefined && Object.keys(pending).length; time++) {
    (pending[time] || []).forEach(function (s) {
        var x = s[0], y = s[1], tool = s[2];
        if (x < 0 || y < 0 || x > maxX || y > maxY) return;
        if (level[y][x] % 3 == tool || visited.has(s.join())) return;
        visited.add(s.join());
        if (x == target.x && y == target.y) {
            console.log('  at target with tool ' + tool + ' after ' + time);
            if (tool == 1) result = time;
        }
        add(time + 1, [x + 1, y, tool]);
        add(time + 1, [x - 1, y, tool]);
        add(time + 1, [x, y + 1, tool]);
        add(time + 1, [x, y - 1, tool]);
        add(time + 7, [x, y, (tool + 1) % 3]);
        add(time + 7, [x, y, (tool + 2) % 3]);
    });
    delete pending[time];
    if (time % 100 == 0) process.stdout.write(time + '.. ');
}
console.log('Day 22, part 2: ' + result);
console.log('visited ' + visited.size);
