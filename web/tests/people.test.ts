import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import axe from "axe-core";
import { checkout, holdCalls, open, paste, press } from "./page";

test("the puzzler asks about an answer without being shown ours", async ({ page }) => {
  await open(page, "#day=15");
  await page.getByLabel("Keep the answers from me").check();
  await expect(page.locator("dd")).toHaveText(["hidden", "hidden"]);
  await page.getByLabel("Your answer").fill("41");
  await press(page, "Explain");
  await expect(page.locator("#explanation")).toContainText("41 is too high");
  expect(await page.locator("main").innerText()).not.toMatch(
    /\b(40|315)\b|off-by-one|start-counted/,
  );

  await page.getByText("Compare my values").click();
  await expect(page.locator("#table option")).toHaveText(["map"]);
  await press(page, "Show");
  await expect(page.locator("#rows pre")).toContainText("1163751742\n1381373672");
});

test("an explanation has buttons, and no word of the command line", async ({ page }) => {
  await open(page, "#day=15");
  await page.getByText("Why is my answer wrong?").click();
  await page.getByLabel("Your answer").fill("1,085");
  await press(page, "Explain");
  await expect(page.locator("#explanation")).toContainText("1085 is too high");
  expect(await page.locator("#explanation").innerText()).not.toMatch(/`|--|runner/);
  await press(page, "Show our costs");
  await press(page, "Copy");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^ *0 +1 +7 .* 40\n$/s);
});

test("a long table is cut between rows, and a hidden field stops nothing", async ({ page }) => {
  await open(page, "#day=22&seed=1");
  await page.getByText("Compare my values").click();
  await page.getByLabel("Size", { exact: true }).fill("nonsense");
  await page.locator("#text").fill(readFileSync(`${checkout}/inputs/day15-generated.txt`, "utf8"));
  await expect(page.locator("#read")).toContainText("Chiton");
  await page.getByLabel("Table", { exact: true }).selectOption("costs");
  await page.getByLabel("Part of the table").selectOption("2");
  await press(page, "Show");
  await press(page, "Copy all the rows");
  const shown = await page.locator("#rows pre").innerText();
  expect(shown).toMatch(/\n…$/);
  expect(
    (await page.evaluate(() => navigator.clipboard.readText())).startsWith(shown.slice(0, -1)),
  ).toBe(true);
});

test("the student steps two searches together", async ({ page }) => {
  await open(page, "#day=15&part=1&show=dijkstra,astar&frame=5");
  const captions = page.locator("figcaption");
  await expect(captions).toHaveText(["dijkstra: 5 states expanded", "astar: 5 states expanded"]);
  await press(page, "One forward");
  await expect(captions.last()).toHaveText("astar: 6 states expanded");
  await page.getByLabel("Step", { exact: true }).fill("40");
  await expect(captions.first()).toHaveText("dijkstra: 40 states expanded");
  await press(page, "Play");
  await expect(captions.first()).toContainText("done");
});

test("the student sees why a cell is next", async ({ page }) => {
  await open(page, "#day=15&part=1&show=astar&step=1");
  const rows = page.locator("#queues tr");
  await expect(rows).toHaveText([
    "StateSo farEstimateSum",
    /^\([01],[01]\)11718$/,
    /^\([01],[01]\)11718$/,
  ]);
  await page.locator("#map-0").press("ArrowDown");
  await expect(page.locator("#states")).toHaveText(
    "astar so far + estimate: 0 + 18 = 18, expanded",
  );

  await page.goto("about:blank");
  await open(page, "#day=22&show=dijkstra&step=end");
  await page.locator("#map-0").press("ArrowDown");
  await expect(page.locator("#states")).toContainText(
    /torch 0 \+ 0 = 0, expanded.*gear 7 \+ 0 = 7/,
  );
});

test("a heavier estimate expands fewer states, until the answer is not the best", async ({
  page,
}) => {
  await open(page, "#day=15&seed=1&part=1&show=astar&step=end");
  const [slider, outcome] = [page.getByLabel("Weight of"), page.locator("#outcomes")];
  await expect(page.locator("#about")).toContainText("expands almost all that Dijkstra does");
  await slider.press("Home");
  await expect(outcome).toContainText("9,999 states expanded. Its answer, 694, is the best");
  await slider.press("End");
  await expect(outcome).toContainText(/ 198 states expanded.* not the best, which is 694/);
  await expect(page).toHaveURL(/weight=greedy/);
});

test("the readout of a valley follows the minute that is typed", async ({ page }) => {
  await open(page, "#day=24&part=1");
  await page.getByLabel("Minute").first().fill("3");
  await page.locator("#map-0").press("ArrowDown");
  await page.locator("#map-0").press("ArrowDown");
  await page.locator("#map-0").press("ArrowRight");
  await expect(page.locator("#pointed")).toContainText("(1,1) · holds: a < blizzard");

  // A search's states are of many minutes, so it has no weather.
  await page.getByLabel("What to show", { exact: true }).selectOption("astar");
  await page.getByLabel("Step", { exact: true }).fill("5");
  await expect(page.locator("#pointed")).toHaveText(/^\(1,1\) · on the route/);
});

test("the mouse keeps its cell as it zooms, and leaves the wheel and the right button alone", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 600 });
  await open(page, "#day=15&seed=1&part=1");
  await page.getByLabel("Click the map to edit it").check();
  const [map, position] = [page.locator("#map-0"), { x: 300, y: 40 }];
  const [text, pointed] = [await page.locator("#text").inputValue(), page.locator("#pointed")];
  await map.click({ position, button: "right" });
  await expect(pointed).toContainText("risk");
  const aimed = await pointed.innerText();

  await page.keyboard.down("Control");
  for (let turn = 0; turn < 5; turn++) await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await expect(page).toHaveURL(/zoom=12/);
  await map.hover({ position: { x: 500, y: 200 } });
  await expect(pointed).not.toHaveText(aimed);
  await map.hover({ position });
  await expect(pointed).toHaveText(aimed);

  const top = await page.evaluate(() => scrollY);
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(top);
  await expect(page.locator("#text")).toHaveValue(text);
});

test("the student points, zooms and edits by keyboard, and the route follows", async ({ page }) => {
  await open(page, "#day=15&part=1");
  await page.getByLabel("Click the map to edit it").check();
  const map = page.locator("#map-0");
  await map.press("ArrowDown");
  await map.press("ArrowDown");
  await expect(page.locator("#pointed")).toHaveText(
    "(0,1) · risk: 1 · least total: 1 · on the route at 1",
  );
  const before = await map.evaluate((canvas) => canvas.toDataURL());
  await map.press("+");
  await expect.poll(() => map.evaluate((canvas) => canvas.toDataURL())).not.toBe(before);
  await map.press("Enter");
  await expect(page.locator("#text")).toHaveValue(/^1163751742\n9381/);
  await expect(page.locator("#caption-0")).toContainText("Total risk 41");
});

test("a view has a link and a picture, but somebody's input has no link", async ({
  page,
  context,
}) => {
  await open(page, "#day=24&seed=1");
  await page.getByLabel("What to show", { exact: true }).selectOption("fast");
  await expect(page.locator("#caption-0")).toContainText("fast");
  await page.getByLabel("Frame").fill("100");
  await press(page, "Copy link");
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.locator("dd")).toHaveText(["248", "834"]);
  await expect(other.locator("#caption-0")).toHaveText(
    await page.locator("#caption-0").innerText(),
  );

  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Save picture")]);
  expect(readFileSync(await saved.path(), "latin1").slice(1, 4)).toBe("PNG");
  await page.locator("#text").fill("12\n34");
  await expect(page.locator("#link")).toBeHidden();
  expect(new URL(page.url()).hash).not.toMatch(/day|seed|12/);
});

test("the racer is told what the clock is worth", async ({ page }) => {
  await open(page, "#day=24");
  await page.getByText("Race the algorithms").click();
  await press(page, "Start the race");
  await expect(page.locator("#standings tr")).toHaveCount(5);
  await expect(page.locator("#standings")).toContainText(/clock moves in steps of \d/);
});

test("an inexact algorithm wins no race, and ends on its own route", async ({ page }) => {
  await open(page);
  await page.locator("#text").fill("19111\n19191\n11191\n99991\n99991");
  await expect(page.locator("#read")).toContainText("Chiton");
  await page.getByLabel("Part to show").selectOption("1");
  await page.getByLabel("What to show", { exact: true }).selectOption("dp");
  await expect(page.locator("#outcomes")).toContainText("16, is not the best, which is 12");
  await page.getByText("Race the algorithms").click();
  await press(page, "Start the race");
  await expect(page.locator("#standings tr").last()).toHaveText(/^dp.*inexact$/);
});

test("long work can be cancelled, and no request goes out after loading", async ({
  page,
  context,
}) => {
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  await open(page, "#day=22&seed=1");
  const loading = requests.splice(0).filter((url) => !url.startsWith("blob:"));
  expect(loading.every((url) => url.startsWith("http://127.0.0.1:4319/some/path/"))).toBe(true);

  await page.getByText("Race the algorithms").click();
  await holdCalls(page, "race");
  await press(page, "Start the race");
  await press(page, "Cancel");
  await expect(page.locator("#standings")).toHaveText("Cancelled. Try again");
  await page.locator("#map-0").press("ArrowDown");
  await expect(page.locator("#pointed")).toContainText("the mouth");
  expect(requests.filter((url) => !url.startsWith("blob:"))).toEqual([]);
});

test("the opening view plays, unless motion is to be reduced", async ({ page }) => {
  await open(page);
  await expect(page.locator("#play")).toHaveText("Pause");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("about:blank");
  await open(page);
  expect(await page.locator("#play").innerText()).toBe("Play");
  await expect(page.locator("figcaption").first()).toContainText("done");
});

for (const width of [1280, 360]) {
  test(`at ${width} pixels it fits, and axe finds nothing`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await open(page);
    await paste(page, "12\n34\n56");
    await page.locator("#text").press("7");
    await page.locator("#entries button[value] + button").last().click();
    await open(page, "#day=24&show=fast,astar&frame=20");
    await expect(page.locator("#read")).toContainText("Blizzard Basin");
    for (const summary of await page.locator("summary").all()) await summary.click();
    await page.getByLabel("Your answer").fill("17");
    for (const name of ["Explain", "Show", "Start the race"]) await press(page, name);
    await expect(page.locator("#standings table")).toBeVisible();
    await page.locator("#map-1").press("ArrowDown");
    await expect(page.locator("#states")).toContainText("astar");
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate("axe.run()");
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      width,
    );
    const heights = await page
      .locator("button:visible")
      .evaluateAll((all) => all.map((it) => it.offsetHeight));
    expect(Math.min(...heights)).toBeGreaterThanOrEqual(width < 500 ? 44 : 24);
  });
}

test("the page is at most 550 KB compressed", () => {
  const entries = readdirSync(new URL("../dist", import.meta.url), {
    recursive: true,
    withFileTypes: true,
  });
  const files = entries
    .filter((entry) => entry.isFile())
    .map((it) => readFileSync(`${it.parentPath}/${it.name}`));
  expect(files.length).toBeGreaterThan(3);
  expect(files.reduce((sum, file) => sum + gzipSync(file).length, 0)).toBeLessThanOrEqual(550_000);
});
