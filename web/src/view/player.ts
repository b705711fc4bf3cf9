// Play, pause, the single steps, and the slider, which has a place for each frame and one for the still.

import type { Dispatch } from "../events";
import { valueFor } from "../jobs";
import type { State } from "../state";
import { box, button, field, hold, onPress, say } from "./dom";

/** After a stall, or in a tab that was hidden, it goes on from where it was. */
const LONGEST_TICK_S = 0.25;

export function playerView(dispatch: Dispatch, latest: () => State): (state: State) => void {
  const placeOf = (state: State): number =>
    Math.min(Math.floor(state.view.step), valueFor(state, "stage")?.frames ?? 0);
  onPress(button("play"), () => dispatch({ kind: "played" }));
  button("back").onclick = () => dispatch({ kind: "steppedBy", by: -1 });
  button("forward").onclick = () => dispatch({ kind: "steppedBy", by: 1 });
  field("frame").oninput = () => dispatch({ kind: "stepped", to: field("frame").valueAsNumber });
  field("step").oninput = () => {
    const typed = field("step").valueAsNumber;
    if (Number.isNaN(typed)) return;
    const to = Math.min(Math.max(Math.floor(typed), 0), Number(field("step").max));
    if (to !== typed) field("step").value = String(to);
    dispatch({ kind: "stepped", to });
  };
  field("step").onblur = () => hold(field("step"), String(shown));
  field("step").onfocus = () => latest().view.isPlaying && dispatch({ kind: "played" });

  let isTicking = false;
  const tickFrom = (before: number): number =>
    requestAnimationFrame((now) => {
      isTicking = false;
      dispatch({
        kind: "ticked",
        seconds: Math.min(Math.max(now - before, 0) / 1000, LONGEST_TICK_S),
      });
    });

  let shown: number | undefined;
  return (state) => {
    const [info, { isPlaying }, place] = [valueFor(state, "stage"), state.view, placeOf(state)];
    if (info && isPlaying && !isTicking) {
      isTicking = true;
      tickFrom(Number(document.timeline.currentTime));
    }
    say("play", isPlaying ? "Pause" : "Play");
    if (info) box("player").hidden = info.frames < 2;
    say("step-is", info?.steps === 0 ? "Minute" : "Step");
    field("frame").max = String(info?.frames ?? 0);
    hold(field("frame"), String(place));
    field("frame").ariaValueText =
      valueFor(state, "shoot")
        ?.map((it) => it.caption)
        .join("; ") ?? "";
    // Only on a change, so that the field can be emptied on the way to another number.
    const last = info?.steps || (info?.frames ?? 1) - 1;
    // The still picture of a valley has the blizzards of minute 0.
    const step = info?.steps === 0 && place > last ? 0 : Math.min(place, last);
    field("step").max = String(last);
    if (step !== shown) hold(field("step"), String(step));
    shown = step;
  };
}
