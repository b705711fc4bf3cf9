// The user's own route and answer.

import { expect, test } from "@playwright/test";
import { colourAt, drop, open, paste, press } from "./page";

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

test("the table of candidates stays until it is closed, or another input is brought", async ({
  page,
}) => {
  const [answer, kept] = [page.getByLabel("Your answer"), page.locator("#candidates pre").last()];
  const explain = async (given) => {
    await answer.fill(given);
    await press(page, "Explain");
    await expect(page.locator("#explanation")).toContainText(given);
  };
  await open(page, "#day=15");
  await page.getByText("Why is my answer wrong?").click();
  await explain("41");
  const table = await page.locator("#explanation pre").last().innerText();
  await expect(page.locator("#candidates")).toBeEmpty();
  await answer.fill("4");
  await expect(kept).toHaveText(table);
  await press(page, "Close");
  await expect(page.locator("#candidates")).toBeEmpty();

  await explain("41");
  await press(page, "Open the small input");
  const right = table.match(/\d+/)[0];
  await expect(page.locator("#answer-1")).toHaveText(right);
  await explain(`${Number(right) + 1}`);
  await page.locator("#text").press("1");
  await press(page, "Undo");
  await expect(kept).toHaveText(table);
  await press(page, "Mode Maze");
  await expect(page.locator("#candidates")).toBeEmpty();
});

test("judging never moves the focus, so no key overwrites a step", async ({ page }) => {
  await open(page, "#day=15&part=1");
  await judge(page, ROUTE);
  await expect(page.locator("#explanation")).toContainText("step");
  const order = page.getByLabel("Order of a step");
  await order.press("End");
  await expect(page.locator("#caption-0")).toContainText("(1,3)");
  await expect(order).toBeFocused();
  await page.keyboard.press("7");
  await expect(page.locator("#route")).toHaveValue(ROUTE);
  await press(page, "Select the step");
  await expect(page.locator("#route")).toBeFocused();
});

test("a file that is dropped on the route's box is the route", async ({ page }) => {
  await open(page, "#day=15&part=1");
  await page.getByText("Why is my answer wrong?").click();
  await drop(page, "#route", "route.txt", Buffer.from(`\ufeff${ROUTE}`, "utf16le"));
  await expect(page.locator("#route")).toHaveValue(ROUTE);
  await expect(page.locator("#explanation")).toContainText("the route is illegal");
  await drop(page, "#route", "empty.txt", []);
  await expect(page.locator("#route-problem")).toContainText("holds no route");
  await expect(page.locator("#route")).toHaveValue(ROUTE);
  await expect(page.locator("#answer-1")).toHaveText("40");
});

test("a valley is drawn at the minute of the first bad step", async ({ page }) => {
  await open(page, "#day=24&part=1");
  // The first cell holds a `>` at minute 0, and a `<` at minute 3.
  await judge(page, "1,0 1,0 1,0 1,1");
  await expect(page.locator("#caption-0")).toContainText("<");
  for (const key of ["ArrowUp", "ArrowRight", "ArrowDown"]) await page.locator("#map-0").press(key);
  await expect(page.locator("#pointed")).toContainText("(1,1) · holds: a < blizzard");
  // The name of the blizzard is set as code, and keeps the spaces around it.
  expect(await page.locator("#caption-0").innerText()).toMatch(/ < /);
});
