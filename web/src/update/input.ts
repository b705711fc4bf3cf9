// Changes of the input. None loses the one before: undo leads back to it.

import type { InputEvent } from "../events";
import type { Link } from "../link";
import {
  END,
  type Input,
  initial,
  type Kept,
  OPENING,
  PLAIN_VIEW,
  type State,
  type View,
} from "../state";
import { entryOf, inputOf, listed, unkept, usedLast } from "./entries";

const MOST_UNDONE = 100;
/** Keys that follow each other this closely are undone together. */
const TYPING_PAUSE_MS = 1000;

export function changeInput(state: State, event: InputEvent): State {
  const { input, past, future } = state;
  switch (event.kind) {
    case "typed": {
      // Typing over everything begins another input, and leaves the entry of this one as it was.
      if (event.replacesAll || !event.text) {
        const begun = replaced(state, { text: event.text }, stillView(state));
        return { ...begun, typedAt: event.isOneKey && event.text ? state.now : undefined };
      }
      // A key that replaces a selection may destroy much, so it begins a run of its own.
      const isSmall = event.isOneKey && Math.abs(event.text.length - input.text.length) <= 1;
      const goesOn = isSmall && state.now - (state.typedAt ?? -Infinity) < TYPING_PAUSE_MS;
      const changed = edited(state, event.text);
      return {
        ...changed,
        past: goesOn ? past : changed.past,
        typedAt: isSmall ? state.now : undefined,
      };
    }
    case "opened": {
      const { file, name, others } = event;
      const notice = others.length
        ? `One file is solved at a time. This is ${name}, and not ${others.join(", ")}.`
        : "";
      return {
        ...replaced(state, { text: "", blob: file, name, isLoading: true }, routeOnly(state)),
        notice,
      };
    }
    case "brought": {
      const [next, explained] = [
        replaced(state, { text: event.text }, routeOnly(state)),
        event.offeredBy,
      ];
      return {
        ...next,
        offered: explained && { id: next.input.id, explained, isSecret: state.isSecret },
      };
    }
    case "recalled": {
      const entry = state.entries.find((it) => it.key === event.key);
      return entry && entry !== entryOf(state)
        ? replaced(state, inputOf(entry), routeOnly(state))
        : state;
    }
    case "insisted":
      return taken(state, { ...input, isInsisted: true, id: state.lastId + 1 }, state.view);
    case "stored":
      return stored(state, event.kept);
    case "unkept":
      return unkept(state, event.key);
    case "sampled":
      return replaced(
        state,
        { text: "", sample: event.sample, isLoading: true },
        fromTheStart(state, state.view),
      );
    case "undid": {
      const before = past.at(-1);
      return before
        ? {
            ...taken(state, before, state.view),
            past: past.slice(0, -1),
            future: [...future, input],
          }
        : state;
    }
    case "redid": {
      const after = future.at(-1);
      return after
        ? {
            ...taken(state, after, state.view),
            past: [...past, input],
            future: future.slice(0, -1),
          }
        : state;
    }
    case "forgot":
      return event.key ? withoutEntry(state, event.key) : withoutAnything(state);
    case "navigated":
      return navigated(state, event.link);
  }
}

/** With other text in the editor and in its entry, and the view as it was. */
export function edited(state: State, text: string): State {
  const { entry, name, blob, sample } = state.input;
  const isInsisted = state.input.isInsisted || !!sample;
  return replaced(state, blob ? { text } : { text, entry, name, isInsisted }, stillView(state));
}

function stillView({ view }: State): View {
  return { ...view, step: END, isPlaying: false };
}

/** What is forgotten cannot be had back by Undo either. */
function withoutEntry(state: State, key: string): State {
  const isOther = (it: Input): boolean => it.entry !== key;
  const shorter = { ...state, entries: state.entries.filter((it) => it.key !== key) };
  const next = isOther(state.input)
    ? shorter
    : navigated({ ...shorter, input: { id: 0, text: "" } }, undefined);
  return { ...next, past: next.past.filter(isOther), future: next.future.filter(isOther) };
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
  const own = state.entries.filter((it) => it.isUnkept);
  const others = kept.entries.filter(({ key }) => own.every((it) => it.key !== key));
  const entries = [...own, ...others].sort((a, b) => b.broughtAt - a.broughtAt);
  const next = { ...state, entries, isSecret: state.isSecret || kept.isSecret };
  // If the other tab has typed in the entry that is open here, this tab follows.
  const entry = entryOf(next);
  if (!entry || entry.text === state.input.text) return next;
  return { ...taken(next, { ...inputOf(entry), id: state.lastId + 1 }, stillView(state)), entries };
}

/** A view whose algorithms play, if the user allows motion. */
export function fromTheStart({ mayMove }: State, view: View): View {
  const isPlaying = mayMove && view.algorithms.length > 0;
  return { ...view, isPlaying, step: isPlaying ? 0 : END, frame: undefined, zoom: 1 };
}

/** Someone who brings an input wants its route, at once. */
function routeOnly({ view }: State): View {
  return { ...PLAIN_VIEW, part: view.part, weight: view.weight };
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
  return replaced(
    state,
    sample || !last ? { text: "", sample, isLoading: true } : inputOf(last),
    view,
  );
}

function replaced(state: State, input: Omit<Input, "id">, view: View): State {
  const { input: old, past } = state;
  const isBlank = old.id === 0 && !old.text;
  const next = taken(
    state,
    { ...input, text: input.text.replace(/\r\n?/g, "\n"), id: state.lastId + 1 },
    view,
  );
  return { ...next, past: isBlank ? past : trimmed([...past, old]), future: [] };
}

/** The oldest sample goes first, since it can be made again. */
function trimmed(past: Input[]): Input[] {
  const gone = Math.max(
    past.slice(0, MOST_UNDONE / 2).findIndex((it) => it.sample),
    0,
  );
  return past.length > MOST_UNDONE ? past.filter((_, index) => index !== gone) : past;
}

function taken(state: State, input: Input, view: View): State {
  return listed({
    ...state,
    input,
    view,
    lastId: Math.max(state.lastId, input.id),
    typedAt: undefined,
    asked: {},
    cancelled: undefined,
    notice: "",
  });
}
