// The answers, or why there are none.

import type { DayInfo, Refused, Solved } from "../generated/web.js";
import { box, make, verbatim, withCode } from "./dom";

export function showNothing(): void {
  box("result").hidden = true;
  box("problem").replaceChildren();
}

export function showProblem(message: string, ...more: Node[]): void {
  box("result").hidden = true;
  box("problem").replaceChildren(make("p", {}, message), ...more);
}

/** With the place marked, and a way to go there if the input is in `editor`. */
export function showRefusal({ message, place }: Refused, editor?: HTMLTextAreaElement): void {
  if (!place) {
    showProblem(message);
    return;
  }
  const [marked = " ", ...rest] = place.after;
  const goThere = make("button", { type: "button", hidden: !editor }, `Go to line ${place.line}`);
  goThere.onclick = () => {
    const lines = editor?.value.split("\n") ?? [];
    const above = lines.slice(0, place.line - 1).reduce((sum, line) => sum + line.length + 1, 0);
    const start =
      above + [...(lines[place.line - 1] ?? "")].slice(0, place.column - 1).join("").length;
    editor?.setSelectionRange(start, start + 1);
    editor?.focus();
  };
  showProblem(message, verbatim(place.before, make("mark", {}, marked), rest.join("")), goThere);
}

export function showAnswers(
  day: DayInfo,
  { size, notes, answers }: Solved,
  isSecret: boolean,
): void {
  showNothing();
  box("result").hidden = false;
  box("read").textContent = `${day.name}, day ${day.id}, of size ${size}`;
  box("notes").replaceChildren(...withCode(notes.map((note) => `Note: ${note}.`).join(" ")));
  answers.forEach((answer, index) => {
    box(`answer-${index + 1}`).textContent = isSecret ? "hidden" : answer;
  });
}
