// The answers or why there are none, and the work that is under way.

import type { ErrorPlace } from "../../generated/web.js";
import type { Dispatch } from "../events";
import { current, dayOf, isCancelled, solved, wanted } from "../jobs";
import type { Name } from "../methods";
import type { State } from "../state";
import { box, button, byId, editor, fill, make, pressable, say, verbatim } from "./dom";

const DOING: Partial<Record<Name, string>> = {
  load: "Reading",
  solve: "Solving",
  stage: "Searching",
  explain: "Looking for the mistake",
  race: "Timing",
};

export function resultView(dispatch: Dispatch): (state: State) => void {
  button("cancel").onclick = () => dispatch({ kind: "cancelled" });
  return (state) => {
    const [{ input, busy, isSecret }, day, read] = [state, dayOf(state), solved(state)];
    const result = current(state, "load") ?? current(state, "solve");
    const isStopped = isCancelled(state, "load") || isCancelled(state, "solve");
    const isAwaited = !result && !isStopped && !!(wanted(state, "load") ?? wanted(state, "solve"));
    const name = input.name && input.original ? `${input.name}, edited` : input.name;
    const named = (words: string): string => (name ? `${name}: ${words}` : words);

    box("result").hidden = !read && !isAwaited;
    fill(box("read"), [read, name], () => [
      day && read ? named(`${day.name}, day ${day.id}, of size ${read.size}`) : "Reading",
    ]);
    say("notes", read?.notes.map((note) => `Note: ${note}.`).join(" ") ?? "");
    for (const part of [1, 2])
      say(`answer-${part}`, read && isSecret ? "hidden" : (read?.answers[part - 1] ?? "…"));

    fill(box("problem"), [result, isStopped, input.id], () => {
      if (isStopped) return retry(dispatch);
      if (result?.error)
        return [
          make(
            "p",
            {},
            input.sample && input.isLoading
              ? `That input cannot be made: ${result.error}.`
              : named(result.error),
          ),
        ];
      const refusal = current(state, "solve")?.value;
      if (!refusal || !("message" in refusal)) return [];
      return [
        make("p", {}, named(refusal.message)),
        ...(refusal.place ? marked(refusal.place, editor.value !== "") : []),
        ...(refusal.anyway
          ? [pressable(`Read it as ${refusal.anyway} anyway`, () => dispatch({ kind: "insisted" }))]
          : []),
      ];
    });

    box("busy").hidden = !busy;
    say("doing", (busy && DOING[busy.name]) ?? "Working");
    if (busy?.progress === undefined) box("progress").removeAttribute("value");
    else byId("progress", HTMLProgressElement).value = busy.progress;
  };
}

/** What stands in the place of work that was cancelled. */
export function retry(dispatch: Dispatch): Node[] {
  return [
    make(
      "p",
      {},
      "Cancelled. ",
      pressable("Try again", () => dispatch({ kind: "retried" })),
    ),
  ];
}

function marked(place: ErrorPlace, isInEditor: boolean): Node[] {
  const [first = " ", ...rest] = place.after;
  const excerpt = verbatim(place.before, make("mark", {}, first), rest.join(""));
  return isInEditor
    ? [excerpt, pressable(`Go to line ${place.line}`, () => goTo(place))]
    : [excerpt];
}

function goTo({ line, column }: ErrorPlace): void {
  const lines = editor.value.split("\n");
  const above = lines.slice(0, line - 1).reduce((sum, it) => sum + it.length + 1, 0);
  const start = above + [...(lines[line - 1] ?? "")].slice(0, column - 1).join("").length;
  editor.focus();
  editor.setSelectionRange(start, start);
  // Selecting does not scroll. No line wraps, and all characters are as wide, so shares will do.
  const longest = lines.reduce((most, it) => Math.max(most, it.length), 1);
  editor.scrollTop = ((line - 0.5) / lines.length) * editor.scrollHeight - editor.clientHeight / 2;
  editor.scrollLeft = (column / longest) * editor.scrollWidth - editor.clientWidth / 2;
}
