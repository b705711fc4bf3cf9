// What outlasts a reload. It stays in this browser. Every later release must read each version.

import { type Kept, ownInput, type State } from "./state";

const KEY = "three-shortest-paths";
const VERSION = 1;

export function keptOf(state: State): Kept {
  return { text: ownInput(state)?.text ?? "", isSecret: state.isSecret };
}

export function load(): Kept {
  try {
    const { version, text, isSecret } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    if (version === VERSION && typeof text === "string")
      return { text, isSecret: isSecret === true };
  } catch {
    // A browser may refuse storage, and then nothing was kept.
  }
  return { text: "", isSecret: false };
}

/** Whether the browser took it. */
export function save(kept: Kept): boolean {
  try {
    if (kept.text || kept.isSecret)
      localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...kept }));
    else localStorage.removeItem(KEY);
    return true;
  } catch {
    return false;
  }
}
