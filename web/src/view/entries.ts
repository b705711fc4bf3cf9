// My inputs: a button to bring each back, and one to forget it.

import type { Dispatch } from "../events";
import type { Entry, State } from "../state";
import { box, button, fill, make, onPress, pressable } from "./dom";

/** An entry is known by this many of its first characters. */
const OPENING_CHARACTERS = 24;
const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });
const UNKEPT = "Not kept: this browser's storage is full or off, so a reload will lose it.";

/** Every valley begins with a long wall, so that is shortened. */
function openingOf(text: string): string {
  const start = text.trim().slice(0, 50 * OPENING_CHARACTERS);
  const short = start.replace(/\s+/g, " ").replace(/#{4,}/g, "#…#");
  return short.length > OPENING_CHARACTERS ? `${short.slice(0, OPENING_CHARACTERS)}…` : short;
}

/** What it is, and then its time and first characters. */
function labelOf({ days }: State, entry: Entry): [string, string] {
  const { day, size, name, text, original, broughtAt } = entry;
  const title = days.find((it) => it.id === day)?.name;
  const what = [title && `${title}, ${size}`, name, original && "edited"].filter(Boolean);
  // Version 1 stored no time.
  const time = broughtAt ? `${TIME.format(broughtAt)} ` : "";
  return [what.join(", ") || "Not solved", `${time}“${openingOf(text)}”`];
}

export function entriesView(dispatch: Dispatch): (state: State) => void {
  onPress(button("forget"), () => dispatch({ kind: "forgot" }));
  const focus = (selector: string): void => document.querySelector<HTMLElement>(selector)?.focus();
  return (state) => {
    const { entries, forgotten, input, isSecret } = state;
    const row = (entry: Entry): HTMLElement => {
      const [{ key }, [what, detail]] = [entry, labelOf(state, entry)];
      const recall = pressable("", () => dispatch({ kind: "recalled", key }));
      recall.append(make("span", {}, what), " ", make("small", { className: "faint" }, detail));
      if (entry.isUnkept) recall.append(" ", make("small", { className: "wrong" }, UNKEPT));
      const forget = pressable("×", () => {
        dispatch({ kind: "forgot", key });
        focus("#forgotten button");
      });
      forget.title = forget.ariaLabel = `Forget ${what}, ${detail}`;
      return make("li", {}, Object.assign(recall, { value: key }), forget);
    };
    const forgottenRow = (entry: Entry): HTMLElement => {
      const label = labelOf(state, entry).join(", ");
      const restore = pressable("Bring back", () => {
        dispatch({ kind: "restored", key: entry.key });
        focus(`#entries [value="${CSS.escape(entry.key)}"]`);
      });
      restore.ariaLabel = `Bring back ${label}`;
      return make("li", {}, make("span", { className: "faint" }, `Forgotten: ${label}`), restore);
    };
    // The rows stay while only the open one changes, so that a pressed button keeps the focus.
    const shown = entries.map(({ key, day, size, text, isUnkept }) =>
      [key, day, size, openingOf(text), isUnkept].join(),
    );
    fill(box("entries"), [shown.join()], () => entries.map(row));
    for (const it of box("entries").querySelectorAll<HTMLButtonElement>("button[value]"))
      it.ariaCurrent = String(it.value === input.entry);
    const keys = forgotten.map((it) => it.key).join();
    fill(box("forgotten"), [keys], () => forgotten.map(forgottenRow));

    const isUnkept = entries.some((it) => it.key === input.entry && it.isUnkept);
    fill(box("unkept"), [isUnkept], () => (isUnkept ? [UNKEPT] : []));
    box("mine").hidden = entries.length + forgotten.length === 0;
    button("forget").hidden = box("mine").hidden && !isSecret;
  };
}
