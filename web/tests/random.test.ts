import { expect, test } from "@playwright/test";
import { aim, entries, file, open, paste, press } from "./page";

const SEED = Number(process.env.SEED ?? 1);
const ACTIONS = 400;

/** Park and Miller's generator: a whole number below `bound` for each call. */
function dice(seed) {
  return (bound) => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed % bound;
  };
}

/** What the page shows, read at one instant. */
function shown() {
  const words = (selector) => {
    const element = document.querySelector(selector);
    return element.checkVisibility() ? element.textContent : "";
  };
  const value = (selector) => document.querySelector(selector).value;
  const seen = [
    "#read",
    "#answer-1",
    "#answer-2",
    "#problem",
    "#caption-0",
    "#explanation",
    "#rows",
    "#outcomes",
  ];
  const [read, one, two, problem, caption, explanation, rows, outcomes] = seen.map(words);
  const isSecret = document.querySelector("#secret").checked;
  return {
    text: value("#text"),
    part: value("#part"),
    isSecret,
    read,
    one,
    two,
    problem,
    caption,
    explanation,
    rows,
    outcomes,
  };
}

test("after every random action, what is shown belongs to the editor, and no input is lost", async ({
  page,
  browser,
  context: tabs,
}) => {
  test.setTimeout(600_000);
  const roll = dice(SEED);
  const pick = (list) => list[roll(list.length)];
  const failures = [];
  page.on("pageerror", (error) => failures.push(error.message));

  // The truth about a text is what a second page makes of it, left in peace.
  const calm = await (await browser.newContext()).newPage();
  await open(calm);
  const truths = new Map();
  async function truthOf(text) {
    if (!truths.has(text)) {
      const name = `${truths.size}.txt`;
      await calm.locator("#file").setInputFiles(file(name, text));
      await expect(calm.locator("#input")).toContainText(`${name}: `);
      truths.set(text, await calm.evaluate(shown));
    }
    return truths.get(text);
  }

  const scan = () => {
    const side = 3 + roll(8);
    const row = () => Array.from({ length: side }, () => 1 + roll(9)).join("");
    return Array.from({ length: side }, row).join("\n");
  };
  const input = () =>
    pick([
      scan,
      scan,
      () => `depth: ${500 + roll(9000)}\ntarget: ${1 + roll(9)},${1 + roll(30)}`,
      () => `${scan()}x`,
    ])();
  // What each entry must hold, by its key, the oldest first. An entry changes only while it is open.
  const mine = new Map();
  const other = await tabs.newPage();
  const openEntry = (tab) =>
    tab.evaluate(() => [
      document.querySelector("#entries [aria-current=true]")?.value,
      document.querySelector("#text").value,
    ]);
  function note([key, text]) {
    if (key) mine.set(key, text);
    if (mine.size > 12) mine.delete(mine.keys().next().value);
  }
  async function bringBy(tab, way) {
    const text = input();
    await way(text);
    await expect.poll(() => openEntry(tab)).toEqual([expect.any(String), text]);
    note(await openEntry(tab));
  }
  async function forgetOne(tab) {
    const key = pick([...mine.keys(), "none"]);
    if (mine.delete(key)) await tab.locator(`#entries [value="${key}"] + button`).click();
  }
  const stored = () =>
    Object.entries(localStorage)
      .filter(([key]) => key.includes("/input/"))
      .map(([key, value]) => [key.split("/").at(-1), JSON.parse(value).text]);
  async function canAllBeHad() {
    const own = await openEntry(page);
    // The other tab may have just pushed the open entry out, or forgotten it.
    if (mine.has(own[0]) || !known.has(own[0])) note(own);
    for (const key of mine.keys()) known.add(key);
    expect(new Map(await page.evaluate(stored))).toEqual(mine);
    for (const tab of [page, other]) expect(await entries(tab).count()).toBe(mine.size);
  }
  const known = new Set();

  // A control that is hidden or out of reach is passed over, as a user would pass it over.
  const use = (selector, act) => () =>
    page.locator(selector).evaluateAll(
      (all, [act, roll]) => {
        const it = all[roll % all.length];
        if (!it?.checkVisibility() || it.closest("[inert]")) return;
        if (act === "click") return it.click();
        if (it.options) it.selectedIndex = roll % it.options.length;
        else it.value = roll % 15;
        for (const kind of ["input", "change"]) it.dispatchEvent(new Event(kind));
      },
      [act, roll(1000)],
    );
  const actions = [
    () => bringBy(page, (text) => aim(page, 1).then(() => paste(page, text))),
    () => bringBy(page, (text) => page.locator("#text").fill(text)),
    () => bringBy(page, (text) => page.locator("#file").setInputFiles(file("mine.txt", text))),
    () => page.locator("#text").press(pick(["Backspace", "7"])),
    () => aim(page, roll(9)).then(() => paste(page, "5")),
    () => page.reload().then(prepare),
    () => bringBy(other, (text) => aim(other, 1).then(() => paste(other, text))),
    async () => roll(2) || forgetOne(pick([page, other])),
    use("#entries button[value]", "click"),
    () => press(page, pick(["Chiton", "Mode Maze", "Blizzard Basin", "Random"])),
    () =>
      page.evaluate(
        (by) => history.length > 4 && navigation.canGoBack && history.go(by),
        pick([-1, 1]),
      ),
    () => page.mouse.click(700 + roll(300), 200 + roll(200)),
    () => page.waitForTimeout(200),
    ...[
      "#undo",
      "#redo",
      "#play",
      "#forward",
      "#zoom-in",
      "#editing",
      "#cancel",
      "#start-race",
      "#explain-form button",
      "#values-form button",
      "#explain-form button",
      "#values-form button",
    ].map((it) => use(it, "click")),
    ...["#part", "#first", "#second", "#weight", "#step"].map((it) => use(it, "set")),
    async () => roll(3) || use("#secret", "click")(),
    async () =>
      (await page.getByLabel("Keep the answers").isChecked()) && use("#secret", "click")(),
  ];

  await page.setViewportSize({ width: 1280, height: 2400 });
  async function prepare() {
    await expect(page.locator("#days button")).toHaveCount(3);
    await page.evaluate(() => {
      for (const details of document.querySelectorAll("details")) details.open = true;
      for (const [id, value] of [
        ["random-size", "9x7"],
        ["given", "0"],
      ])
        Object.assign(document.getElementById(id), { value }).dispatchEvent(new Event("input"));
    });
  }
  await open(other, "#day=24");
  await open(page, "#day=15");
  await prepare();

  const checked = { answers: 0, problem: 0, caption: 0, explanation: 0, rows: 0, outcomes: 0 };
  for (let count = 0; count < ACTIONS; count++) {
    await pick(actions)();
    // Both at once and a little later, when the work may have ended.
    for (const pause of [0, 40]) {
      await page.waitForTimeout(pause);
      const now = await page.evaluate(shown);
      const truth = now.text ? await truthOf(now.text) : { read: "", problem: "" };
      const context = `action ${count}: ${JSON.stringify(now)}`;
      const holds = (what, got, wanted) => {
        checked[what]++;
        expect(got, context).toContain(wanted);
      };
      const unnamed = (words) => words.replace(/^\w+\.txt: /, "");
      const best = now.part === "1" ? truth.one : truth.two;
      const isChiton = truth.read.includes("Chiton");

      if (now.one && now.one !== "…") {
        const answers = now.isSecret ? "hidden hidden" : `${truth.one} ${truth.two}`;
        holds(
          "answers",
          [`${unnamed(now.read)} ${now.one} ${now.two}`],
          `${unnamed(truth.read)} ${answers}`,
        );
      }
      if (now.problem && now.text && !now.problem.startsWith("Cancelled"))
        holds("problem", [unnamed(now.problem)], unnamed(truth.problem));
      if (/^Total risk \d/.test(now.caption)) holds("caption", now.caption.match(/\d+/), best);
      if (now.outcomes) holds("outcomes", now.outcomes.match(/\d+/g), best);
      if (/right answer is/.test(now.explanation))
        holds("explanation", now.explanation, `right answer is ${truth.one}.`);
      if (now.rows && isChiton)
        holds("rows", now.text.replace(/\s/g, ""), now.rows.match(/\d+/)[0]);
    }
    await expect(canAllBeHad, `action ${count}`).toPass({ timeout: 5000 });
  }
  expect(failures).toEqual([]);
  for (const [what, times] of Object.entries(checked)) expect(times, what).toBeGreaterThan(0);
});
