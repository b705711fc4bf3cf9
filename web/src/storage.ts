// What outlasts a reload. It stays in this browser. Every later release must read each version.
//
// Each entry has a key of its own, and so has the tick. A tab writes only what it has changed, so
// it never undoes what another tab did.
//
// `three-shortest-paths/input/ID` holds an entry: `version` (2), `text`, the file's `name`, its
// `day` and `size`, and the times `broughtAt` and `usedAt`. `three-shortest-paths/secret` holds
// `version` and `isSecret` while the box is ticked. Version 1 had one `text` and `isSecret` under
// `three-shortest-paths`, and is moved to those keys.

import type { Dispatch } from "./events";
import type { Entry, Kept, State } from "./state";

const VERSION = 2;
/** Version 1 kept one input and the tick under this key. */
const FIRST_KEY = "three-shortest-paths";
const TICK = `${FIRST_KEY}/secret`;
const ENTRY = `${FIRST_KEY}/input/`;

const FIELDS = ["text", "name", "day", "size", "broughtAt", "usedAt"] as const;

type Stored = Partial<Entry> & { version?: number; isSecret?: boolean };

/** Nothing, if the key holds something damaged, or the browser refuses storage. */
function read(key: string): Stored {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** Says whether the browser took it. With no `value`, the key is removed. */
function write(key: string, value?: Stored): boolean {
  try {
    if (value) localStorage.setItem(key, JSON.stringify({ version: VERSION, ...value }));
    else localStorage.removeItem(key);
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

/** Moves version 1's input and tick to their new keys. */
function migrate(): Entry[] {
  const first = read(FIRST_KEY);
  if (first.version !== 1 || typeof first.text !== "string") return [];
  const entry = { text: first.text, broughtAt: Date.now(), usedAt: Date.now() };
  // The old key goes first, since the storage may not have room for the text twice.
  write(FIRST_KEY);
  const hasTick = !first.isSecret || write(TICK, { isSecret: true });
  if (hasTick && (!first.text || write(`${ENTRY}first-${entry.broughtAt}`, entry))) return [];
  write(FIRST_KEY, first);
  return [{ ...entry, key: "first", isUnkept: true }];
}

export function load(): Kept {
  const unmoved = migrate();
  const entries = keys().flatMap((key): Entry[] => {
    const { version, text, name, day, size, broughtAt = 0, usedAt = 0 } = read(key);
    const isAnEntry = key.startsWith(ENTRY) && version === VERSION && typeof text === "string";
    return isAnEntry
      ? [{ key: key.slice(ENTRY.length), text, name, day, size, broughtAt, usedAt }]
      : [];
  });
  return {
    entries: [...unmoved, ...entries].sort((a, b) => b.broughtAt - a.broughtAt),
    isSecret: [TICK, FIRST_KEY].some((key) => read(key).isSecret === true),
  };
}

/** A function to call with each new state, which stores what has changed since the `first`. */
export function keeper(first: Kept, dispatch: Dispatch): (state: State) => void {
  let before = first;
  window.onstorage = () => {
    const kept = load();
    // What another tab has stored is no change of ours.
    const unkept = before.entries.filter((it) => it.isUnkept);
    before = { entries: [...kept.entries, ...unkept], isSecret: before.isSecret || kept.isSecret };
    dispatch({ kind: "stored", kept });
  };
  return ({ entries, isSecret }) => {
    const was = before;
    before = { entries, isSecret };
    if (isSecret !== was.isSecret) write(TICK, isSecret ? { isSecret } : undefined);
    if (entries === was.entries) return;
    for (const { key } of was.entries)
      if (!entries.some((it) => it.key === key)) write(key === "first" ? FIRST_KEY : ENTRY + key);
    for (const entry of entries) {
      const old = was.entries.find((it) => it.key === entry.key);
      if (!entry.isUnkept && !save(entry, old)) dispatch({ kind: "unkept", key: entry.key });
    }
  };
}

/** Stores the fields that differ from the `old` ones, and says whether the browser took them. */
function save(entry: Entry, old: Entry | undefined): boolean {
  const changed = FIELDS.filter((field) => entry[field] !== old?.[field]);
  if (changed.length === 0) return true;
  const stored = read(ENTRY + entry.key);
  // Another tab has just forgotten it.
  if (old && stored.text === undefined) return true;
  const fields = Object.fromEntries(changed.map((field) => [field, entry[field]]));
  return write(ENTRY + entry.key, { ...stored, ...fields });
}
