// The mouse, fingers and keys on a map.

import type { Camera } from "./camera";

/** A press that moves less than this many pixels is a click. */
const CLICK_SLACK = 5;
export const ZOOM_STEP = 1.6;

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface Listener {
  moved(): void;
  /** The cell that is pointed at. */
  cursor(): [number, number] | undefined;
  pointedAt(x: number, y: number): void;
  chose(): void;
}

export function listen(canvas: HTMLCanvasElement, camera: Camera, listener: Listener): void {
  const pressed = new Map<number, [number, number]>();
  let travelled = 0;
  const point = (event: MouseEvent): void => {
    const [x, y] = camera.toMap(event.offsetX, event.offsetY);
    listener.pointedAt(Math.floor(x), Math.floor(y));
  };

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, [event.offsetX, event.offsetY]);
    travelled = pressed.size > 1 ? CLICK_SLACK : 0;
  };
  canvas.onpointermove = (event) => {
    const [was, x, y] = [pressed.get(event.pointerId), event.offsetX, event.offsetY];
    if (!was) return point(event);
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    const apart = (fromX: number, fromY: number): number =>
      Math.hypot(fromX - (other?.[0] ?? 0), fromY - (other?.[1] ?? 0));
    if (other) camera.zoomBy(apart(x, y) / Math.max(apart(...was), 1), ...other);
    else camera.pan(x - was[0], y - was[1]);
    travelled += Math.hypot(x - was[0], y - was[1]);
    pressed.set(event.pointerId, [x, y]);
    listener.moved();
  };
  canvas.onpointercancel = (event) => pressed.delete(event.pointerId);
  canvas.onpointerup = (event) => {
    if (!pressed.delete(event.pointerId) || travelled >= CLICK_SLACK) return;
    point(event);
    listener.chose();
  };
  const turn = (event: WheelEvent): void => {
    // With nothing to zoom out of, the wheel scrolls the page as usual.
    if (camera.zoom === 1 && event.deltaY > 0) return;
    event.preventDefault();
    camera.zoomBy(
      Math.exp(-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY) / 200, 0.5)),
      event.offsetX,
      event.offsetY,
    );
    listener.moved();
  };
  canvas.addEventListener("wheel", turn, { passive: false });

  canvas.onkeydown = (event) => {
    const arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) {
      const [from, stride] = [listener.cursor(), event.shiftKey ? 10 : 1];
      const within = (at: number, cells: number): number => Math.min(Math.max(at, 0), cells - 1);
      const x = within(from ? from[0] + arrow[0] * stride : 0, camera.map.width);
      const y = within(from ? from[1] + arrow[1] * stride : 0, camera.map.height);
      camera.centreOn(x + 0.5, y + 0.5);
      listener.pointedAt(x, y);
    } else if (["+", "=", "-"].includes(event.key)) {
      camera.zoomBy(event.key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP);
    } else if (event.key === "Enter") {
      listener.chose();
    } else {
      return;
    }
    event.preventDefault();
    listener.moved();
  };
}
