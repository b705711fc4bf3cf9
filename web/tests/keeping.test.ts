// The page loses no work, and shows nothing that belongs to another input.

import { expect, test } from "@playwright/test";
import { bring, countCalls, file, holdCalls, open, paste, press } from "./page";

const CAVE = "depth: 510\ntarget: 7,12\n";
const scan = (risk) => `${risk.repeat(12)}\n`.repeat(12);

test("an input and the tick outlast a reload, until they are forgotten", async ({ page }) => {
  await open(page);
  await page.getByLabel("Keep the answers from me").check();
  await paste(page, CAVE);
  await page.reload();
  await expect(page.locator("#text")).toHaveValue(CAVE);
  await expect(page.getByLabel("Keep the answers from me")).toBeChecked();
  await expect(page.locator("dd")).toHaveText(["hidden", "hidden"]);

  await press(page, "Forget my inputs and settings");
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
  await page.reload();
  await expect(page.locator("#read")).toContainText("12x100");
  await expect(page.getByLabel("Keep the answers from me")).not.toBeChecked();
});

test("a tick that is set while the page loads holds", async ({ page }) => {
  await page.route("**/*.wasm", async (route) => {
    await page.getByLabel("Keep the answers from me").check();
    await route.continue();
  });
  await page.goto("./#day=15");
  await expect(page.locator("dd")).toHaveText(["hidden", "hidden"]);
  await page.unrouteAll();
  await page.reload();
  await expect(page.locator("dd")).toHaveText(["hidden", "hidden"]);
});

test("a tab that shows the tick hides the answers after a reload, whatever another tab does", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await open(tab, "#day=15");
  await other.getByLabel("Keep the answers from me").check();
  await expect(page.locator("dd")).toHaveText(["hidden", "hidden"]);
  await other.getByLabel("Keep the answers from me").uncheck();
  for (const tab of [page, other]) await tab.reload();
  await expect(other.locator("dd")).toHaveText(["40", "315"]);
  await expect(page.locator("dd")).toHaveText(["hidden", "hidden"]);
});

test("a typed input can be had back after a day, Random, a file or an edit on the map", async ({
  page,
}) => {
  await open(page, "#day=15&part=1");
  const [editor, typed] = [page.locator("#text"), "123\n456\n789"];
  await editor.clear();
  await editor.pressSequentially(typed);
  await page.getByLabel("Click the map to edit it").check();
  const changes = [
    () => press(page, "Blizzard Basin"),
    () => press(page, "Random"),
    () => bring(page, file("cave.txt", CAVE)),
    () => page.locator("#panels:not(.old) #map-0").click(),
  ];
  for (const [index, change] of changes.entries()) {
    await expect(page.locator("dd").first()).toHaveText("20");
    await change();
    await expect(editor).not.toHaveValue(typed);
    await (index % 2 ? press(page, "Undo") : editor.press("ControlOrMeta+z"));
    await expect(editor).toHaveValue(typed);
  }
  await press(page, "Redo");
  await expect(editor).toHaveValue(/^123\n4[^5]6\n789/);
});

test("the editor, the answers and the error are of one file, which is named", async ({ page }) => {
  await open(page, "#day=15");
  await bring(page, file("bad.txt", "123\n1x3\n123"));
  await expect(page.locator("#problem")).toContainText("bad.txt: ");
  await expect(page.locator("#text")).toHaveValue("123\n1x3\n123");
  await expect(page.locator("#result")).toBeHidden();

  await bring(page, file("large.txt", `${"1".repeat(600)}\n`.repeat(600)));
  await expect(page.locator("dd").first()).toHaveText("1198");
  await expect(page.locator("#read")).toContainText("large.txt: ");
  await expect(page.locator("#text")).toHaveValue("");
  await expect(page.locator("#text")).toHaveAttribute("placeholder", /^large.txt/);
  await expect(page.locator("#problem")).toBeEmpty();
});

test("results go when the input changes, even while work is under way", async ({ page }) => {
  await open(page, "#day=22&seed=1");
  for (const summary of await page.locator("summary").all()) await summary.click();
  await press(page, "Show");
  await page.getByLabel("Your answer").fill("17");
  await press(page, "Explain");
  await expect(page.locator("#explanation")).toContainText("17 is too low");
  await expect(page.locator("#rows pre")).toBeVisible();
  await holdCalls(page, "race");
  await press(page, "Start the race");
  await expect(page.locator("#busy")).toBeVisible();

  // Read in the same task as the change, before any new work can have ended.
  const shown = await page.locator("#text").evaluate((editor, text) => {
    editor.value = text;
    editor.dispatchEvent(new InputEvent("input"));
    const results = document.querySelectorAll("dd, #explanation, #rows, #standings, #caption-0");
    return [...results].map((it) => it.textContent).join("");
  }, scan("1"));
  expect(shown).toBe("………");
  await expect(page.locator("dd").first()).toHaveText("22");
  await expect(page.locator("#busy")).toBeHidden();
  await expect(page.locator("#standings")).toBeEmpty();
});

test("Cancel leaves the last good view, and a retry", async ({ page }) => {
  await open(page, "#day=15");
  const [caption, shown] = [
    page.locator("#caption-0"),
    page.getByLabel("What to show", { exact: true }),
  ];
  const route = await caption.innerText();
  await holdCalls(page, "stage");
  await shown.selectOption("dijkstra");
  await press(page, "Cancel");
  await expect(shown).toHaveValue("");
  await expect(caption).toHaveText(route);
  await page.locator("#map-0").press("ArrowDown");
  await expect(page.locator("#pointed")).toContainText("(0,0)");

  await press(page, "Try again");
  await expect(caption).toContainText("dijkstra");
});

test("after Cancel, the map says that it has stopped, and shows no other cell's values", async ({
  page,
}) => {
  await open(page, "#day=15&part=1");
  const [map, pointed] = [page.locator("#map-0"), page.locator("#pointed")];
  await map.press("ArrowDown");
  await expect(pointed).toContainText("(0,0)");
  await holdCalls(page, "stage");
  await page.getByLabel("What to show", { exact: true }).selectOption("dijkstra");
  await press(page, "Cancel");
  await map.hover();
  await expect(pointed).toHaveText("Cancel has stopped the map. Go on");
  await pointed.getByRole("button").press("Enter");
  await expect(pointed).toContainText(/^\([45],[45]\) · risk/);
});

test("one press of Cancel stops everything", async ({ page }) => {
  await countCalls(page);
  await open(page, "#day=15&show=dijkstra");
  await holdCalls(page, "stage");
  await press(page, "Mode Maze");
  await press(page, "Cancel");
  const calls = await page.evaluate(() => window.calls);
  await page.locator("#map-0").hover();
  await expect(page.locator("#stage-problem")).toHaveText("Cancelled. Try again");
  await expect(page.locator("#busy")).toBeHidden();
  expect(await page.evaluate(() => window.calls)).toEqual(calls);
  await press(page, "Try again");
  await expect(page.locator("#outcomes")).toContainText("Its answer, 45, is the best");
});

test("a double click does the work once", async ({ page }) => {
  await countCalls(page);
  await open(page, "#day=15");
  for (const summary of await page.locator("summary").all()) await summary.click();
  await page.getByLabel("Your answer").fill("41");
  const presses = {
    Random: "#read",
    Explain: "#explanation",
    Show: "#rows",
    "Start the race": "#standings",
  };
  await page.getByLabel("of size").fill("9x9");
  for (const [name, result] of Object.entries(presses)) {
    await page.getByRole("button", { name, exact: true }).dblclick({ delay: 40 });
    await expect(page.locator(result)).toContainText(/\d/);
  }
  await page.locator("#map-0").press("ArrowDown");
  await expect(page.locator("#pointed")).toContainText("(0,0)");
  expect(await page.evaluate(() => window.calls)).toMatchObject({
    load: 2,
    explain: 1,
    values: 1,
    race: 1,
  });
});

test("the address follows the view, and Back leads to the view before", async ({
  page,
  context,
}) => {
  await open(page, "#day=15&seed=1&part=1&show=astar&step=50");
  await press(page, "Zoom in");
  await page.getByLabel("Frame").press("End");
  await expect(page).toHaveURL(/#day=15&seed=1&part=1&show=astar&step=end&zoom=1.6,50,50$/);
  await expect(page.locator("#caption-0")).toContainText("done");
  const picture = (of) => of.locator("#map-0").evaluate((canvas) => canvas.toDataURL());
  const [address, seen] = [page.url(), await picture(page)];

  await press(page, "Copy link");
  const other = await context.newPage();
  await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect.poll(() => picture(other)).toBe(seen);
  await other.close();

  await press(page, "Mode Maze");
  await expect(page).toHaveURL(/#day=22/);
  await expect(page.locator("dd").first()).toHaveText("114");
  await page.goBack();
  await expect(page).toHaveURL(address);
  await expect(page.locator("dd").first()).toHaveText("694");
  await expect.poll(() => picture(page)).toBe(seen);
});

test("a link gives its size or a message, and a size can be typed", async ({ page }) => {
  await open(page, "#day=15&seed=1&size=1000x1000&part=1");
  await expect(page.locator("#read")).toContainText("1000x1000");
  for (const wrong of ["size=0x0", "size=99999x99999", "size=big", "seed=x"]) {
    await page.goto("about:blank");
    await page.goto(`./#day=15&${wrong}`);
    await expect(page.locator("#problem")).toContainText("That input cannot be made: ");
  }
  await press(page, "Blizzard Basin");
  await expect(page.locator("dd").first()).toHaveText("18");
  await page.getByLabel("of size").fill("30x8");
  await press(page, "Random");
  await expect(page.locator("#read")).toHaveText("Blizzard Basin, day 24, of size 30x8");
});

test("a link of 3824582 opens at the same moment", async ({ page }) => {
  await open(page, "#day=15&seed=1&part=1&show=dijkstra,astar&frame=210");
  await expect(page.locator("#caption-0")).toHaveText("dijkstra: 4,999 states expanded");
});
