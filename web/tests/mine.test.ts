// What a paste means, and My inputs.

import { expect, test } from "@playwright/test";
import { aim, bring, entries, file, open, paste, press } from "./page";

const CAVE = "depth: 510\ntarget: 7,12\n";
const scan = (risk, side = 3) => `${risk.repeat(side)}\n`.repeat(side);
const editor = (page) => page.locator("#text");
const first = (page) => page.locator("#answer-1");

test("a paste of several lines at a caret, or over everything, is a new input", async ({
  page,
}) => {
  await open(page, "#day=15");
  await aim(page, 5);
  await paste(page, "510 7,12");
  await expect(page.locator("#answer-2")).toHaveText("40");
  // Whether either text can be read makes no difference.
  for (const text of ["111\n1x1\n111\n", "404 Not Found\nsorry\n", scan("1"), scan("2")]) {
    await aim(page, 4);
    await paste(page, text);
    await expect(editor(page)).toHaveValue(text);
  }
  await expect(first(page)).toHaveText("8");
  await expect(page.locator("#problem")).toBeEmpty();
  await aim(page, 0, 12);
  await paste(page, "57");
  await expect(first(page)).toHaveText("7");
  await expect(entries(page)).toHaveCount(6);
});

test("any other paste edits, and Undo leaves the caret where the change was", async ({ page }) => {
  await open(page);
  await paste(page, scan("1"));
  await aim(page, 4);
  await paste(page, "999\n");
  await expect(editor(page)).toHaveValue("111\n999\n111\n111\n");
  await aim(page, 8, 15);
  await paste(page, "222\n333");
  await expect(editor(page)).toHaveValue("111\n999\n222\n333\n");
  await expect(first(page)).toHaveText("16");
  await expect(entries(page)).toHaveText(["Chiton, 3x4"]);

  await editor(page).press("ControlOrMeta+z");
  await editor(page).press("ControlOrMeta+z");
  await editor(page).press("7");
  await expect(editor(page)).toHaveValue("111\n7111\n111\n");
});

test("no key, small input or Undo destroys an entry, and one click brings it back", async ({
  page,
}) => {
  await open(page);
  await bring(page, file("cave.txt", CAVE));
  await expect(entries(page)).toHaveText(["Mode Maze, 7x12, cave.txt"]);
  await press(page, "Chiton");
  await expect(first(page)).toHaveText("40");
  await aim(page, 1, 2);
  await editor(page).press("9");
  await aim(page, 2, 3);
  await editor(page).press("9");
  await expect(entries(page)).toHaveText(["Chiton, 10x10", "Mode Maze, 7x12, cave.txt"]);
  for (let times = 0; times < 6; times++) await editor(page).press("ControlOrMeta+z");

  await page.reload();
  await entries(page).last().click();
  await expect(editor(page)).toHaveValue(CAVE);
  await page.goto("about:blank");
  await open(page, "#part=1");
  await expect(editor(page)).toHaveValue(CAVE);

  await press(page, "Forget Mode Maze, 7x12, cave.txt");
  await expect(editor(page)).toHaveValue(/^19/);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("510");
});

test("two tabs add to one list, and neither undoes the other's tick or Forget", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await open(page);
  await open(other);
  await paste(page, scan("1"));
  await other.getByLabel("Keep the answers from me").check();
  await paste(other, CAVE);
  await paste(page, scan("1", 4));
  const all = ["Chiton, 4x4", "Mode Maze, 7x12", "Chiton, 3x3"];
  for (const tab of [page, other]) await expect(entries(tab)).toHaveText(all);

  await press(page, "Forget Mode Maze, 7x12");
  await expect(entries(other)).toHaveCount(2);
  await paste(other, scan("1", 5));
  await expect(entries(other).first()).toHaveText("Chiton, 5x5");
  await page.reload();
  await expect(entries(page)).toHaveText(["Chiton, 5x5", "Chiton, 4x4", "Chiton, 3x3"]);
  await expect(first(page)).toHaveText("hidden");
});

test("it is said when the oldest is about to go, and when an input is too large to keep", async ({
  page,
}) => {
  await open(page);
  for (let side = 3; side < 15; side++) {
    await paste(page, scan("1", side));
    await expect(first(page)).toHaveText(`${2 * side - 2}`);
  }
  await expect(page.locator("#full")).toContainText("push out the oldest, Chiton, 3x3.");
  await bring(page, file("large.txt", scan("1", 600)));
  await expect(entries(page).first()).toHaveText("Chiton, 600x600, large.txt, not kept");
  await expect(page.locator("#notice")).toContainText("too large to keep");
  await expect(entries(page).last()).toHaveText("Chiton, 4x4");

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await paste(page, CAVE);
  await expect(entries(page).first()).toHaveText("Mode Maze, 7x12, not kept");
});

test("what version 1 stored opens whole, even behind a link", async ({ page }) => {
  await open(page);
  const stored = '{"version":1,"text":"510 7,12","isSecret":true}';
  await page.evaluate((it) => localStorage.setItem("three-shortest-paths", it), stored);
  for (const hash of ["#day=15", ""]) {
    await page.goto("about:blank");
    await page.goto(`./${hash}`);
    await expect(entries(page)).toHaveCount(1);
    await expect(page.getByLabel("Keep the answers from me")).toBeChecked();
  }
  await expect(editor(page)).toHaveValue("510 7,12");
  await expect(entries(page)).toHaveText(["Mode Maze, 7x12"]);
  expect(await page.evaluate(() => localStorage.getItem("three-shortest-paths"))).toBeNull();
});
