// Holds the state. Each event makes the next one, and all else follows from that.
//
// Data flows one way. update/ works out the next state after an event, and does not touch the DOM.
// jobs.ts and work.ts have the worker do what that state needs, view/ draws it, and address.ts and
// storage.ts keep in step with it. No rule of a puzzle and no diagnosis is written in TypeScript:
// `engine` runs in the worker. WebAssembly cannot be interrupted, so Cancel replaces the worker.
//
// A paste is a new input if it is outside any field, or if everything in the editor is selected. So
// it is if nothing is selected, and it has several lines or goes into an untouched example. Any
// other paste edits. update/entries.ts says how the user's inputs are kept.
//
// `npm test` uses the browser that CHROMIUM names, or one on the PATH, or else installs one.
// Firefox needs `firefox-esr`, and WebKit needs `WebKitWebDriver` and `xvfb-run`. SEED=2 changes
// the tests' random actions, and INPUTS=FOLDER FOLDERS="a b" takes their inputs from FOLDER/a,
// FOLDER/b and FOLDER/refused.

import { address } from "./address";
import { Engine, messageOf } from "./engine";
import type { Dispatch, Event } from "./events";
import { fromHash } from "./link";
import { initial, type State } from "./state";
import { keeper, keepTick, load, migrate, nameOfTab } from "./storage";
import { update } from "./update";
import { box, editor, field, make } from "./view/dom";
import { entriesView } from "./view/entries";
import { inputView } from "./view/input";
import { questionsView } from "./view/questions";
import { resultView } from "./view/result";
import { stageView } from "./view/stage";
import { worker } from "./work";

async function start(): Promise<void> {
  migrate();
  const [tab, tick] = [nameOfTab(), field("secret")];
  // The box can be ticked long before the solver has loaded.
  if (tick.checked) keepTick(true);
  tick.checked ||= load().isSecret;
  tick.onchange = () => keepTick(tick.checked);

  const engine = await Engine.load();
  const days = await engine.call("catalogue", []);
  const kept = load();
  kept.isSecret ||= tick.checked;
  const mayMove = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  let state = initial(days, mayMove, tab, kept);

  const waiting: Event[] = [];
  const dispatch: Dispatch = (event) => {
    // An event that a follower raises waits until all have seen the state before it.
    if (waiting.push(event) > 1) return;
    try {
      for (const event of waiting) {
        state = update(state, event, Date.now());
        for (const follow of followers) follow(state);
      }
    } finally {
      waiting.length = 0;
    }
  };
  const latest = (): State => state;
  const views = [inputView, entriesView, resultView, stageView, questionsView].map((view) =>
    view(dispatch, latest),
  );
  const followers = [worker(engine, dispatch), ...views, address(dispatch), keeper(kept, dispatch)];

  // What was typed while the page loaded comes first.
  const typed = editor.value;
  state = update(state, { kind: "navigated", link: fromHash(location.hash) }, Date.now());
  dispatch(typed.trim() ? { kind: "brought", text: typed } : { kind: "noticed", notice: "" });
}

start().catch((thrown) => box("problem").replaceChildren(make("p", {}, messageOf(thrown))));
