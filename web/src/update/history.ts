// Putting another input in the place of this one, so that Undo leads back to it.

import { END, type Input, type State, type View } from "../state";
import { entryAt, inputOf, listed, type NewInput, withoutEntry } from "./entries";

const MOST_UNDONE = 100;

/** A text as the editor would hold it, which has one kind of line end. */
export const withNewlines = (text: string): string => text.replace(/\r\n?/g, "\n");

export function stillView({ view }: State): View {
  return { ...view, step: END, isPlaying: false };
}

export function replaced(state: State, input: NewInput, view: View): State {
  const { input: old, past } = state;
  const isBlank = old.id === 0 && !old.text;
  const text = withNewlines(input.text);
  const next = taken(state, { ...input, text, id: state.lastId + 1 }, view);
  return { ...next, past: isBlank ? past : trimmed([...past, old]), future: [] };
}

export function undone(state: State): State {
  const { input, past, future } = state;
  const before = past.at(-1);
  if (!before) return state;
  return { ...revisited(state, before), past: past.slice(0, -1), future: [...future, input] };
}

export function redone(state: State): State {
  const { input, past, future } = state;
  const after = future.at(-1);
  if (!after) return state;
  return { ...revisited(state, after), past: [...past, input], future: future.slice(0, -1) };
}

/** Another tab's entry is opened as it is now, and not as it was when this tab saw it. */
export function revisited(state: State, input: Input): State {
  const entry = entryAt(state, input.entry);
  const hasChanged = entry && entry.writer !== state.tab && entry.text !== input.text;
  const now = hasChanged ? { ...inputOf(entry), begun: input.begun, id: state.lastId + 1 } : input;
  return taken(state, now, state.view);
}

/** With no trace of the entries that are `gone` in what Undo and Redo lead to. */
export function purged(state: State, gone: string[]): State {
  const isGone = (key: string | undefined): boolean => !!key && gone.includes(key);
  const unlinked = (it: Input): Input => (isGone(it.begun) ? { ...it, begun: undefined } : it);
  const rest = (inputs: Input[]): Input[] => inputs.filter((it) => !isGone(it.entry)).map(unlinked);
  return { ...state, past: rest(state.past), future: rest(state.future) };
}

/** The oldest sample goes first, since it can be made again. */
function trimmed(past: Input[]): Input[] {
  const gone = Math.max(
    past.slice(0, MOST_UNDONE / 2).findIndex((it) => it.sample),
    0,
  );
  return past.length > MOST_UNDONE ? past.filter((_, index) => index !== gone) : past;
}

export function taken(state: State, input: Input, view: View): State {
  return listed({
    ...withoutEntry(state, input.begun),
    input,
    view,
    lastId: Math.max(state.lastId, input.id),
    typedAt: undefined,
    justForgotten: undefined,
    asked: {},
    cancelled: undefined,
    notice: "",
  });
}
