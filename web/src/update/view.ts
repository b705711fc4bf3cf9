// Changes of what is on the stage, of the step, and of the camera.

import type { StageInfo } from "../../generated/web.js";
import type { ViewEvent } from "../events";
import { lensOf, next, valueFor } from "../jobs";
import { END, type State, type View } from "../state";
import { fromTheStart } from "./input";

/** Frames a second: the least, so that a short film can be followed, and the most for a route. */
const SLOWEST = 4;
const FASTEST_ROUTE = 45;
const SECONDS = 8;
/** A link's `frame` counts a search in at most this many. */
const FRAMES_OF_A_LINK = 420;

export function changeView(state: State, event: ViewEvent): State {
  const [info, lens, { view, cursor }] = [valueFor(state, "stage"), lensOf(state), state];
  const viewing = (change: Partial<View>): State => ({ ...state, view: { ...view, ...change } });
  if (event.kind === "resized") return { ...state, screen: event.screen };
  if (event.kind === "choseMyRoute") return { ...state, isRouteShown: true };
  if (event.kind === "chose") {
    // The other part may have a map of another size.
    const zoom = (event.choice.part ?? view.part) === view.part ? view.zoom : 1;
    const chosen = { ...view, ...event.choice, zoom };
    // A weight is judged by how the search ends.
    const atTheEnd = { ...chosen, step: END, isPlaying: false };
    return {
      ...state,
      cancelled: undefined,
      isRouteShown: false,
      view: event.choice.weight ? atTheEnd : fromTheStart(state, chosen),
    };
  }
  if (!info || !lens) return state;

  switch (event.kind) {
    case "stepped":
      return viewing({
        step: event.to < info.frames ? Math.max(Math.floor(event.to), 0) : END,
        isPlaying: false,
      });
    case "steppedBy":
      return changeView(state, { kind: "stepped", to: neighbour(view.step, event.by, info) });
    case "played":
      if (view.isPlaying) return viewing({ step: Math.floor(view.step), isPlaying: false });
      return viewing({ step: view.step < info.frames ? view.step : 0, isPlaying: info.frames > 1 });
    case "ticked": {
      // While the worker has other work no picture can come, so the count waits for it.
      const canDraw = (next(state)?.name ?? "shoot") === "shoot";
      return view.isPlaying && canDraw ? viewing(advanced(view.step, event.seconds, info)) : state;
    }
    case "panned":
      return viewing(lens.panned(...event.by));
    case "zoomed": {
      const [width, height] = [state.screen.width, state.screen.height];
      const aim = cursor && lens.toScreen(cursor[0] + 0.5, cursor[1] + 0.5);
      const isSeen = aim && aim[0] >= 0 && aim[1] >= 0 && aim[0] <= width && aim[1] <= height;
      return viewing(
        lens.zoomed(event.factor, event.at ?? (isSeen ? aim : [width / 2, height / 2])),
      );
    }
    case "pointed": {
      const cell = lens.cellAt(...event.at);
      // Off the map the cursor stays, so that the buttons can zoom to it.
      if (!cell) return state;
      const hasMoved = String(cell) !== String(cursor);
      return { ...state, cursor: hasMoved ? cell : cursor, panel: event.panel };
    }
    case "nudged": {
      const along = (axis: 0 | 1, cells: number): number =>
        Math.min(Math.max(cursor ? cursor[axis] + event.by[axis] : 0, 0), cells - 1);
      const [x, y] = [along(0, info.width), along(1, info.height)];
      return { ...viewing({ centre: [x + 0.5, y + 0.5] }), cursor: [x, y], panel: event.panel };
    }
  }
}

/** The step that is one state or one minute from this one. The frames that draw the route are none. */
function neighbour(step: number, by: number, { steps, frames }: StageInfo): number {
  // The still picture of a valley has the blizzards of minute 0.
  if (steps === 0) return step < frames ? Math.floor(step) + by : by > 0 ? 1 : frames - 1;
  const to = Math.min(Math.floor(step), steps) + by;
  return to < steps ? to : END;
}

function advanced(step: number, seconds: number, { steps, frames }: StageInfo): Partial<View> {
  const isSearching = step < steps;
  const pace = Math.max((steps || frames) / SECONDS, SLOWEST);
  const after = isSearching
    ? Math.min(step + seconds * pace, steps)
    : step + seconds * Math.min(pace, FASTEST_ROUTE);
  return after < frames && frames > 1 ? { step: after } : { step: END, isPlaying: false };
}

/** Once the stage is known: a link's frame as a step, and no cursor beyond the map. */
export function settleView(state: State): State {
  const info = valueFor(state, "stage");
  if (!info) return state;
  const [{ frame, ...view }, { cursor }] = [state.view, state];
  if (frame !== undefined) {
    const frames = Math.min(info.steps, FRAMES_OF_A_LINK);
    view.step =
      frame < frames ? Math.floor((frame * info.steps) / frames) : info.steps + frame - frames;
  }
  const isOff = cursor && (cursor[0] >= info.width || cursor[1] >= info.height);
  if (frame === undefined && !isOff && state.lastGood?.view === state.view) return state;
  return {
    ...state,
    view,
    cursor: isOff ? undefined : cursor,
    lastGood: { id: state.input.id, view },
  };
}
