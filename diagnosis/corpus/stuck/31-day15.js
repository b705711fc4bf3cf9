const { readFileSync } = require("node:fs");

const DEBUG = true;
const dbg = (...a) => DEBUG && console.error("[dbg]", ...a);

const rows = readFileSync(process.argv[2], "ascii").trim().split(/\s+/);
const n = rows.length;

function run(k) {
	const N = n * k;
	const cost = new Uint8Array(N * N);
	for (let i = 0; i < N * N; i++) {
		const x = i % N, y = (i / N) | 0;
		cost[i] = ((+rows[y % n][x % n] - 1 + ((x / n) | 0) + ((y / n) | 0)) % 9) + 1;
	}
	const dist = new Int32Array(N * N).fill(-1);
	dist[0] = 0;
	const buckets = [[0]];
	let widest = 0;
	for (let d = 0; d < buckets.length; d++) {
		const b = buckets[d] ?? [];
		widest = Math.max(widest, b.length);
		if (d % 500 === 0) dbg("bucket", d, "size", b.length);
		for (const i of b) {
			const x = i % N;
			for (const j of [x > 0 ? i - 1 : -1, x < N - 1 ? i + 1 : -1, i - N, i + N]) {
				if (j < 0 || j >= N * N || dist[j] >= 0) continue;
				dist[j] = d + cost[j];
				(buckets[dist[j]] ??= []).push(j);
			}
		}
	}
	console.log("corners", dist[0], dist[N - 1], dist[N * N - N], dist[N * N - 1]);
	console.log("buckets", buckets.length, "widest", widest);
	return { size: N, risk: dist[N * N - 1] };
}

const results = {};
for (const [label, k] of [["small", 1], ["big", 5]]) {
	const t = performance.now();
	results[label] = { ...run(k), ms: Math.round(performance.now() - t) };
}
console.table(results);
