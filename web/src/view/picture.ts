// The maps as they are on screen, with their captions and legend, as a PNG file.

import type { LegendKey } from "../../generated/web.js";
import { lensOf, valueFor } from "../jobs";
import type { State } from "../state";
import { download, make } from "./dom";
import { cssColour, isLettered, PAPER, paint } from "./paint";

/** In CSS pixels. */
const LINE = 24;
const SWATCH = 14;
const KEY_WIDTH = 240;
const LEAST_WIDTH = 560;

export function savePicture(state: State): void {
  const [info, shots, { width, height }] = [
    valueFor(state, "stage"),
    valueFor(state, "shoot"),
    state.screen,
  ];
  const picture = make("canvas", {});
  const context = picture.getContext("2d");
  const lens = lensOf(state);
  if (!info || !shots || !lens || !context) return;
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
  for (const [panel, shot] of shots.entries()) {
    // It is painted anew, without the pointer's box.
    const canvas = make("canvas", {});
    paint(canvas, shot, lens, info.palette);
    write(shot.caption, LINE + panel * pitch, 2.5 * LINE);
    context.drawImage(canvas, LINE + panel * pitch, 3 * LINE, width, height);
  }
  for (const [index, key] of info.legend.entries()) {
    const [x, y] = [
      LINE + (index % columns) * KEY_WIDTH,
      legendTop + Math.floor(index / columns) * LINE,
    ];
    drawSwatch(context, key, info.palette, [x + SWATCH / 2, y + SWATCH / 2]);
    write(key.label, x + 1.5 * SWATCH, y + SWATCH - 1);
  }
  picture.toBlob((blob) => blob && download(`day${state.day}-part${state.view.part}.png`, blob));
}

/** A key as it looks on the map, since keys may share a colour: a line, a dot, a disc or a cell. */
function drawSwatch(
  context: CanvasRenderingContext2D,
  { colour, searched, figure, glyph }: LegendKey,
  palette: number[],
  [x, y]: [number, number],
): void {
  const half = SWATCH / 2;
  context.save();
  context.beginPath();
  if (figure === "line") context.rect(x - half, y - 2, SWATCH, 4);
  else if (figure === "cell") context.rect(x - half, y - half, SWATCH, SWATCH);
  else context.arc(x, y, figure === "dot" ? half / 2 : half + 1, 0, 2 * Math.PI);
  context.fillStyle = cssColour(palette, colour);
  context.fill();
  context.fillStyle = cssColour(palette, searched);
  if (figure === "cell") context.fillRect(x, y - half, half, SWATCH);
  const ink = figure === "cell" ? "white" : cssColour(palette, PAPER);
  Object.assign(context, {
    font: "12px ui-monospace, monospace",
    fillStyle: ink,
    textAlign: "center",
  });
  if (figure === "cell" || isLettered(figure, glyph)) context.fillText(glyph, x, y + 4);
  context.restore();
}
