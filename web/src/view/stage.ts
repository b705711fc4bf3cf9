// The student's side: one or two maps, with their controls and legend.

import type { StageInfo } from "../../generated/web.js";
import { addressOf } from "../address";
import type { Dispatch } from "../events";
import {
  algorithmsOf,
  current,
  dayOf,
  hasOwnRoute,
  isCancelled,
  lensOf,
  routePartOf,
  showsOwnRoute,
  valueFor,
  wanted,
  watchable,
} from "../jobs";
import type { State } from "../state";
import { box, button, byId, copy, field, fill, hold, make, onPress, say, select } from "./dom";
import { listen, ZOOM_STEP } from "./gestures";
import { cssColour, isLettered, NEXT, paint } from "./paint";
import { savePicture } from "./picture";
import { playerView } from "./player";
import { drawReadout } from "./readout";
import { retry } from "./result";

const INSTRUCTIONS = "Arrow keys point at cells, plus and minus zoom, and Enter edits.";
const MY_ROUTE = "mine";
const ROUNDED =
  "The weighted estimate is rounded down to a whole number. So near the weight at which the answer stops being the best, a slightly higher one may find the best again.";
/** The slider's stops: from 0 to 10 in eighths, and then the greedy search. */
const WEIGHTS = [...Array.from({ length: 81 }, (_, eighths) => String(eighths / 8)), "greedy"];
const WEIGHTS_IN_WORDS = new Map([
  ["0", "as Dijkstra"],
  ["1", "plain A*"],
]);

export function stageView(dispatch: Dispatch, latest: () => State): (state: State) => void {
  const canvases = [0, 1].map((panel) => byId(`map-${panel}`, HTMLCanvasElement));
  for (const [panel, canvas] of canvases.entries()) listen(canvas, panel, dispatch);
  // The grid gives both canvases one size.
  new ResizeObserver(([entry]) => {
    const { width = 0, height = 0 } = entry?.contentRect ?? {};
    if (width > 0 && height > 0) dispatch({ kind: "resized", screen: { width, height } });
  }).observe(box("map-0"));
  listenToControls(dispatch, latest);
  const drawPlayer = playerView(dispatch, latest);

  let painted: unknown[] = [];
  return (state) => {
    const [info, lens, shots] = [valueFor(state, "stage"), lensOf(state), valueFor(state, "shoot")];
    const error = current(state, "stage")?.error ?? current(state, "shoot")?.error;
    const isStopped = (["stage", "shoot", "readout"] as const).some((name) =>
      isCancelled(state, name),
    );
    // While an input is being solved, the stage keeps its place and its focus.
    const isAwaited = ["load" as const, "solve" as const].some(
      (it) => wanted(state, it) && !current(state, it) && !isCancelled(state, it),
    );
    box("stage").hidden = (state.isSecret && !showsOwnRoute(state)) || !(dayOf(state) || isAwaited);
    box("panels").classList.toggle("old", !shots);
    box("panels").hidden = !!error;
    fill(box("stage-problem"), [error, isStopped], () =>
      isStopped ? retry(dispatch) : error ? [error] : [],
    );
    drawControls(state);
    drawPlayer(state);
    drawReadout(state, dispatch);
    fill(box("legend"), [info], () => (info ? legend(info) : []));
    if (info) lay(info, canvases);
    for (const panel of [0, 1]) say(`caption-${panel}`, shots?.[panel]?.caption ?? "…");

    const readouts = valueFor(state, "readout");
    const now = [shots, readouts, state.view.zoom, state.view.centre, state.screen, state.cursor];
    if (info && lens && shots && now.some((it, index) => it !== painted[index])) {
      painted = now;
      for (const [panel, canvas] of canvases.entries()) {
        const shot = shots[panel];
        canvas.classList.toggle("zoomed", lens.zoom > 1);
        if (shot)
          paint(canvas, shot, lens, info.palette, {
            cursor: state.cursor,
            next: readouts?.[panel]?.next,
          });
      }
    }
  };
}

function listenToControls(dispatch: Dispatch, latest: () => State): void {
  select("part").onchange = () =>
    dispatch({ kind: "chose", choice: { part: Number(select("part").value) } });
  for (const id of ["first", "second"]) {
    select(id).onchange = () => {
      const [first, second] = [select("first").value, select("second").value];
      if (first === MY_ROUTE && id === "first") return dispatch({ kind: "choseMyRoute" });
      const algorithms = first && first !== MY_ROUTE ? [first, second].filter(Boolean) : [];
      dispatch({ kind: "chose", choice: { part: Number(select("part").value), algorithms } });
    };
  }
  field("weight").max = String(WEIGHTS.length - 1);
  field("weight").oninput = () =>
    dispatch({ kind: "chose", choice: { weight: WEIGHTS[field("weight").valueAsNumber] } });
  field("typed-weight").oninput = () => {
    const weight = field("typed-weight").value.trim();
    if (weight) dispatch({ kind: "chose", choice: { weight } });
  };
  field("typed-weight").onblur = () => hold(field("typed-weight"), latest().view.weight);
  for (const [id, factor] of Object.entries({
    "zoom-in": ZOOM_STEP,
    "zoom-out": 1 / ZOOM_STEP,
    fit: 0,
  }))
    button(id).onclick = () => dispatch({ kind: "zoomed", factor });
  field("editing").onchange = () =>
    dispatch({ kind: "set", flags: { isEditing: field("editing").checked } });
  onPress(button("save"), () => savePicture(latest()));
  onPress(button("link"), async () => {
    const address = addressOf(latest());
    history.replaceState(null, "", address);
    const notice = (await copy(address)) ? "Link copied." : "The link is in the address bar.";
    if (address === addressOf(latest())) say("link-notice", notice);
    box("link-notice").dataset.address = address;
  });
}

function drawControls(state: State): void {
  const [{ view, input }, isMine] = [state, showsOwnRoute(state)];
  const algorithms = isMine ? [] : algorithmsOf(state);
  const day = state.days.find((it) => it.id === state.day);
  const names = watchable(state);
  const options = (none: string, before: string): Node[] => [
    new Option(none, ""),
    ...names.map((name) => new Option(before + name, name)),
  ];
  const mine = hasOwnRoute(state) ? [new Option("My route", MY_ROUTE)] : [];
  fill(select("first"), [names.join(), mine.length], () => [
    ...options(names.length > 0 ? "The route" : "The map", "Watch "),
    ...mine,
  ]);
  fill(select("second"), [names.join()], () => options("alone", "beside "));
  hold(select("part"), String(isMine ? routePartOf(state) : view.part));
  hold(select("first"), isMine ? MY_ROUTE : (algorithms[0] ?? ""));
  select("part").disabled = select("first").disabled = state.isSecret;
  hold(select("second"), algorithms[1] ?? "");
  select("second").hidden = algorithms.length === 0;
  field("editing").checked = state.isEditing;
  button("link").hidden = !input.sample || isMine;
  box("link-notice").hidden = box("link-notice").dataset.address !== addressOf(state);

  const hasEstimate = algorithms.includes("astar");
  const stop = WEIGHTS.findIndex((it) => it === view.weight || Number(it) >= Number(view.weight));
  const words = WEIGHTS_IN_WORDS.get(view.weight) ?? "";
  box("weighting").hidden = !hasEstimate;
  hold(field("weight"), String(stop < 0 ? WEIGHTS.length - 1 : stop));
  field("weight").ariaValueText = `${view.weight} ${words}`.trim();
  // While it is typed in, it may be empty on the way to another number.
  if (document.activeElement !== field("typed-weight")) hold(field("typed-weight"), view.weight);
  say("weight-is", words);

  const info = valueFor(state, "stage");
  fill(box("outcomes"), [info], () => info?.outcomes.map((it) => make("p", {}, it)) ?? []);
  fill(box("about"), [info], () => {
    const shown = day?.algorithms.filter((it) => algorithms.includes(it.name) && info?.steps) ?? [];
    const estimate = hasEstimate && info?.steps ? [day?.aboutEstimate ?? ""] : [];
    if (estimate.length > 0 && view.weight.includes(".")) estimate.push(ROUNDED);
    return info && day
      ? [day.about, ...shown.map((it) => it.about), ...estimate].map((it) => make("p", {}, it))
      : [];
  });
}

function lay(info: StageInfo, canvases: HTMLCanvasElement[]): void {
  const isStacked = info.width > 2 * info.height;
  const shape = (info.height / info.width) * (isStacked ? info.panels : 1 / info.panels);
  box("panels").classList.toggle("stacked", isStacked);
  box("panels").classList.toggle("two", info.panels > 1);
  box("panels").style.setProperty("--height-over-width", String(shape));
  box("panel-1").hidden = info.panels < 2;
  for (const canvas of canvases)
    canvas.setAttribute("aria-label", `Map of ${info.title}. ${INSTRUCTIONS}`);
}

function legend({ legend, palette, hasQueue }: StageInfo): Node[] {
  const ring = make("span", { className: "swatch ring", ariaHidden: "true" });
  ring.style.borderColor = NEXT;
  const keys = legend.map(({ label, glyph, colour, searched, figure }) => {
    const hasGlyph = figure === "cell" || isLettered(figure, glyph);
    const swatch = make(
      "span",
      { className: `swatch ${figure}`, ariaHidden: "true" },
      hasGlyph ? glyph : "",
    );
    const [left, right] = [cssColour(palette, colour), cssColour(palette, searched)];
    swatch.style.background =
      left === right ? left : `linear-gradient(to right, ${left} 50%, ${right} 50%)`;
    return make("li", {}, swatch, label);
  });
  return hasQueue ? [...keys, make("li", {}, ring, "next")] : keys;
}
