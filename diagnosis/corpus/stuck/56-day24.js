const fs = require("fs");

class Basin {
    constructor(text) {
        this.map = text.trim().split("\n").map(line => line.trim());
        this.width = this.map[0].length - 2;
        this.height = this.map.length - 2;
        this.minute = 0;
        this.blizzards = [];
        const dirs = { ">": [1, 0], "<": [-1, 0], "^": [0, -1], "v": [0, 1] };
        this.map.forEach((line, y) => [...line].forEach((ch, x) => {
            if (ch in dirs) this.blizzards.push({ x, y, dx: dirs[ch][0], dy: dirs[ch][1] });
        }));
    }

    tick() {
        this.minute++;
        const occupied = new Set();
        for (const b of this.blizzards) {
            b.x += b.dx;
            b.y += b.dy;
            if (b.x < 1) b.x = this.width;
            if (b.x > this.width) b.x = 1;
            if (b.y < 1) b.y = this.height;
            if (b.y > this.height) b.y = 1;
            occupied.add(b.x + ":" + b.y);
        }
        return occupied;
    }

    travel(from, to) {
        const distance = p => Math.abs(p.x - to.x) + Math.abs(p.y - to.y);
        let states = [from];
        while (distance(states[0]) > 0) {
            const taken = this.tick();
            const next = [];
            for (const s of [...states, from]) {
                for (const [dx, dy] of [[0, 0], [1, 0], [0, 1], [-1, 0], [0, -1]]) {
                    const x = s.x + dx, y = s.y + dy;
                    if (!this.map[y] || this.map[y][x] === "#" || taken.has(x + ":" + y)) continue;
                    taken.add(x + ":" + y);
                    next.push({ x, y });
                }
            }
            states = next.sort((a, b) => distance(a) - distance(b)).slice(0, 25);
            if (this.minute % 75 === 0) {
                console.log(`[${this.minute}] best ${JSON.stringify(states[0])}, ${distance(states[0])} to go`);
            }
        }
        return this.minute;
    }
}

const basin = new Basin(fs.readFileSync(process.argv[2], "utf8"));
const top = { x: 1, y: 0 };
const bottom = { x: basin.width, y: basin.height + 1 };
console.log("Loaded " + basin.blizzards.length + " blizzards, first:", basin.blizzards[0]);

console.log("Reached the goal in " + basin.travel(top, bottom) + " minutes");
console.log("Got the snacks at " + basin.travel(bottom, top));
console.log("Reached the goal again, " + basin.travel(top, bottom) + " minutes in total");
console.log("Finished in " + process.uptime().toFixed(2) + "s");
