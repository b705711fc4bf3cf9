const { target, regionType } = require("./cave");

const ALLOWED = [["torch", "gear"], ["gear", "none"], ["torch", "none"]];
const remaining = (x, y) => Math.abs(target[0] - x) + Math.abs(target[1] - y);

function fewestMinutes() {
  const pending = [];
  const closed = new Set();
  const push = (minutes, x, y, tool) =>
    (pending[minutes + remaining(x, y)] ??= []).push([minutes, x, y, tool]);

  push(0, 0, 0, "gear");
  for (const group of pending) {
    while (group?.length) {
      const [minutes, x, y, tool] = group.pop();
      const key = `${tool} ${x} ${y}`;
      if (closed.has(key)) continue;
      closed.add(key);
      if (remaining(x, y) === 0 && tool === "torch") return minutes;

      push(minutes + 7, x, y, ALLOWED[regionType(x, y)].find((other) => other !== tool));
      for (const [nx, ny] of [[x - 1, y], [x, y - 1], [x + 1, y], [x, y + 1]]) {
        if (nx < 0 || ny < 0) continue;
        if (ALLOWED[regionType(nx, ny)].includes(tool)) push(minutes + 1, nx, ny, tool);
      }
    }
  }
}

console.log(fewestMinutes());
