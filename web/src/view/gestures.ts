// The mouse, fingers and keys on a map.

import type { Dispatch } from "../events";

/** A press that moves less than this many pixels is a click. */
const CLICK_SLACK = 5;
export const ZOOM_STEP = 1.6;

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function listen(canvas: HTMLCanvasElement, panel: number, dispatch: Dispatch): void {
  const pressed = new Map<number, [number, number]>();
  let travelled = 0;
  const placeOf = (event: MouseEvent): [number, number] => [event.offsetX, event.offsetY];

  canvas.onpointerdown = (event) => {
    // On a Mac, Ctrl and a click is a right click.
    if (event.button !== 0 || event.ctrlKey) return;
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, placeOf(event));
    travelled = pressed.size > 1 ? CLICK_SLACK : 0;
  };
  canvas.onpointermove = (event) => {
    const [was, [x, y]] = [pressed.get(event.pointerId), placeOf(event)];
    if (!was) return dispatch({ kind: "pointed", at: [x, y], panel });
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    const apart = (fromX: number, fromY: number): number =>
      Math.hypot(fromX - (other?.[0] ?? 0), fromY - (other?.[1] ?? 0));
    travelled += Math.hypot(x - was[0], y - was[1]);
    pressed.set(event.pointerId, [x, y]);
    if (other)
      dispatch({ kind: "zoomed", factor: apart(x, y) / Math.max(apart(...was), 1), at: other });
    else dispatch({ kind: "panned", by: [x - was[0], y - was[1]] });
  };
  canvas.onpointercancel = (event) => pressed.delete(event.pointerId);
  canvas.onpointerup = (event) => {
    if (pressed.delete(event.pointerId) && travelled < CLICK_SLACK)
      dispatch({ kind: "clicked", at: placeOf(event), panel });
  };
  const turn = (event: WheelEvent): void => {
    // The wheel alone scrolls the page. A pinch on a touchpad comes as the wheel with Ctrl.
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const factor = Math.exp(-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY) / 100, 0.5));
    dispatch({ kind: "zoomed", factor, at: placeOf(event) });
  };
  canvas.addEventListener("wheel", turn, { passive: false });

  canvas.onkeydown = (event) => {
    const [arrow, stride] = [ARROWS[event.key], event.shiftKey ? 10 : 1];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) dispatch({ kind: "nudged", by: [arrow[0] * stride, arrow[1] * stride], panel });
    else if (["+", "=", "-"].includes(event.key))
      dispatch({ kind: "zoomed", factor: event.key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP });
    else if (event.key === "Enter") dispatch({ kind: "clicked", panel });
    else return;
    event.preventDefault();
  };
}
