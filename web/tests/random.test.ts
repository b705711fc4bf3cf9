import { expect, test } from "@playwright/test";
import { file, open, paste, press } from "./page";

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

test("after every random action, what is shown belongs to the input in the editor", async ({
  page,
  browser,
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
  // A control that is hidden or out of reach is passed over, as a user would pass it over.
  const use = (selector, act) => () =>
    page.locator(selector).evaluate(
      (it, [act, roll]) => {
        if (!it.checkVisibility() || it.closest("[inert]")) return;
        if (act === "click") return it.click();
        if (it.options) it.selectedIndex = roll % it.options.length;
        else it.value = roll % 15;
        for (const kind of ["input", "change"]) it.dispatchEvent(new Event(kind));
      },
      [act, roll(1000)],
    );
  const actions = [
    () => paste(page, input()),
    () => page.locator("#text").fill(input()),
    () => page.locator("#text").press(pick(["Backspace", "7"])),
    () => page.locator("#file").setInputFiles(file("mine.txt", input())),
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
  await open(page, "#day=15");
  await page.getByLabel("of size").fill("9x7");
  for (const summary of await page.locator("summary").all()) await summary.click();
  await page.getByLabel("Your answer").fill("0");
  await page.getByLabel("Your answer").blur();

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
  }
  expect(failures).toEqual([]);
  for (const [what, times] of Object.entries(checked)) expect(times, what).toBeGreaterThan(0);
});
