// The maps as they are on screen, with their captions and legend, as a PNG file.

import { valueFor } from "../jobs";
import type { State } from "../state";
import { download, make } from "./dom";
import { cssColour, PAPER } from "./paint";

/** In CSS pixels. */
const LINE = 24;
const SWATCH = 14;
const KEY_WIDTH = 240;
const LEAST_WIDTH = 560;

export function savePicture(state: State, canvases: HTMLCanvasElement[]): void {
  const [info, shots, { width, height }] = [
    valueFor(state, "stage"),
    valueFor(state, "shoot"),
    state.screen,
  ];
  const picture = make("canvas", {});
  const context = picture.getContext("2d");
  if (!info || !shots || !context) return;
  const pitch = Math.max(width, LEAST_WIDTH) + LINE;
  const columns = Math.floor((pitch * shots.length) / KEY_WIDTH);
  const legendTop = 3.5 * LINE + height;
  picture.width = (pitch * shots.length + LINE) * devicePixelRatio;
  picture.height =
    (legendTop + (Math.ceil(info.legend.length / columns) + 0.5) * LINE) * devicePixelRatio;
  context.scale(devicePixelRatio, devicePixelRatio);
  context.fillStyle = cssColour(info.palette, PAPER);
  context.fillRect(0, 0, picture.width / devicePixelRatio, picture.height / devicePixelRatio);

  const write = (words: string, x: number, y: number, font = "15px"): void => {
    Object.assign(context, { font: `${font} system-ui, sans-serif`, fillStyle: "white" });
    context.fillText(words, x, y, pitch - LINE);
  };
  write(info.title, LINE, 1.25 * LINE, "bold 18px");
  for (const [panel, canvas] of canvases.slice(0, shots.length).entries()) {
    write(shots[panel]?.caption ?? "", LINE + panel * pitch, 2.5 * LINE);
    context.drawImage(canvas, LINE + panel * pitch, 3 * LINE, width, height);
  }
  for (const [index, { label, colour }] of info.legend.entries()) {
    const [x, y] = [
      LINE + (index % columns) * KEY_WIDTH,
      legendTop + Math.floor(index / columns) * LINE,
    ];
    context.fillStyle = cssColour(info.palette, colour);
    context.fillRect(x, y, SWATCH, SWATCH);
    write(label, x + 1.5 * SWATCH, y + SWATCH - 1);
  }
  picture.toBlob((blob) => blob && download(`day${state.day}-part${state.view.part}.png`, blob));
}
