// Watching a search or a journey, step by step.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { colourAt, holdCalls, open, paste, press } from "./page";

const NEXT = [255, 60, 160];
const step = (page) => page.locator("#step");

async function point(page, x, y) {
  const keys = ["Up", ...Array(x).fill("Right"), ...Array(y).fill("Down")];
  for (const key of keys) await page.locator("#map-0").press(`Arrow${key}`);
}

test("a valley's picture is of the minute in the field, with every blizzard named", async ({
  page,
}) => {
  await open(page, "#day=24");
  await point(page, 3, 1);
  await expect(step(page)).toHaveValue("0");
  await expect(page.locator("#pointed")).toContainText("(3,1) · holds: no blizzard");
  await press(page, "One forward");
  await expect(step(page)).toHaveValue("1");
  await expect(page.locator("#pointed")).toContainText("holds: 3 blizzards, > < v");
});

test("visits that are not listed are counted", async ({ page }) => {
  await open(page);
  await page.getByLabel("Part to show").selectOption("1");
  await paste(page, "#.#######\n#.<<<<<.#\n#.......#\n#######.#");
  await expect(page.locator("#read")).toContainText("7x2");
  await point(page, 1, 0);
  await expect(page.locator("#pointed")).toContainText("on the route at 0, 1, 2, 3, and 2 more");
});

test("on a phone, the controls never move", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, "#day=22&seed=1&size=12x100&show=dijkstra,astar&step=300");
  const top = () =>
    page.locator("#play").evaluate((it) => it.getBoundingClientRect().top + scrollY);
  const before = await top();
  await page.locator("#map-0").press("ArrowDown");
  await expect(page.locator("#states")).toContainText("astar");
  expect(await top()).toBe(before);
  await press(page, "Play");
  await expect(page.locator("#states")).toBeEmpty();
  expect(await top()).toBe(before);
});

test("at 1280x800 the map, the controls and the queue are in one view, and the next cell is marked", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.axes = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      if (this.font.startsWith("11px")) window.axes.add(text);
      fillText.call(this, text, ...place);
    };
  });
  await open(page, "#day=15&part=1&show=astar,dijkstra&step=12");
  await expect(page.locator("#queues tr")).toHaveCount(12);
  for (const id of ["map-0", "play", "weight", "queues"])
    await expect(page.locator(`#${id}`)).toBeInViewport({ ratio: 1 });
  const next = (await page.locator("#queues tr:nth-of-type(2) th").first().innerText()).match(
    /\d/g,
  );
  await expect.poll(() => colourAt(page, next.map(Number), [10, 10], 0.5)).toEqual(NEXT);
  expect(await page.evaluate(() => [...window.axes].join(""))).toBe("0123456789");
});

test("a search that has ended says so, and one back is one state", async ({ page }) => {
  await open(page, "#day=15&part=1&show=dijkstra&step=end");
  await expect(page.locator("#queues")).toHaveText("dijkstra has ended, so no state is next.");
  const last = Number(await step(page).inputValue());
  await press(page, "One back");
  await expect(page.locator("#caption-0")).toHaveText(`dijkstra: ${last - 1} states expanded`);
  await expect(page.locator("#queues tr").first()).toContainText("State");
  for (const [typed, held] of [
    ["5000", last],
    ["-3", 0],
  ]) {
    await step(page).fill(typed);
    await expect(step(page)).toHaveValue(`${held}`);
  }
});

test("the page says why a higher weight can do better", async ({ page }) => {
  for (const [weight, verdict] of [
    ["2.12", "is not the best"],
    ["2.15", "40, is the best"],
  ]) {
    await page.goto("about:blank");
    await open(page, `#day=15&part=1&show=astar&step=end&weight=${weight}`);
    await expect(page.locator("#outcomes")).toContainText(verdict);
    await expect(page.locator("#about")).toContainText("rounded down");
  }
});

test("the weight has steps of an eighth, and can be typed", async ({ page }) => {
  await open(page, "#day=15&part=1&show=astar&step=end&weight=1.75");
  const [typed, outcomes] = [page.getByLabel("Weight, as a number"), page.locator("#outcomes")];
  await expect(outcomes).toContainText("40, is the best");
  await page.getByLabel("Weight of").press("ArrowRight");
  await expect(typed).toHaveValue("1.875");
  await expect(outcomes).toContainText("is not the best");
  await typed.fill("heavy");
  await expect(page.locator("#stage-problem")).toContainText("give a number from 0 to 1000");
  await typed.fill("2.15");
  await expect(page.locator("#caption-0")).toContainText("weight 2.15");
});

test("each of two maps describes its own route", async ({ page }) => {
  await open(page);
  await paste(page, "19111\n19191\n11191\n99991\n99991");
  await expect(page.locator("#answer-1")).toHaveText("12");
  await page.evaluate(() => location.assign("#part=1&show=dp,dijkstra&step=end"));
  await expect(page.locator("#outcomes")).toContainText("16, is not the best");
  await point(page, 4, 4);
  await expect(page.locator("#pointed")).toContainText("on the route at 16");
  await page.locator("#map-1").press("ArrowDown");
  await expect(page.locator("#pointed")).toContainText("on the route at 12");
});

test("a search is drawn with its own route, through cells that it expanded", async ({ page }) => {
  await open(page);
  await paste(page, "111\n111\n111");
  await expect(page.locator("#answer-1")).toHaveText("4");
  await page.evaluate(() => location.assign("#part=1&show=astar&step=end"));
  await expect(page.locator("#caption-0")).toContainText("astar: 4 states expanded");
  const expanded = [];
  for (const cell of ["0,0", "1,0", "2,0", "0,1", "1,1", "2,1", "0,2", "1,2"]) {
    for (const key of ["Shift+ArrowUp", "Shift+ArrowLeft"]) await page.locator("#map-0").press(key);
    await point(page, ...cell.split(",").map(Number));
    await expect(page.locator("#pointed")).toContainText(`(${cell})`);
    const words = await page.locator("#readout").innerText();
    expect(words.includes("on the route"), words).toBe(words.includes("expanded"));
    if (words.includes("expanded")) expanded.push(cell);
  }
  expect(expanded).toHaveLength(4);
});

test("the expedition is not drawn until there is a route", async ({ page }) => {
  await open(page, "#day=24&part=1&show=dijkstra&step=3");
  const atTheExit = () => colourAt(page, [6, 5], [8, 6]);
  const ground = await colourAt(page, [5, 4], [8, 6]);
  expect(await atTheExit()).toEqual(ground);
  await page.getByLabel("Frame").press("End");
  await expect.poll(atTheExit).not.toEqual(ground);
});

test("beside fast, one forward is one state", async ({ page }) => {
  await open(page);
  await paste(page, "111\n111\n111");
  await expect(page.locator("#answer-1")).toHaveText("4");
  await page.evaluate(() => location.assign("#part=1&show=astar,fast&step=0"));
  for (let states = 1; states <= 4; states++) {
    await expect(page.locator("#caption-0")).toContainText(`astar: ${states - 1} state`);
    await press(page, "One forward");
  }
  await expect(page.locator("figcaption")).toContainText(["4 states expanded, done", "done"]);
});

test("a second algorithm keeps the zoom, and a part with no search offers none", async ({
  page,
}) => {
  await open(page, "#day=22&show=astar&step=5&zoom=2,5,5");
  await page.getByLabel("What to show beside it").selectOption("dijkstra");
  await expect(page).toHaveURL(/show=astar,dijkstra.*zoom=2,5,5/);
  await page.getByLabel("Part to show").selectOption("1");
  await expect(page.locator("#first option")).toHaveText(["The map"]);
  await expect(page.locator("#second")).toBeHidden();
  await page.getByLabel("Part to show").selectOption("2");
  await expect(page.locator("#second")).toHaveValue("dijkstra");
});

test("at 320 pixels, no caption and no digit of the step is cut off", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, "#day=15&seed=1&show=astar,dijkstra&weight=7.125&step=200000");
  await expect(step(page)).toHaveValue("200000");
  await expect(page.locator("#caption-0")).toContainText("not the best");
  const isWhole = (it) => {
    const words = document.createRange();
    words.selectNodeContents(it);
    const [inner, outer] = [words.getBoundingClientRect(), it.getBoundingClientRect()];
    return inner.top >= outer.top - 2 && inner.bottom <= outer.bottom + 2;
  };
  expect(await page.locator("#caption-0").evaluate(isWhole)).toBe(true);
  expect(await step(page).evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  const heights = await page.locator("canvas").evaluateAll((all) => all.map((it) => it.height));
  expect(heights[0]).toBe(heights[1]);
});

test("no route is not called the best answer", async ({ page }) => {
  await open(page);
  await paste(page, "#.###\n#<<<#\n###.#");
  await expect(page.locator("#answer-1")).toHaveText("no route");
  await page.getByLabel("What to show", { exact: true }).selectOption("astar");
  await expect(page.locator("#outcomes")).toContainText("It has shown that there is no route.");
});

test("while a race runs, the count waits for the map", async ({ page }) => {
  await open(page, "#day=22&seed=1&size=12x100&show=dijkstra&step=0");
  await page.getByText("Race the algorithms").click();
  await holdCalls(page, "race");
  await press(page, "Play");
  await press(page, "Start the race");
  await expect(page.locator("#busy")).toBeVisible();
  const count = await step(page).inputValue();
  await page.evaluate(async () => {
    for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
  });
  await expect(step(page)).toHaveValue(count);
});

test("a saved picture has no pointer's box, and no two keys alike", async ({ page }) => {
  const saved = async () => {
    const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Save picture")]);
    return readFileSync(await file.path(), "base64");
  };
  for (const day of [22, 24]) {
    await page.goto("about:blank");
    await open(page, `#day=${day}`);
    await point(page, 1, 1);
    await expect(page.locator("#pointed")).toContainText("(1,1)");
    const picture = await saved();
    await page.locator("#map-0").press("ArrowRight");
    await expect(page.locator("#pointed")).toContainText("(2,1)");
    expect(await saved()).toBe(picture);

    const swatches = await page.evaluate(async (picture) => {
      const bytes = Uint8Array.from(atob(picture), (it) => it.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const [top, columns] = [
        84 + document.querySelector("#map-0").height,
        Math.floor((image.width - 24) / 240),
      ];
      return [...document.querySelectorAll("#legend li")].map((_, at) =>
        context
          .getImageData(24 + (at % columns) * 240, top + Math.floor(at / columns) * 24, 14, 14)
          .data.join(),
      );
    }, picture);
    expect(new Set(swatches).size).toBe(swatches.length);
  }
});
