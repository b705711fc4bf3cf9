// Typing in the input, and changing it by a click on the map.

import type { InputEvent } from "../events";
import type { State } from "../state";
import { inputAt, type NewInput, newKey } from "./entries";
import { replaced, stillView, withNewlines } from "./history";

/** Keys that follow each other this closely are undone together. */
const TYPING_PAUSE_MS = 1000;

export function typed(state: State, event: InputEvent & { kind: "typed" }): State {
  const { text, isOneKey, replacesAll } = event;
  // Typing over everything begins another input, and leaves the entry of this one as it was.
  if (replacesAll) {
    const next = text.trim() ? begun(state, { text }) : replaced(state, { text }, stillView(state));
    return { ...next, typedAt: isOneKey && text ? state.now : undefined };
  }
  // A key that replaces a selection may destroy much, so it begins a run of its own.
  const isSmall = isOneKey && Math.abs(text.length - state.input.text.length) <= 1;
  const goesOn = isSmall && state.now - (state.typedAt ?? -Infinity) < TYPING_PAUSE_MS;
  const next = edited(state, text);
  return {
    ...next,
    past: goesOn ? state.past : next.past,
    typedAt: isSmall ? state.now : undefined,
  };
}

/** With other text in the editor and in this tab's copy of the input, and the view as it was. */
export function edited(state: State, typed: string): State {
  const [{ input, tab }, text] = [state, withNewlines(typed)];
  const { entry, name, sample } = input;
  const [isOwn, isInsisted] = [input.writer === tab, input.isInsisted || !!sample];
  const itself = sample ? { sample, text: input.text } : entry ? { entry } : undefined;
  const original = input.original ?? (isOwn ? undefined : itself);

  // Neither a copy that equals its original nor an empty editor is an entry.
  const unedited = text.trim() ? inputAt(state, original) : { text };
  if (unedited?.text === text)
    return replaced(state, { ...unedited, begun: isOwn ? entry : undefined }, stillView(state));
  const copy = { text, name, original, isInsisted };
  return isOwn
    ? replaced(state, { ...copy, entry, writer: tab }, stillView(state))
    : begun(state, copy);
}

/** With the `input` in a new entry of this tab's, which an Undo takes away again. */
function begun(state: State, input: NewInput): State {
  const entry = state.input.begun ?? newKey(state);
  const marked = { ...state, input: { ...state.input, begun: entry } };
  return replaced(marked, { ...input, entry, writer: state.tab }, stillView(state));
}
