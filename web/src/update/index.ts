// The next state, from a state and an event. It touches nothing else, so it runs without a browser.

import type { Explained } from "../../generated/web.js";
import type { Event } from "../events";
import { current, type Job, lensOf, solved, wanted } from "../jobs";
import type { State } from "../state";
import { edited } from "./editing";
import { listed, settleEntry } from "./entries";
import { withNewlines } from "./history";
import { changeInput } from "./input";
import { changeView, settleView } from "./view";

/** The events that do not ask for anything, and so leave a Cancel in force. */
const UNASKED: Event["kind"][] = [
  "abandoned",
  "finished",
  "pointed",
  "resized",
  "saved",
  "stored",
  "ticked",
  "filled",
];

/** `now` is the time of the event, in milliseconds. */
export function update(state: State, event: Event, now = state.now): State {
  const isHalted = state.isHalted && UNASKED.includes(event.kind);
  return settleView(settleEntry(changed({ ...state, now, isHalted }, event)));
}

function changed(state: State, event: Event): State {
  const { asked, forms } = state;
  switch (event.kind) {
    case "typed":
    case "recalled":
    case "stored":
    case "saved":
    case "reverted":
    case "restored":
    case "opened":
    case "sampled":
    case "brought":
    case "insisted":
    case "undid":
    case "redid":
    case "forgot":
    case "navigated":
      return changeInput(state, event);
    case "set":
      return { ...state, ...event.flags };
    case "filled": {
      const touches = (name: string | undefined): boolean => !!name && name in event.forms;
      const isStale = touches(asked.explain) || (asked.explain === "answer" && touches("part"));
      const explain = isStale ? undefined : asked.explain;
      return {
        ...state,
        forms: { ...forms, ...event.forms },
        asked: {
          ...asked,
          explain,
          routeFile: undefined,
          values: touches("table") ? undefined : asked.values,
        },
      };
    }
    case "askedWhy":
      return asking({ ...state, isRouteShown: true }, "explain", {
        explain: event.of,
        routeFile: undefined,
      });
    case "droppedRoute":
      return asking(state, "readRoute", { explain: undefined, routeFile: [event.file, state.now] });
    case "closedCandidates":
      return { ...state, candidates: undefined };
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
      return asking({ ...state, cursor, panel: event.panel }, "edit", {
        edit: state.isEditing ? cursor : undefined,
      });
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
    case "resumed":
      return asking(state, "readout", {});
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
    const [text, blob] = typeof value === "string" ? [withNewlines(value)] : ["", value as Blob];
    return listed({ ...state, input: { ...state.input, text, blob, isLoading: false } });
  }
  if (name === "readRoute" && typeof value === "string") {
    const filled = changed(state, { kind: "filled", forms: { route: withNewlines(value) } });
    return changed(filled, { kind: "askedWhy", of: "route" });
  }
  const next = { ...state, results: { ...state.results, [name]: { key, scope, value, error } } };
  const explained = name === "explain" ? (value as Explained | undefined) : undefined;
  const candidates =
    explained?.test && !state.candidates?.isBeingTried
      ? { explained, isSecret: state.isSecret }
      : state.candidates;
  return { ...next, candidates, day: solved(next)?.day ?? state.day };
}

/** All work stops. A view that is given up gives way to the last that was shown, which needs none. */
function cancelled(state: State): State {
  const { busy, input, lastGood, view } = state;
  const job = busy && wanted(state, busy.name);
  if (!job) return state;
  const goesBack = job.name === "stage" && lastGood?.id === input.id;
  return {
    ...state,
    busy: undefined,
    isHalted: true,
    view: { ...(goesBack ? lastGood.view : view), isPlaying: false },
    cancelled: { name: job.name, key: job.scope, id: input.id, view: goesBack ? view : undefined },
  };
}
