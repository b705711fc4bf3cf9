// What a paste means, and My inputs.

import { expect, test } from "@playwright/test";
import { aim, bring, entries, file, open, paste, press, texts, titles } from "./page";

const CAVE = "depth: 510\ntarget: 7,12\n";
const scan = (risk, side = 3) => `${risk.repeat(side)}\n`.repeat(side);
const editor = (page) => page.locator("#text");
const first = (page) => page.locator("#answer-1");
const forget = (page, title) => page.getByRole("button", { name: `Forget ${title}` }).click();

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
  await paste(page, "510 7,13");
  await expect(page.locator("#read")).toContainText("7x13");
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
  await expect(titles(page)).toHaveText(["Chiton, 3x4, edited", "Chiton, 3x3"]);

  await editor(page).press("ControlOrMeta+z");
  await editor(page).press("ControlOrMeta+z");
  await editor(page).press("7");
  await expect(editor(page)).toHaveValue("111\n7111\n111\n");
});

test("all but the last line end is everything, and so is a paste outside any field", async ({
  page,
}) => {
  await open(page);
  await bring(page, file("cave.txt", CAVE));
  await expect(editor(page)).toHaveValue(CAVE);
  await aim(page, 0, CAVE.length - 1);
  await paste(page, scan("1"));
  await expect(titles(page)).toHaveText(["Chiton, 3x3", "Mode Maze, 7x12, cave.txt"]);

  await page.evaluate((text) => navigator.clipboard.writeText(text), scan("2"));
  await page.locator("h1").click();
  await page.keyboard.press("ControlOrMeta+v");
  await expect(first(page)).toHaveText("8");
  await page.getByLabel("of size").press("ControlOrMeta+v");
  expect(await texts(page)).toEqual([scan("2"), scan("1"), CAVE]);
});

test("an edit makes a copy, which is marked and leads back to its original", async ({ page }) => {
  await open(page);
  await bring(page, file("cave.txt", CAVE));
  await expect(editor(page)).toHaveValue(CAVE);
  for (const digit of "73") {
    await aim(page, 8, 9);
    await editor(page).press(digit);
    await page.reload();
    await expect(page.locator("#read")).toContainText("cave.txt, edited: Mode Maze");
  }
  await expect(titles(page)).toHaveText([/cave.txt, edited$/, /cave.txt$/]);
  await expect(entries(page).first()).toContainText(/\d:\d\d:\d\d.* “depth: 530 target/);
  await press(page, "Back to the original");
  await expect(editor(page)).toHaveValue(CAVE);
  await expect(page.locator("#edited")).toBeHidden();
  expect(await texts(page)).toEqual([CAVE.replace("510", "530"), CAVE]);
});

test("a copy that equals its original is no entry, and no number of inputs pushes one out", async ({
  page,
}) => {
  await open(page);
  const scans = Array.from({ length: 15 }, (_, more) => scan("1", 3 + more));
  for (const text of scans) await paste(page, text);
  await press(page, "Chiton");
  await page.getByLabel("Click the map to edit it").check();
  for (let round = 0; round < 10; round++) {
    await expect(first(page)).toHaveText("40");
    await page.locator("#panels:not(.old) #map-0").click({ position: { x: 400, y: 100 } });
    await expect(entries(page)).toHaveCount(16);
    await press(page, "Undo");
    await expect(entries(page)).toHaveCount(15);
  }
  await aim(page, 3);
  await editor(page).press("5");
  await expect(entries(page)).toHaveCount(16);
  await editor(page).press("Backspace");
  await expect(page).toHaveURL(/#day=15/);
  await page.reload();
  await expect(first(page)).toHaveText("40");
  expect(await texts(page)).toEqual(scans.reverse());
});

test("a file that is empty or no text is no entry, and a large one is kept", async ({ page }) => {
  await open(page);
  for (const [name, bytes] of [
    ["empty.txt", []],
    ["picture.png", [137, 80, 78, 71, 13, 10, 26, 10, 0, 0, 0, 13]],
  ]) {
    await bring(page, file(name, bytes));
    await expect(page.locator("#problem")).toContainText(`${name}: `);
    await expect(page.locator("#input")).not.toContainText(/not kept|too large/i);
  }
  await bring(page, file("large.txt", scan("1", 600)));
  await expect(titles(page)).toHaveText(["Chiton, 600x600, large.txt"]);
  await page.reload();
  await expect(first(page)).toHaveText("1198");
});

test("forgetting an entry can be undone until the page is left", async ({ page }) => {
  await open(page);
  await paste(page, scan("1"));
  await paste(page, CAVE);
  await forget(page, "Mode Maze");
  await expect(editor(page)).toHaveValue(scan("1"));
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("depth");
  await press(page, "Undo");
  await expect(editor(page)).toHaveValue(CAVE);

  await forget(page, "Mode Maze");
  await forget(page, "Chiton");
  await paste(page, scan("2"));
  await page.getByRole("button", { name: "Bring back Mode Maze" }).click();
  await page.reload();
  await expect(first(page)).toHaveText("8");
  await expect(page.locator("#forgotten")).toBeEmpty();
  expect(await texts(page)).toEqual([scan("2"), CAVE]);
});

test("a tab that only looks loses no key of another's, and one that edits makes its own copy", async ({
  page,
  context,
}) => {
  await open(page);
  await paste(page, scan("1"));
  await aim(page, 12);
  await editor(page).pressSequentially("222\n");
  const other = await context.newPage();
  await open(other);
  const rows = "333\n".repeat(20);
  await editor(page).pressSequentially(rows, { delay: 5 });
  const typed = `${scan("1")}222\n${rows}`;
  for (const tab of [page, other]) await expect(editor(tab)).toHaveValue(typed);

  await editor(other).press("ControlOrMeta+z");
  await aim(other, 0);
  await editor(other).pressSequentially("999\n");
  await expect(entries(page)).toHaveCount(3);
  await expect(editor(page)).toHaveValue(typed);
  await page.reload();
  await expect(editor(page)).toHaveValue(typed);
  expect(await texts(page)).toEqual([`999\n${typed}`, typed, scan("1")]);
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
  for (const tab of [page, other]) await expect(titles(tab)).toHaveText(all);

  await forget(page, "Mode Maze");
  await expect(entries(other)).toHaveCount(2);
  await paste(other, scan("1", 5));
  await expect(titles(other).first()).toHaveText("Chiton, 5x5");
  await page.reload();
  await expect(titles(page)).toHaveText(["Chiton, 5x5", "Chiton, 4x4", "Chiton, 3x3"]);
  await expect(first(page)).toHaveText("hidden");
});

test("when the storage is full, the new input is the one that is not kept, until there is room", async ({
  page,
}) => {
  await open(page);
  await paste(page, scan("1", 30));
  await expect(first(page)).toHaveText("58");
  await page.evaluate(fillStorage);
  await paste(page, CAVE);
  await expect(entries(page)).toContainText(["Not kept", "Chiton, 30x30"]);
  await expect(entries(page).last()).not.toContainText("Not kept");
  await expect(page.locator("#unkept")).toContainText("a reload will lose it");

  await forget(page, "Chiton");
  await expect(page.locator("#unkept")).toBeEmpty();
  await page.reload();
  await expect(editor(page)).toHaveValue(CAVE);
});

function fillStorage() {
  for (let size = 1 << 23, count = 0; size >= 1; ) {
    try {
      localStorage.setItem(`${count++}`, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

test("what version 2 stored opens whole, and an edit leaves it as it was", async ({ page }) => {
  await open(page);
  const stored = {
    "three-shortest-paths/input/a-1": `{"version":2,"text":${JSON.stringify(CAVE)},"name":"cave.txt","broughtAt":1000,"usedAt":3000,"day":"22","size":"7x12"}`,
    "three-shortest-paths/input/b-4": '{"version":2,"text":"1x","broughtAt":2000,"usedAt":2000}',
    "three-shortest-paths/secret": '{"version":2,"isSecret":true}',
  };
  await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  await page.goto("about:blank");
  await page.goto("./");
  await expect(titles(page)).toHaveText(["Not solved", "Mode Maze, 7x12, cave.txt"]);
  await expect(first(page)).toHaveText("hidden");
  await expect(editor(page)).toHaveValue(CAVE);
  await aim(page, 7);
  await editor(page).press("1");
  expect(await texts(page)).toEqual([CAVE.replace("510", "1510"), "1x", CAVE]);
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(stored);
});

test("what version 1 stored opens whole, though there is no room to move it", async ({ page }) => {
  await open(page);
  const stored = '{"version":1,"text":"510 7,12","isSecret":false}';
  await page.evaluate((it) => localStorage.setItem("three-shortest-paths", it), stored);
  await page.evaluate(fillStorage);
  for (let visit = 0; visit < 2; visit++) {
    await page.goto("about:blank");
    await page.goto("./");
    await expect(editor(page)).toHaveValue("510 7,12");
    await expect(entries(page)).toHaveCount(1);
  }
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
  await expect(titles(page)).toHaveText(["Mode Maze, 7x12"]);
  expect(await page.evaluate(() => localStorage.getItem("three-shortest-paths"))).toBeNull();
});
