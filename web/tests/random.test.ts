import { expect, test } from "@playwright/test";
import { aim, bring, dice, entries, file, open, paste, press } from "./page";

const ACTIONS = 400;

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
  const roll = dice();
  const pick = (list) => list[roll(list.length)];
  const failures = [];
  tabs.on("weberror", (it) => failures.push(it.error().message));

  // The truth about a text is what a second page makes of it, left in peace.
  const calm = await (await browser.newContext()).newPage();
  await open(calm);
  const truths = new Map();
  async function truthOf(text) {
    if (!truths.has(text)) {
      // A number in the name could be taken for another day's.
      const name = `${truths.size % 2 ? "odd" : "even"}.txt`;
      await calm.locator("#file").setInputFiles(file(name, text));
      await expect(calm.locator("#input")).toContainText(`${name}: `);
      // An edited input may be solved though it does not look like one of ours.
      const [{ problem }, anyway] = [await calm.evaluate(shown), calm.getByText(/ anyway$/)];
      if (await anyway.count()) {
        await anyway.click();
        await expect(calm.locator("#input")).toContainText(`${name}: `);
      }
      truths.set(text, { ...(await calm.evaluate(shown)), firstProblem: problem });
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
  const other = await tabs.newPage();
  const both = [page, other];
  const editor = (tab) => tab.locator("#text");
  const openKey = (tab) =>
    tab.evaluate(() => document.querySelector("#entries [aria-current=true]")?.value);
  // The text of each entry that was brought and not forgotten, by its key.
  const brought = new Map();
  // What each tab's editor must hold, if the last thing that it did was to type or to bring.
  const held = new Map();
  const acted = { typed: 0, forgot: 0, restored: 0, hadBack: 0 };

  async function bringBy(tab, way) {
    const text = input();
    await way(text);
    await expect(editor(tab)).toHaveValue(text);
    brought.set(await openKey(tab), text);
    return text;
  }
  async function type(tab) {
    // A sample that is still being made would replace the text that is read here.
    await expect(tab.locator("#read:visible", { hasText: "Reading" })).toHaveCount(0);
    const [text, keys] = [await editor(tab).inputValue(), `${1 + roll(999)}`];
    const at = roll(text.length + 1);
    await aim(tab, at);
    await editor(tab).pressSequentially(keys);
    acted.typed++;
    return text.slice(0, at) + keys + text.slice(at);
  }
  async function forgetOne(tab) {
    const key = pick([...brought.keys()]);
    if (!key) return;
    const text = brought.get(key);
    brought.delete(key);
    held.clear();
    await tab.locator(`#entries [value="${key}"] + button`).click();
    acted.forgot++;
    if (roll(2)) return;
    await tab.locator("#forgotten button").first().click();
    brought.set(key, text);
    acted.restored++;
  }
  async function haveBack(tab) {
    const key = pick([...brought.keys()]);
    if (!key) return;
    await tab.locator(`#entries [value="${key}"]`).click();
    acted.hadBack++;
    return brought.get(key);
  }
  /** An action in either tab. It may return what that tab's editor must hold from then on. */
  const inEither = (act) => async () => {
    const tab = pick(both);
    held.delete(tab);
    const text = await act(tab);
    if (typeof text === "string") held.set(tab, text);
  };
  async function reload() {
    const tab = pick(both);
    await tab.reload();
    await prepare(tab);
  }
  const goBy = (by) => (by < 0 ? navigation.canGoBack : navigation.canGoForward) && history.go(by);
  const keeping = [
    inEither((tab) => bringBy(tab, (text) => aim(tab, 1).then(() => paste(tab, text)))),
    inEither((tab) => bringBy(tab, (text) => editor(tab).fill(text))),
    inEither((tab) => bringBy(tab, (text) => bring(tab, file("mine.txt", text)))),
    ...Array(4).fill(inEither(type)),
    inEither((tab) => editor(tab).press("Backspace")),
    inEither((tab) => aim(tab, roll(9)).then(() => paste(tab, "5"))),
    ...Array(2).fill(inEither((tab) => editor(tab).press("ControlOrMeta+z"))),
    inEither((tab) => editor(tab).press("ControlOrMeta+y")),
    inEither(haveBack),
    inEither(forgetOne),
    // The newest entry is often a copy that the other tab is writing.
    inEither((tab) => entries(tab).evaluateAll((all) => all[0]?.click())),
    inEither((tab) => tab.evaluate(goBy, pick([-1, -1, 1])).then(() => tab.waitForTimeout(100))),
    reload,
  ];

  const stored = () =>
    Object.entries(localStorage)
      .filter(([key]) => key.includes("/input/"))
      .map(([key, value]) => [key.split("/").at(-1), JSON.parse(value).text]);
  async function canAllBeHad() {
    for (const tab of both) {
      const texts = new Map(await tab.evaluate(stored));
      expect([...brought].filter(([key, text]) => texts.get(key) !== text)).toEqual([]);
      const listed = await entries(tab).evaluateAll((all) => all.map((it) => it.value));
      expect(listed.sort()).toEqual([...texts.keys()].sort());
      const [key, text] = [await openKey(tab), await editor(tab).inputValue()];
      if (key) expect(text).toBe(texts.get(key));
      if (held.has(tab)) expect(text).toBe(held.get(tab));
    }
  }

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
  const others = [
    () => press(page, pick(["Chiton", "Mode Maze", "Blizzard Basin", "Random"])),
    () => page.mouse.click(700 + roll(300), 200 + roll(200)),
    () => page.waitForTimeout(200),
    ...[
      "#revert",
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

  const onThePage = (act) => () => {
    held.delete(page);
    return act();
  };
  const actions = [...keeping, ...others.map(onThePage)];

  await page.setViewportSize({ width: 1280, height: 2400 });
  async function prepare(page) {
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
  await prepare(page);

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
      const unnamed = (words) => words.replace(/^\w+\.txt(, edited)?: /, "");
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
        holds("problem", [truth.problem, truth.firstProblem].map(unnamed), unnamed(now.problem));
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
  for (const [what, times] of Object.entries({ ...checked, ...acted }))
    expect(times, what).toBeGreaterThan(0);
});
