// My inputs: the list of what the user has brought. Only Forget, or a full list, takes one out.

import { current, solved } from "../jobs";
import type { Entry, Input, State } from "../state";

export const MOST_ENTRIES = 12;

/** A time after every one in the list, even if the clock has been put back. */
function later({ entries, now }: State): number {
  return Math.max(now, ...entries.map((it) => it.usedAt + 1));
}

export function entryOf({ entries, input }: State): Entry | undefined {
  return entries.find((it) => it.key === input.entry);
}

export function usedLast({ entries }: State): Entry | undefined {
  return [...entries].sort((a, b) => b.usedAt - a.usedAt)[0];
}

/** An entry that was solved before is solved again, without the user having to insist twice. */
export function inputOf({ key, text, blob, name, day }: Entry): Omit<Input, "id"> {
  return { entry: key, text, blob, name, isInsisted: !!day };
}

export function changingEntry(
  state: State,
  key: string | undefined,
  change: Partial<Entry>,
): State {
  const entries = state.entries.map((it) => (it.key === key ? { ...it, ...change } : it));
  return { ...state, entries };
}

/** With the input in the list: in its own entry, in one that is just like it, or else in a new one. */
export function listed(state: State): State {
  const { input, entries, tab } = state;
  const { text, blob, name } = input;
  if (input.sample || input.isLoading || !(text || blob)) return state;
  const twin = entries.find((it) => !blob && it.text === text && it.name === name);
  const [own, usedAt] = [entryOf(state) ?? twin, later(state)];
  const key = own?.key ?? `${tab}-${input.id}`;
  const linked = { ...state, input: { ...input, entry: key } };
  if (own) return changingEntry(linked, key, { text, name, usedAt });
  const entry = { key, text, blob, name, broughtAt: usedAt, usedAt };
  const longer = { ...linked, entries: [entry, ...entries].slice(0, MOST_ENTRIES) };
  return blob ? unkept(longer, key) : longer;
}

export function unkept(state: State, key: string): State {
  const notice =
    "This input is too large to keep, or this browser keeps nothing: a reload will lose it.";
  return { ...changingEntry(state, key, { isUnkept: true }), notice };
}

/** Once the input has been solved or refused, its entry says what it is. */
export function settleEntry(state: State): State {
  const [entry, { day, size } = {} as Partial<Entry>] = [entryOf(state), solved(state)];
  const isKnown = !entry || !current(state, "solve") || (entry.day === day && entry.size === size);
  return isKnown ? state : changingEntry(state, entry.key, { day, size });
}
