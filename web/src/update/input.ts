// Changes of the input, and of the list of the user's inputs.

import type { InputEvent } from "../events";
import { valueFor } from "../jobs";
import type { Link } from "../link";
import { END, initial, type Kept, OPENING, PLAIN_VIEW, type State, type View } from "../state";
import { typed } from "./editing";
import {
  changingEntry,
  entryAt,
  inputAt,
  inputOf,
  type NewInput,
  newestFirst,
  usedLast,
  withoutEntry,
} from "./entries";
import { purged, redone, replaced, revisited, stillView, taken, undone } from "./history";

export function changeInput(state: State, event: InputEvent): State {
  const { input, justForgotten } = state;
  switch (event.kind) {
    case "typed":
      // No key types several characters. They were dropped, or pasted by a phone's keyboard.
      return event.replacesAll && event.text.trim().length > 1
        ? another(state, { text: event.text }, stillView(state))
        : typed(state, event);
    case "opened": {
      const { file, name, others } = event;
      const notice = others.length
        ? `One file is solved at a time. This is ${name}, and not ${others.join(", ")}.`
        : "";
      return { ...another(state, { text: "", blob: file, name, isLoading: true }), notice };
    }
    case "brought": {
      const next = another(state, { text: event.text });
      const explained = event.isOffered && valueFor(state, "explain");
      return explained
        ? { ...next, candidates: { explained, isSecret: state.isSecret, isBeingTried: true } }
        : next;
    }
    case "recalled": {
      const entry = entryAt(state, event.key);
      return entry && entry.key !== input.entry ? another(state, inputOf(entry)) : state;
    }
    case "reverted": {
      const original = inputAt(state, input.original);
      return original ? replaced(state, original, stillView(state)) : state;
    }
    case "insisted":
      return taken(state, { ...input, isInsisted: true, id: state.lastId + 1 }, state.view);
    case "stored":
      return stored(state, event.kept);
    case "saved":
      return changingEntry(state, event.key, { isUnkept: event.isUnkept });
    case "sampled": {
      const sample = { text: "", sample: event.sample, isLoading: true };
      return another(state, sample, { ...fromTheStart(state, state.view), zoom: 1 });
    }
    case "undid":
      return justForgotten ? restored(state, justForgotten.key) : undone(state);
    case "redid":
      return redone(state);
    case "forgot":
      return event.key ? forgotten(state, event.key) : withoutAnything(state);
    case "restored":
      return restored(state, event.key);
    case "navigated":
      return navigated(state, event.link);
  }
}

/** With an input that is no edit of this one. Whoever brings one wants its route, at once. */
function another(state: State, input: NewInput, view?: View): State {
  const routeOnly = { ...PLAIN_VIEW, part: state.view.part, weight: state.view.weight };
  return { ...replaced(state, input, view ?? routeOnly), candidates: undefined };
}

function forgotten(state: State, key: string): State {
  const [entry, wasOpen] = [entryAt(state, key), state.input.entry === key];
  if (!entry) return state;
  const shorter = withoutEntry(state, key);
  const next = wasOpen ? navigated({ ...shorter, input: { id: 0, text: "" } }, undefined) : shorter;
  return {
    ...purged(next, [key]),
    forgotten: [entry, ...state.forgotten],
    justForgotten: { key, wasOpen },
  };
}

function restored(state: State, key: string): State {
  const entry = state.forgotten.find((it) => it.key === key);
  const next = {
    ...state,
    forgotten: state.forgotten.filter((it) => it !== entry),
    justForgotten: undefined,
  };
  if (!entry) return next;
  const longer = { ...next, entries: newestFirst([entry, ...state.entries]) };
  const wasOpen = state.justForgotten?.key === key && state.justForgotten.wasOpen;
  return wasOpen ? another(longer, inputOf(entry)) : longer;
}

function withoutAnything({ days, mayMove, tab, lastId, screen }: State): State {
  const blank = {
    ...initial(days, mayMove, tab, { entries: [], isSecret: false }),
    lastId,
    screen,
  };
  return { ...navigated(blank, undefined), notice: "Your inputs and settings are forgotten." };
}

/** Another tab's tick hides the answers here too, but taking it away there does not show them. */
function stored(state: State, kept: Kept): State {
  const { input, tab } = state;
  const unkept = state.entries.filter((it) => it.isUnkept);
  const others = kept.entries.filter(({ key }) => unkept.every((it) => it.key !== key));
  const entries = newestFirst([...unkept, ...others]);
  const isListed = (key: string): boolean => entries.some((it) => it.key === key);
  const gone = state.entries.map((it) => it.key).filter((key) => !isListed(key));
  const next = {
    ...purged(state, gone),
    entries,
    // If its writer has gone on with an entry that was forgotten here, the newer text stands.
    forgotten: state.forgotten.filter((it) => !isListed(it.key)),
    isSecret: state.isSecret || kept.isSecret,
  };
  if (!input.entry || input.writer === tab) return next;
  // What is on the screen stays there, even if another tab has taken its entry away.
  const entry = entryAt(next, input.entry);
  if (!entry) return { ...next, input: { ...input, entry: undefined, writer: undefined } };
  // If the entry's writer has typed in it, this tab follows. That is no use of it to be stored.
  if (entry.text === input.text) return next;
  return { ...revisited({ ...next, view: stillView(state) }, input), entries };
}

/** A view whose algorithms play, if the user allows motion. */
export function fromTheStart({ mayMove }: State, view: View): View {
  const isPlaying = mayMove && view.algorithms.length > 0;
  return { ...view, isPlaying, step: isPlaying ? 0 : END, frame: undefined };
}

/** A link with no sample is for the entry that was used last, and with none, for the opening. */
function navigated(state: State, link: Link | undefined): State {
  const last = usedLast(state);
  const isOwnOpen = !state.input.sample && !!(state.input.text || state.input.blob);
  const hasOwn = isOwnOpen || !!last;
  const sample = link?.sample ?? (hasOwn ? undefined : OPENING.sample);
  const linked = link?.view ?? (hasOwn ? PLAIN_VIEW : OPENING.view);
  const view =
    linked.isPlaying && !state.mayMove ? { ...linked, isPlaying: false, step: END } : linked;
  const isHere = sample ? JSON.stringify(sample) === JSON.stringify(state.input.sample) : isOwnOpen;
  if (isHere) return { ...state, view };
  const input = sample || !last ? { text: "", sample, isLoading: true } : inputOf(last);
  return another(state, input, view);
}
