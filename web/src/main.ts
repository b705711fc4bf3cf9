// Holds the state. Each event makes the next one, and all else follows from that.

import { address } from "./address";
import { Engine, messageOf } from "./engine";
import type { Dispatch, Event } from "./events";
import { fromHash } from "./link";
import { initial, type State } from "./state";
import { keeper, load } from "./storage";
import { update } from "./update";
import { box, editor, make } from "./view/dom";
import { entriesView } from "./view/entries";
import { inputView } from "./view/input";
import { questionsView } from "./view/questions";
import { resultView } from "./view/result";
import { stageView } from "./view/stage";
import { worker } from "./work";

async function start(): Promise<void> {
  const engine = await Engine.load();
  const days = await engine.call("catalogue", []);
  const kept = load();
  const mayMove = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  let state = initial(days, mayMove, Math.random().toString(36).slice(2), kept);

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
