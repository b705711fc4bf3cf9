// `npm run bench` prints how quick the page is, on the inputs of real size in inputs/.

import { readFileSync } from "node:fs";
import { test } from "@playwright/test";
import { checkout, open } from "./page";

const PASTES = 7;

/** The milliseconds from pasting into a fresh page, as it plays, until the route is painted. */
async function timePaste(page, text) {
  await page.goto("about:blank");
  await open(page);
  await page.waitForTimeout(1000);
  return page.evaluate(async (text) => {
    const [editor, started] = [document.querySelector("#text"), performance.now()];
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    // A caption is written as its map is painted.
    const caption = () => document.querySelector("figcaption").textContent;
    while (!/risk|minutes/.test(caption())) await new Promise(requestAnimationFrame);
    return Math.round(performance.now() - started);
  }, text);
}

for (const day of [15, 22, 24]) {
  test(`day ${day}`, async ({ page }) => {
    const text = readFileSync(`${checkout}/inputs/day${day}-generated.txt`, "utf8");
    const times = [];
    while (times.length < PASTES) times.push(await timePaste(page, text));
    console.log(
      `  from paste to answers and route, in ms: ${times.sort((a, b) => a - b).join(" ")}`,
    );

    for (const show of ["dijkstra,astar", "fast"]) {
      await page.goto("about:blank");
      await open(page, `#day=${day}&seed=1&show=${show}`);
      const captions = await page.evaluate(async () => {
        const [seen, caption] = [new Set(), document.querySelector("figcaption")];
        new MutationObserver(() => seen.add(caption.textContent)).observe(caption, {
          childList: true,
        });
        await new Promise((resolve) => setTimeout(resolve, 5000));
        return seen.size;
      });
      console.log(`  ${show}: ${(captions / 5).toFixed(0)} frames a second`);
    }

    await page.getByText("Race the algorithms").click();
    await page.getByRole("button", { name: "Start the race" }).click();
    await page.locator("#standings table").waitFor();
    console.log(await page.locator("#standings table").innerText());
  });
}
