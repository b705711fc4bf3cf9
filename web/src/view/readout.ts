// Why this cell next: the head of each queue, and the states of the cell that is pointed at.

import type { Readout } from "../../generated/web.js";
import type { Dispatch } from "../events";
import { algorithmsOf, isReadoutStopped, valueFor } from "../jobs";
import type { State } from "../state";
import { box, fill, make, pressable, table } from "./dom";

const HOW =
  "Point at a cell for its values. Drag to pan, and pinch, or hold Ctrl and scroll, to zoom.";

export function drawReadout(state: State, dispatch: Dispatch): void {
  const [isStopped, algorithms] = [isReadoutStopped(state), algorithmsOf(state)];
  const readouts = isStopped ? undefined : valueFor(state, "readout");
  const facts = state.cursor && (readouts?.[state.panel] ?? readouts?.[0])?.facts.join(" · ");
  const words = state.view.isPlaying
    ? "Pause to see the queue, and a cell's values."
    : facts || HOW;
  fill(box("pointed"), [words, isStopped], () =>
    isStopped
      ? ["Cancel has stopped the map. ", pressable("Go on", () => dispatch({ kind: "resumed" }))]
      : [words],
  );
  const each = (nodes: (readout: Readout, algorithm: string) => Node[]) => (): Node[] =>
    readouts?.flatMap((it, panel) => nodes(it, algorithms[panel] ?? "")) ?? [];
  fill(box("states"), [readouts], each(sums));
  fill(box("queues"), [readouts], each(head));
}

function sums({ queue, states, more, facts: [cell] }: Readout, algorithm: string): Node[] {
  if (!queue || !cell) return [];
  const each = states.map(([[name = "", cost, estimate, sum], isExpanded]) => {
    const words = [
      name.replace(cell, "").trim(),
      `${cost} + ${estimate} = ${sum},`,
      isExpanded ? "expanded" : "queued",
    ];
    return words.filter(Boolean).join(" ");
  });
  const words = each.length > 0 ? `so far + estimate: ${each.join(" · ")}` : "has not reached it";
  return [
    make("p", {}, make("b", {}, algorithm), ` ${words}${more > 0 ? ` · and ${more} more` : ""}`),
  ];
}

function head({ queue, hasEnded }: Readout, algorithm: string): Node[] {
  if (queue && hasEnded)
    return [make("p", {}, make("b", {}, algorithm), " has ended, so no state is next.")];
  const caption = `Next in ${algorithm}'s queue: the least sum first`;
  return queue ? [table(["State", "So far", "Estimate", "Sum"], queue, caption)] : [];
}
