'use strict';
const text = require('fs').readFileSync(process.argv[2], 'utf-8');
const [depth, targetX, targetY] = text.match(/\d+/g).map(Number);
console.log('depth %d, target %d/%d', depth, targetX, targetY);

const cache = [];
function erosion(x, y) {
	if (!cache[x]) cache[x] = [];
	if (cache[x][y] === undefined) {
		let geo;
		if (x === targetX && y === targetY) geo = 0;
		else if (y === 0) geo = x * 16807;
		else if (x === 0) geo = y * 48271;
		else geo = erosion(x - 1, y) * erosion(x, y - 1);
		cache[x][y] = (geo + depth) % 20183;
	}
	return cache[x][y];
}
const allowed = [['torch', 'climb'], ['climb', 'neither'], ['torch', 'neither']];

const counts = [0, 0, 0];
for (let y = 0; y <= targetY; y++)
	for (let x = 0; x <= targetX; x++)
		counts[erosion(x, y) % 3]++;
console.log('rocky/wet/narrow', counts);
console.log('Answer 1 =', counts[1] + 2 * counts[2]);

function rescue() {
	const seen = new Set();
	const agenda = { 0: [{ x: 0, y: 0, tool: 'torch' }] };
	const plan = (t, s) => (agenda[t] = agenda[t] || []).push(s);
	let deepest = 0;
	for (let time = 0; ; time++) {
		for (const s of agenda[time] || []) {
			const key = `${s.x},${s.y},${s.tool}`;
			if (seen.has(key)) continue;
			seen.add(key);
			deepest = Math.max(deepest, s.y);
			if (s.x === targetX && s.y === targetY) {
				console.log('arrived!', s, seen.size);
				return time;
			}
			for (const tool of allowed[erosion(s.x, s.y) % 3])
				if (tool !== s.tool) plan(time + 7, { x: s.x, y: s.y, tool });
			for (const [dx, dy] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
				const x = s.x + dx, y = s.y + dy;
				if (x >= 0 && y >= 0 && allowed[erosion(x, y) % 3].includes(s.tool))
					plan(time + 1, { x, y, tool: s.tool });
			}
		}
		delete agenda[time];
		if (time % 100 === 0) console.log(`time ${time}: deepest ${deepest}, seen ${seen.size}`);
	}
}
console.log('Answer 2 =', rescue());
