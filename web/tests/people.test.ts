import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import axe from "axe-core";
import { open } from "./page";

const click = (page, name) => page.getByRole("button", { name, exact: true }).click();

test("the puzzler asks about an answer without being shown ours", async ({ page }) => {
  await open(page, "#day=15");
  await page.getByLabel("Keep the answers from me").check();
  await expect(page.locator("dd")).toHaveText(["hidden", "hidden"]);
  await page.getByLabel("Your answer").fill("41");
  await click(page, "Explain");
  await expect(page.locator("#explanation")).toContainText("start-counted");
  expect(await page.locator("main").innerText()).not.toMatch(/\b(40|315)\b|off-by-one/);

  await page.getByText("Compare my values").click();
  await click(page, "Show");
  await expect(page.locator("#rows pre")).toContainText("1163751742\n1381373672");
});

test("the student steps two searches together", async ({ page }) => {
  await open(page, "#day=15&part=1&show=dijkstra,astar&frame=5");
  const captions = page.locator("figcaption");
  await expect(captions).toHaveText(["dijkstra: 5 states expanded", "astar: 5 states expanded"]);
  await click(page, "Step forward");
  await expect(captions.last()).toHaveText("astar: 6 states expanded");
  await page.getByLabel("Frame").fill("40");
  await expect(captions.first()).toHaveText("dijkstra: 40 states expanded");
  await click(page, "Play");
  await expect(captions.first()).toContainText("done");
});

test("the student points, zooms and edits by keyboard, and the route follows", async ({ page }) => {
  await open(page, "#day=15&part=1");
  await page.getByLabel("Click the map to edit it").check();
  const map = page.locator("canvas");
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
  await expect(page.locator("figcaption")).toContainText("Total risk 41");
});

test("a view has a link and a picture, but somebody's input has no link", async ({
  page,
  context,
}) => {
  await open(page, "#day=24&seed=1");
  await page.getByLabel("What to show", { exact: true }).selectOption("fast");
  await expect(page.locator("figcaption")).toContainText("fast");
  await page.getByLabel("Frame").fill("100");
  await click(page, "Copy link");
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.locator("dd")).toHaveText(["248", "834"]);
  await expect(other.locator("figcaption")).toHaveText(
    await page.locator("figcaption").innerText(),
  );

  const [saved] = await Promise.all([page.waitForEvent("download"), click(page, "Save picture")]);
  expect(readFileSync(await saved.path(), "latin1").slice(1, 4)).toBe("PNG");
  await page.locator("#text").fill("12\n34");
  await expect(page.locator("#link")).toBeHidden();
  expect(page.url()).not.toContain("#");
});

test("the racer is told what the clock is worth", async ({ page }) => {
  await open(page, "#day=24");
  await page.getByText("Race the algorithms").click();
  await click(page, "Start the race");
  await expect(page.locator("#standings tr")).toHaveCount(4);
  await expect(page.locator("#standings")).toContainText(/clock moves in steps of \d/);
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
  await click(page, "Start the race");
  await click(page, "Cancel");
  await expect(page.locator("#standings")).toHaveText("Cancelled.");
  await page.locator("canvas").press("ArrowDown");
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
    await open(page, "#day=24&show=fast,astar&frame=20");
    for (const summary of await page.locator("summary").all()) await summary.click();
    await page.getByLabel("Your answer").fill("17");
    for (const name of ["Explain", "Show", "Start the race"]) await click(page, name);
    await expect(page.locator("#standings table")).toBeVisible();
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate("axe.run()");
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      width,
    );
  });
}

test("the page is at most 500 KB compressed", () => {
  const entries = readdirSync(new URL("../dist", import.meta.url), {
    recursive: true,
    withFileTypes: true,
  });
  const files = entries
    .filter((entry) => entry.isFile())
    .map((it) => readFileSync(`${it.parentPath}/${it.name}`));
  expect(files.length).toBeGreaterThan(3);
  expect(files.reduce((sum, file) => sum + gzipSync(file).length, 0)).toBeLessThanOrEqual(500_000);
});
