// What outlasts a reload. It stays in this browser. Every later release must read each version.
//
// Each key begins with `three-shortest-paths`, and holds JSON with a `version`, which is now 3.
//
// - `/input/ID` has an entry's `text`, `name`, `broughtAt`, `original` and `writer`. Only the tab
//   that made the entry writes this, so no tab can put an older text back.
// - `/about/ID` has its `day`, `size` and `usedAt`, which any tab may write.
// - `/secret` has `isSecret`, while the box is ticked.
// - `/tab` and `/writer` are in `sessionStorage`, of which each tab has its own.
//
// Version 2 had the fields of `/about/ID` in `/input/ID`. Such an entry is read where it is, as one
// that was brought. Version 1 had one `text` and `isSecret` under the bare key, and is moved.

import type { Dispatch } from "./events";
import type { Entry, Kept, State } from "./state";

const VERSION = 3;
/** Version 1 kept one input and the tick under this key. */
const FIRST_KEY = "three-shortest-paths";
/** The ID of version 1's input, while there is no room to move it. */
const UNMOVED = "first";
const ENTRY = `${FIRST_KEY}/input/`;
const ABOUT = `${FIRST_KEY}/about/`;
const TICK = `${FIRST_KEY}/secret`;
const TAB = `${FIRST_KEY}/tab`;
const WRITER = `${FIRST_KEY}/writer`;

type Stored = Partial<Entry & Kept> & { version?: number };

const storageOf = (key: string): Storage =>
  key === TAB || key === WRITER ? sessionStorage : localStorage;
const keyOf = (id: string): string => (id === UNMOVED ? FIRST_KEY : ENTRY + id);

/** Nothing, if the key holds something damaged, or the browser refuses storage. */
function read(key: string): Stored {
  try {
    return JSON.parse(storageOf(key).getItem(key) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** Says whether the browser took it. With no `value`, the key is removed. */
function write(key: string, value?: Stored): boolean {
  try {
    if (value) storageOf(key).setItem(key, JSON.stringify({ version: VERSION, ...value }));
    else storageOf(key).removeItem(key);
    return true;
  } catch {
    return false;
  }
}

function keys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** Moves version 1's input and tick to their new keys, if there is room. */
export function migrate(): void {
  const first = read(FIRST_KEY);
  if (first.version !== 1 || typeof first.text !== "string") return;
  const entry = { text: first.text, broughtAt: Date.now() };
  // The old key goes first, since the storage may not have room for the text twice.
  write(FIRST_KEY);
  const hasTick = !first.isSecret || write(TICK, { isSecret: true });
  const hasMoved = hasTick && (!first.text || write(`${ENTRY}first-${entry.broughtAt}`, entry));
  if (!hasMoved) write(FIRST_KEY, first);
}

export function load(): Kept {
  const ids = keys().flatMap((key) => (key.startsWith(ENTRY) ? [key.slice(ENTRY.length)] : []));
  const entries = [...ids, UNMOVED].flatMap((key): Entry[] => {
    const stored = { ...read(keyOf(key)), ...read(ABOUT + key) };
    const { text, name, original, writer, day, size, broughtAt = 0, usedAt = broughtAt } = stored;
    return typeof text === "string"
      ? [{ key, text, name, original, writer, day, size, broughtAt, usedAt }]
      : [];
  });
  return {
    entries: entries.sort((a, b) => b.broughtAt - a.broughtAt),
    isSecret: [TICK, TAB, FIRST_KEY].some((key) => read(key).isSecret === true),
    lastOpen: read(TAB).lastOpen,
  };
}

/**
 * This tab's name as a writer, which a reload keeps. A tab that is duplicated gets a copy of
 * `sessionStorage` and must not get the name, so that is stored only while the page is away.
 */
export function nameOfTab(): string {
  const writer = read(WRITER).writer ?? Math.random().toString(36).slice(2);
  write(WRITER);
  window.onpageshow = () => write(WRITER);
  window.onpagehide = () => write(WRITER, { writer });
  return writer;
}

/** Stores the tick, for this tab and for those that are opened later. */
export function keepTick(isSecret: boolean): void {
  write(TICK, isSecret ? { isSecret } : undefined);
  keepTab(isSecret, read(TAB).lastOpen);
}

/** A tab has its own record of the tick, since another tab may take the shared one away. */
function keepTab(isSecret: boolean, lastOpen: string | undefined): void {
  write(TAB, isSecret || lastOpen ? { isSecret, lastOpen } : undefined);
}

/** A function to call with each new state, which stores what has changed since the `first`. */
export function keeper(first: Kept, dispatch: Dispatch): (state: State) => void {
  let before = first;
  keepTab(first.isSecret, first.lastOpen);
  window.onstorage = () => {
    const kept = load();
    // What another tab has stored is no change of ours.
    const unkept = before.entries.filter((it) => it.isUnkept);
    const isSecret = before.isSecret || kept.isSecret;
    before = { ...before, isSecret, entries: [...unkept, ...kept.entries] };
    if (isSecret) keepTab(isSecret, before.lastOpen);
    dispatch({ kind: "stored", kept });
  };
  return ({ entries, isSecret, lastOpen }) => {
    const was = before;
    before = { entries, isSecret, lastOpen };
    if (isSecret !== was.isSecret) keepTick(isSecret);
    if (lastOpen !== was.lastOpen) keepTab(isSecret, lastOpen);
    if (entries === was.entries) return;
    const gone = was.entries.filter(({ key }) => entries.every((it) => it.key !== key));
    for (const key of gone.flatMap(({ key }) => [keyOf(key), ABOUT + key])) write(key);
    for (const entry of entries) {
      const { key, text, name, broughtAt, original, writer, day, size, usedAt } = entry;
      const old = was.entries.find((it) => it.key === key);
      // An entry that has gone may have left room for one that was not kept.
      if (text !== old?.text || (entry.isUnkept && gone.length > 0)) {
        const isUnkept = !write(keyOf(key), { text, name, broughtAt, original, writer });
        if (isUnkept !== !!entry.isUnkept) dispatch({ kind: "saved", key, isUnkept });
      }
      const isNews = day !== old?.day || size !== old?.size || usedAt !== old?.usedAt;
      if (isNews && keys().includes(keyOf(key))) write(ABOUT + key, { day, size, usedAt });
    }
  };
}
