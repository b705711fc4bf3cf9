// The next state, from a state and an event. It touches nothing else, so it runs without a browser.

import type { Event } from "../events";
import { current, type Job, lensOf, solved, wanted } from "../jobs";
import { PLAIN_VIEW, type State } from "../state";
import { changeInput, edited, settlePaste } from "./input";
import { changeView, settleView } from "./view";

export function update(state: State, event: Event): State {
  return settleView(settlePaste(changed(state, event)));
}

function changed(state: State, event: Event): State {
  const { asked, forms } = state;
  switch (event.kind) {
    case "typed":
    case "pasted":
    case "opened":
    case "sampled":
    case "brought":
    case "undid":
    case "redid":
    case "forgot":
    case "navigated":
      return changeInput(state, event);
    case "set":
      return { ...state, ...event.flags };
    case "filled": {
      const touches = (name: string | undefined): boolean => !!name && name in event.forms;
      const explain = touches("part") || touches(asked.explain) ? undefined : asked.explain;
      return {
        ...state,
        forms: { ...forms, ...event.forms },
        asked: { ...asked, explain, values: touches("table") ? undefined : asked.values },
      };
    }
    case "askedWhy":
      return asking(state, "explain", { explain: event.of });
    case "askedValues":
      return asking(
        { ...state, forms: { ...forms, table: event.table ?? forms.table } },
        "values",
        { values: true },
      );
    case "askedRace": {
      // While one is under way, asking again asks for the same.
      const isUnderWay = asked.race && !current(state, "race");
      const races = state.races + (isUnderWay ? 0 : 1);
      return asking({ ...state, races }, "race", { race: races });
    }
    case "clicked": {
      const cursor = event.at ? lensOf(state)?.cellAt(...event.at) : state.cursor;
      if (!cursor || !current(state, "stage")) return state;
      return asking({ ...state, cursor }, "edit", { edit: state.isEditing ? cursor : undefined });
    }
    case "noticed":
      return { ...state, notice: event.notice };
    case "worked":
      return { ...state, busy: { name: event.name, progress: event.progress } };
    case "finished":
      return finished({ ...state, busy: undefined }, event.job, event.value, event.error);
    case "abandoned":
      return { ...state, busy: undefined };
    case "cancelled":
      return cancelled(state);
    case "retried":
      return { ...state, view: state.cancelled?.view ?? state.view, cancelled: undefined };
    default:
      return changeView(state, event);
  }
}

function asking(state: State, name: string, question: State["asked"]): State {
  const cancelled = state.cancelled?.name === name ? undefined : state.cancelled;
  return { ...state, cancelled, asked: { ...state.asked, ...question } };
}

function finished(state: State, { name, key, scope }: Job, value: unknown, error?: string): State {
  if (wanted(state, name)?.scope !== scope) return state;
  if (name === "edit") {
    return typeof value === "string"
      ? edited(state, value)
      : { ...state, asked: { ...state.asked, edit: undefined } };
  }
  if (name === "load" && !error) {
    const [text, blob] =
      typeof value === "string" ? [value.replace(/\r\n?/g, "\n")] : ["", value as Blob];
    return { ...state, input: { ...state.input, text, blob, isLoading: false } };
  }
  const next = { ...state, results: { ...state.results, [name]: { key, scope, value, error } } };
  return { ...next, day: solved(next)?.day ?? state.day };
}

/** A view that is given up gives way to the last that was shown, or else to the route. */
function cancelled(state: State): State {
  const { busy, input, lastGood, view } = state;
  const job = busy && wanted(state, busy.name);
  if (!job) return state;
  const stopped = { name: job.name, key: job.scope, id: input.id };
  if (job.name !== "stage") return { ...state, busy: undefined, cancelled: stopped };
  const earlier = lastGood?.id === input.id ? lastGood.view : { ...PLAIN_VIEW, part: view.part };
  return {
    ...state,
    busy: undefined,
    view: { ...earlier, isPlaying: false },
    cancelled: { ...stopped, view },
  };
}
