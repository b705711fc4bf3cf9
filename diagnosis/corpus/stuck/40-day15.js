// 15b
const fs = require('fs');
const tile = fs.readFileSync(process.argv[2], 'utf8').split('\n').map(s => s.trim()).filter(Boolean).map(s => s.split('').map(Number));

const bump = row => row.map(v => (v === 9 ? 1 : v + 1));

let strip = tile.map(row => {
    let out = [];
    for (let i = 0; i < 5; i++, row = bump(row)) out = out.concat(row);
    return out;
});
let map = [];
for (let i = 0; i < 5; i++, strip = strip.map(bump)) map = map.concat(strip);
console.log(map.length);
console.log(map[0].length);

const best = map.map(row => row.map(() => Infinity));
best[0][0] = 0;
const end = map.length - 1;

let dirty = [[0, 0]];
let waves = 0;
let updates = 0;
let last = Infinity;
while (dirty.length > 0) {
    const next = new Map();
    dirty.forEach(([r, c]) => {
        [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]].forEach(([rr, cc]) => {
            if (rr < 0 || cc < 0 || rr > end || cc > end) return;
            if (best[r][c] + map[rr][cc] < best[rr][cc]) {
                best[rr][cc] = best[r][c] + map[rr][cc];
                next.set(rr * map.length + cc, [rr, cc]);
                updates++;
            }
        });
    });
    dirty = [...next.values()];
    if (++waves % 100 === 0) process.stdout.write(dirty.length + ' ');
    if (best[end][end] < last) {
        last = best[end][end];
        console.log('\nhere', last);
    }
}
console.log('\nwaves', waves, 'updates', updates);
console.log(best[end].slice(-5));
console.log('answer??', best[end][end]);
