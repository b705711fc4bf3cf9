// The user's own route and answer.

import { expect, test } from "@playwright/test";
import { colourAt, open, paste, press } from "./page";

const FAULT = [255, 60, 160];
/** As rows and columns, with a diagonal step to x = 1, y = 3. */
const ROUTE = "[(0,0), (1,0), (2,0), (3,1), (3,2), (3,3)]";

async function judge(page, route) {
  await page.locator("#explain").evaluate((it) => it.setAttribute("open", ""));
  await page.getByLabel("Or paste the route").fill(route);
  await press(page, "Judge my route");
}

test("a route is drawn, and its first bad step is marked and selected", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page);
  await paste(page, "1999\n1999\n1999\n1111");
  await expect(page.locator("#answer-1")).toHaveText("6");
  await judge(page, ROUTE);
  await expect(page.locator("#explanation")).toContainText("step 3, (3,1)");
  await page.getByLabel("Order of a step").selectOption("rc");
  await judge(page, ROUTE);
  await expect(page.locator("#explanation")).toContainText("step 3, (1,3), with 3 spent");
  await expect(page.locator("#explanation")).toBeInViewport();
  const selected = (it) => it.value.slice(it.selectionStart, it.selectionEnd);
  expect(await page.locator("#route").evaluate(selected)).toBe("3,1");
  await expect.poll(() => colourAt(page, [1, 3], [4, 4])).toEqual(FAULT);

  await page.getByLabel("Order of a step").selectOption("xy");
  await expect(page.locator("#caption-0")).toContainText("step 3, (3,1)");
  await expect.poll(() => colourAt(page, [3, 1], [4, 4])).toEqual(FAULT);
  await page.getByLabel("What to show", { exact: true }).selectOption("");
  await expect(page.locator("#caption-0")).toContainText("Total risk");
});

test("with the tick, a best route gives nothing away", async ({ page }) => {
  await open(page);
  await paste(page, "1999\n7999\n7999\n7777");
  await page.getByLabel("Keep the answers from me").check();
  await judge(page, "0,0 0,1 0,2 0,3 1,3 2,3 3,3");
  await expect(page.locator("#caption-0")).toHaveText("Your route is a best one");
  for (const key of ["ArrowDown", "Shift+ArrowDown", "Shift+ArrowRight"])
    await page.locator("#map-0").press(key);
  await expect(page.locator("#pointed")).toHaveText("(3,3)");
  expect(await page.locator("main").innerText()).not.toContain("42");
});

test("in the cave, a route is for part 2", async ({ page }) => {
  await open(page, "#day=22");
  await judge(page, "0,0 0,1 0,3");
  await expect(page.locator("#route-part option")).toHaveText(["Part 2"]);
  await expect(page.locator("#explanation")).toContainText("part 2: the route is illegal");
});

test("the explanation stays beside the small input that it offers", async ({ page }) => {
  await open(page, "#day=15");
  await page.getByText("Why is my answer wrong?").click();
  await page.getByLabel("Your answer").fill("41");
  await press(page, "Explain");
  const table = await page.locator("#explanation pre").last().innerText();
  await press(page, "Open the small input");
  await expect(page.locator("#answer-1")).toHaveText(table.match(/\d+/)[0]);
  await expect(page.locator("#offered pre").last()).toHaveText(table);
  await press(page, "Mode Maze");
  await expect(page.locator("#offered")).toBeEmpty();
});
