// Holds the state. Each event makes the next one, and all else follows from that.

import { address } from "./address";
import { Engine, messageOf } from "./engine";
import type { Dispatch, Event } from "./events";
import { fromHash } from "./link";
import { initial, type State } from "./state";
import { keptOf, load, save } from "./storage";
import { update } from "./update";
import { box, editor, make } from "./view/dom";
import { inputView } from "./view/input";
import { questionsView } from "./view/questions";
import { resultView } from "./view/result";
import { stageView } from "./view/stage";
import { worker } from "./work";

async function start(): Promise<void> {
  const engine = await Engine.load();
  const days = await engine.call("catalogue", []);
  let kept = load();
  let state = initial(days, !matchMedia("(prefers-reduced-motion: reduce)").matches, kept);

  const waiting: Event[] = [];
  const dispatch: Dispatch = (event) => {
    // An event that a follower raises waits until all have seen the state before it.
    if (waiting.push(event) > 1) return;
    try {
      for (const event of waiting) {
        state = update(state, event);
        for (const follow of followers) follow(state);
      }
    } finally {
      waiting.length = 0;
    }
  };
  const keep = (state: State): void => {
    const [was, now] = [kept, keptOf(state)];
    kept = now;
    if ((now.text !== was.text || now.isSecret !== was.isSecret) && !save(now))
      dispatch({ kind: "noticed", notice: "This browser will not keep that over a reload." });
  };
  const latest = (): State => state;
  const views = [inputView, resultView, stageView, questionsView].map((view) =>
    view(dispatch, latest),
  );
  const followers = [worker(engine, dispatch), ...views, address(dispatch), keep];

  // What was typed while the page loaded comes first.
  const typed = editor.value;
  state = update(state, { kind: "navigated", link: fromHash(location.hash) });
  dispatch(typed.trim() ? { kind: "brought", text: typed } : { kind: "noticed", notice: "" });
}

start().catch((thrown) => box("problem").replaceChildren(make("p", {}, messageOf(thrown))));
