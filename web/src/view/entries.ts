// My inputs: a button to bring each back, and one to forget it.

import type { Dispatch } from "../events";
import type { Entry, State } from "../state";
import { MOST_ENTRIES } from "../update/entries";
import { box, button, fill, make, onPress, pressable } from "./dom";

/** An entry that is no valid input is known by this many of its first characters. */
const OPENING_CHARACTERS = 16;

export function entriesView(dispatch: Dispatch): (state: State) => void {
  onPress(button("forget"), () => dispatch({ kind: "forgot" }));
  return ({ entries, days, input, isSecret }) => {
    const label = ({ day, size, name, text, isUnkept }: Entry): string => {
      const title = days.find((it) => it.id === day)?.name;
      const opening = text && `“${text.slice(0, OPENING_CHARACTERS).replace(/\s+/g, " ")}…”`;
      const words = [title ? `${title}, ${size}` : opening, name, isUnkept && "not kept"];
      return words.filter(Boolean).join(", ");
    };
    const row = (entry: Entry): HTMLElement => {
      const { key } = entry;
      const recall = pressable(label(entry), () => dispatch({ kind: "recalled", key }));
      const forget = pressable("×", () => {
        dispatch({ kind: "forgot", key });
        button("open").focus();
      });
      forget.title = forget.ariaLabel = `Forget ${label(entry)}`;
      return make("li", {}, Object.assign(recall, { value: key }), forget);
    };
    // The rows stay while only the open one changes, so that a pressed button keeps the focus.
    const shown = JSON.stringify(entries.map((it) => [it.key, label(it)]));
    fill(box("entries"), [shown], () => entries.map(row));
    for (const it of box("entries").querySelectorAll<HTMLButtonElement>("button[value]"))
      it.ariaCurrent = String(it.value === input.entry);

    const oldest = entries[MOST_ENTRIES - 1];
    box("full").textContent = oldest
      ? `The list is full: a new input will push out the oldest, ${label(oldest)}.`
      : "";
    box("mine").hidden = entries.length === 0;
    button("forget").hidden = entries.length === 0 && !isSecret;
  };
}
