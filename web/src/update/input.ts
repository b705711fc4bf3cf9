// Changes of the input. None loses the one before: undo leads back to it.

import type { InputEvent } from "../events";
import { current, solved } from "../jobs";
import type { Link } from "../link";
import {
  END,
  type Input,
  initial,
  OPENING,
  ownInput,
  PLAIN_VIEW,
  type State,
  type View,
} from "../state";

const MOST_UNDONE = 100;
/** Keys that follow each other this closely are undone together. */
const TYPING_PAUSE_MS = 1000;

export function changeInput(state: State, event: InputEvent): State {
  const { input, past, future } = state;
  switch (event.kind) {
    case "typed": {
      // A key that replaces a selection may destroy much, so it begins a run of its own.
      const isSmall = Math.abs(event.text.length - input.text.length) <= 1;
      const goesOn = isSmall && event.time - (state.typedAt ?? -Infinity) < TYPING_PAUSE_MS;
      const changed = edited(state, event.text);
      return { ...changed, past: goesOn ? past : changed.past, typedAt: event.time };
    }
    case "pasted": {
      const isWhole = input.sample || input.blob || (input.text && !refused(state));
      const pastedOver =
        isWhole && !input.sample && !input.blob
          ? { day: solved(state)?.day, joined: event.joined }
          : undefined;
      if (!isWhole && input.text) return edited(state, event.joined);
      return replaced(state, { text: event.text, pastedOver }, routeOnly(state));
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
    case "brought":
      return replaced(state, { text: event.text }, routeOnly(state));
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
    case "forgot": {
      const blank = {
        ...initial(state.days, state.mayMove, { text: "", isSecret: false }),
        lastId: state.lastId,
        screen: state.screen,
      };
      return { ...navigated(blank, undefined), notice: "Your input and settings are forgotten." };
    }
    case "navigated":
      return navigated(state, event.link);
  }
}

/** With other text in the editor, and the view as it was. */
export function edited(state: State, text: string): State {
  return replaced(state, { text }, { ...state.view, step: END, isPlaying: false });
}

/** Once pasted text has been read: if it was only a piece of an input, it goes in at the caret. */
export function settlePaste(state: State): State {
  const { pastedOver, ...input } = state.input;
  if (!pastedOver || !current(state, "solve")) return state;
  const read = solved(state);
  const isAPiece = !read || (read.day === pastedOver.day && read.notes.length > 0);
  return isAPiece
    ? taken(state, { id: state.lastId + 1, text: pastedOver.joined }, state.view)
    : { ...state, input };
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

function refused(state: State): boolean {
  return !!current(state, "solve") && !solved(state);
}

/** A link with no sample is for the user's own input, and with none of that, for the opening. */
function navigated(state: State, link: Link | undefined): State {
  const own = state.input.blob && !state.input.sample ? state.input : ownInput(state);
  const hasOwn = !!own && !!(own.text || own.blob);
  const sample = link?.sample ?? (hasOwn ? undefined : OPENING.sample);
  const linked = link?.view ?? (hasOwn ? PLAIN_VIEW : OPENING.view);
  const view =
    linked.isPlaying && !state.mayMove ? { ...linked, isPlaying: false, step: END } : linked;
  const isHere = sample
    ? JSON.stringify(sample) === JSON.stringify(state.input.sample)
    : own === state.input;
  if (isHere) return { ...state, view };
  return replaced(state, sample || !own ? { text: "", sample, isLoading: true } : own, view);
}

function replaced(state: State, input: Omit<Input, "id">, view: View): State {
  const { input: old, past } = state;
  // An emptied editor is kept too, so that what the user deleted stays deleted after a reload.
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
  return {
    ...state,
    input,
    view,
    lastId: Math.max(state.lastId, input.id),
    typedAt: undefined,
    asked: {},
    cancelled: undefined,
    notice: "",
  };
}
