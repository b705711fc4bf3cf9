// The changes of state, with no browser: a stand-in does the worker's jobs.

import { expect, test } from "@playwright/test";
import { current, isCancelled, lensOf, next, solved } from "../src/jobs";
import { fromHash, toHash } from "../src/link";
import { END, initial, PLAIN_VIEW } from "../src/state";
import { update } from "../src/update";

const DAYS = [
  {
    id: "15",
    routeParts: [1, 2],
    algorithms: [{ name: "dijkstra" }, { name: "astar" }],
    tables: [],
  },
];

/** Digits are a scan, whose answer is its own text. */
function work({ name, given }, { input: { text } }) {
  if (name === "load") return `sample ${given[0]?.seed}`;
  if (name === "stage") return { width: 100, height: 100, panels: 1, steps: 840, frames: 900 };
  if (name !== "solve") return { of: text };
  if (/x/.test(text)) return { message: "refused" };
  return {
    day: "15",
    answers: [text],
    notes: [],
  };
}

function settled(state) {
  const job = next(state);
  return job ? settled(update(state, { kind: "finished", job, value: work(job, state) })) : state;
}

const after = (state, ...events) =>
  events.reduce((it, event) => settled(update(it, event, event.time)), state);
const typed = (text, time = 0) => ({ kind: "typed", text, time, isOneKey: true });
const sampled = (seed) => ({ kind: "sampled", sample: { day: "15", seed } });
const chose = (...algorithms) => ({ kind: "chose", choice: { algorithms } });
const [undid, redid] = [{ kind: "undid" }, { kind: "redid" }];
const MINE = "12\n34";
const start = after(
  initial(DAYS, false, "tab", { entries: [], isSecret: false }),
  { kind: "brought", text: MINE },
  { kind: "resized", screen: { width: 500, height: 400 } },
);

test("a result that comes after its input has gone is never shown", () => {
  const first = update(start, typed("11\n11"));
  const [job, second] = [next(first), update(first, typed("22\n22"))];
  const late = update(second, { kind: "finished", job, value: work(job, first) });
  expect(solved(late)).toBeUndefined();
  expect(solved(settled(late)).answers).toEqual(["22\n22"]);
});

test("an explanation falls with its input, its answer and the tick", () => {
  const explained = after(start, { kind: "askedWhy", of: "answer" });
  expect(current(explained, "explain")).toBeDefined();
  for (const event of [
    typed("1"),
    { kind: "filled", forms: { answer: "7" } },
    { kind: "set", flags: { isSecret: true } },
  ])
    expect(current(update(explained, event), "explain")).toBeUndefined();
});

test("undo takes back a run of keys at once, and redo brings it again", () => {
  const state = after(
    start,
    typed(`${MINE}5`, 5000),
    typed(`${MINE}56`, 5200),
    typed(`${MINE}567`, 9000),
  );
  expect(after(state, undid).input.text).toBe(`${MINE}56`);
  expect(after(state, undid, undid).input.text).toBe(MINE);
  expect(after(state, undid, undid, undid, redid).input.text).toBe(`${MINE}56`);
});

test("no number of samples displaces the user's own input", () => {
  const state = after(start, ...Array.from({ length: 300 }, (_, seed) => sampled(`${seed}`)));
  expect(state.entries[0].text).toBe(MINE);
  expect(after(state, ...Array(300).fill(undid)).input.text).toBe(MINE);
});

test("Undo takes a copy away only by taking back the edit that made it", () => {
  const texts = (state) => state.entries.map((it) => it.text);
  const edited = after(start, typed(`${MINE}5`));
  expect(texts(after(edited, undid))).toEqual([MINE]);
  expect(texts(after(edited, undid, redid))).toEqual([`${MINE}5`, MINE]);
  const [copy, original] = edited.entries.map((it) => it.key);
  const [recalled, forgot] = [
    { kind: "recalled", key: copy },
    { kind: "forgot", key: copy },
  ];
  const back = [forgot, { kind: "restored", key: copy }];
  for (const events of [
    [{ kind: "reverted" }, recalled, undid],
    [...back, undid, undid],
  ])
    expect(texts(after(edited, ...events))).toEqual([`${MINE}5`, MINE]);
  const alone = after(edited, { kind: "forgot", key: original }, sampled("1"), undid, undid);
  expect(texts(alone)).toEqual([`${MINE}5`]);
});

test("a paste is not kept in a copy that happens to have its text", () => {
  const state = after(
    start,
    typed(`${MINE}5`),
    { kind: "brought", text: `${MINE}5` },
    typed(`${MINE}56`),
  );
  expect(state.entries.filter((it) => !it.writer).map((it) => it.text)).toEqual([`${MINE}5`, MINE]);
});

test("what is forgotten cannot be had back", () => {
  const state = after(start, sampled("1"), undid, { kind: "forgot" });
  expect(JSON.stringify(state)).not.toContain("12\\n34");
});

test("asking twice is one job", () => {
  for (const event of [
    { kind: "askedRace" },
    { kind: "askedValues" },
    { kind: "askedWhy", of: "answer" },
  ]) {
    const once = update(start, event);
    expect(next(update(once, event))).toEqual(next(once));
  }
});

test("a cancelled view gives way to the last good one, until it is tried again", () => {
  const waiting = update(after(start, chose("dijkstra")), chose("astar"));
  const state = after(update(waiting, { kind: "worked", name: "stage" }), { kind: "cancelled" });
  expect(state.view.algorithms).toEqual(["dijkstra"]);
  expect(isCancelled(state, "stage")).toBe(true);
  expect(next(state)).toBeUndefined();
  expect(current(state, "shoot")).toBeDefined();
  expect(after(state, { kind: "retried" }).view.algorithms).toEqual(["astar"]);
});

test("zooming keeps the point that is aimed at, even in a corner", () => {
  for (const at of [
    [250, 200],
    [52, 2],
    [448, 398],
  ]) {
    const state = after(start, ...Array(4).fill({ kind: "zoomed", factor: 1.6, at }));
    const aimed = lensOf(start).toMap(...at);
    expect(lensOf(state).toMap(...at)).toEqual(aimed.map((it) => expect.closeTo(it)));
  }
});

test("a view comes back from its link", () => {
  const sample = { day: "15", seed: "7", size: "30x20" };
  for (const step of [0, 17, END]) {
    const view = {
      ...PLAIN_VIEW,
      part: 1,
      algorithms: ["dijkstra", "astar"],
      weight: "2.5",
      step,
      zoom: 4,
      centre: [3.5, 9],
    };
    expect(fromHash(toHash({ sample, view }))).toEqual({ sample, view });
  }
});

test("an old link's frame becomes the step that it showed", () => {
  const stepOf = (frame) =>
    after(start, { kind: "navigated", link: fromHash(`#day=15&show=astar&frame=${frame}`) }).view
      .step;
  expect([0, 210, 425].map(stepOf)).toEqual([0, 420, 845]);
});
