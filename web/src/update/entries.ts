// My inputs: the list of what the user has brought, typed or edited.
//
// What was brought, by a paste or in a file, is never changed: an edit makes a copy. A copy, like an
// input that was typed from nothing, has one writer, which is the tab that made it. An entry goes
// only if the user forgets it, or takes back all the typing that made it.

import { current, solved } from "../jobs";
import type { Entry, Input, Original, State } from "../state";

/** An input that has not been given its id yet. */
export type NewInput = Omit<Input, "id">;

export const newestFirst = (entries: Entry[]): Entry[] =>
  [...entries].sort((a, b) => b.broughtAt - a.broughtAt);

/** A time after every one in the list, even if the clock has been put back. */
function later({ entries, now }: State): number {
  return Math.max(now, ...entries.map((it) => it.usedAt + 1));
}

/** A key that no entry has had, in this tab or in another. */
export function newKey(state: State): string {
  return `${state.tab}-${later(state)}-${state.lastId}`;
}

export function entryAt({ entries }: State, key: string | undefined): Entry | undefined {
  return entries.find((it) => it.key === key);
}

/** The entry that this tab had open last, or else the one that any tab did. */
export function usedLast(state: State): Entry | undefined {
  const byUse = [...state.entries].sort((a, b) => b.usedAt - a.usedAt);
  return entryAt(state, state.lastOpen) ?? byUse[0];
}

/** An entry that was solved before is solved again, without the user having to insist twice. */
export function inputOf({ key, text, name, original, writer, day }: Entry): NewInput {
  return { entry: key, text, name, original, writer, isInsisted: !!day };
}

/** The input that a copy was made from, unless that has been forgotten. */
export function inputAt(state: State, original: Original | undefined): NewInput | undefined {
  if (!original || "sample" in original) return original;
  const entry = entryAt(state, original.entry);
  return entry && inputOf(entry);
}

export function changingEntry(state: State, key: string, change: Partial<Entry>): State {
  const entries = state.entries.map((it) => (it.key === key ? { ...it, ...change } : it));
  return { ...state, entries };
}

export function withoutEntry(state: State, key: string | undefined): State {
  const entries = state.entries.filter((it) => it.key !== key);
  return entries.length < state.entries.length ? { ...state, entries } : state;
}

/** With the input in the list: in its own entry, in one that is just like it, or else in a new one. */
export function listed(state: State): State {
  const { input, entries, tab } = state;
  const { text, name, original, writer } = input;
  if (input.sample || input.isLoading || !text.trim()) return state;
  // An entry that has a writer may yet change, so it is no place for what was brought.
  const isTwin = (it: Entry): boolean =>
    !(writer || it.writer || it.original) && it.text === text && it.name === name;
  const [own, usedAt] = [entryAt(state, input.entry) ?? entries.find(isTwin), later(state)];
  const key = own?.key ?? input.entry ?? newKey(state);
  const linked = { ...state, lastOpen: key, input: { ...input, entry: key } };
  if (own) return changingEntry(linked, key, own.writer === tab ? { text, usedAt } : { usedAt });
  const entry = { key, text, name, original, writer, broughtAt: usedAt, usedAt };
  return { ...linked, entries: [entry, ...entries] };
}

/**
 * Once the input has been solved or refused, its entry says what it is. Only its writer changes what
 * has been said, or two tabs that disagree would take turns for ever.
 */
export function settleEntry(state: State): State {
  const entry = entryAt(state, state.input.entry);
  if (!entry || !current(state, "solve") || (entry.day && entry.writer !== state.tab)) return state;
  const [day, size] = [solved(state)?.day, solved(state)?.size];
  const isKnown = entry.day === day && entry.size === size;
  return isKnown ? state : changingEntry(state, entry.key, { day, size });
}
