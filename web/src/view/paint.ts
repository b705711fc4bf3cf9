// A shot on a canvas.

import type { Figure, Spot } from "../../generated/web.js";
import { AXIS, type Lens } from "../camera";
import type { Shot } from "../methods";

/** The least side of a cell, in CSS pixels, in which a glyph can be made out. */
const GLYPH_SIDE = 9;
/** The palette's first colour. */
export const PAPER = 0;
/** The colour of the ring around the cell that a search takes next. */
export const NEXT = "#ff3ca0";
const FAINT = "#a9b0c8";

type Cell = [number, number];

/** Whether a mark is told from the others by its letter, as the cave's mouth and target are. */
export function isLettered(figure: Figure, glyph: string): boolean {
  return figure === "endpoint" && /[A-Z]/.test(glyph);
}

export function cssColour(palette: number[], colour: number): string {
  return `rgb(${palette.slice(3 * colour, 3 * colour + 3).join(" ")})`;
}

const bitmap = document.createElement("canvas");

export function paint(
  canvas: HTMLCanvasElement,
  shot: Shot,
  lens: Lens,
  palette: number[],
  { cursor, next }: { cursor?: Cell; next?: Cell | null } = {},
): void {
  const [width, height] = [lens.screen.width, lens.screen.height].map((side) =>
    Math.round(side * devicePixelRatio),
  );
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d");
  if (!context) return;
  const { scale } = lens;
  const colours = Array.from({ length: palette.length / 3 }, (_, colour) =>
    cssColour(palette, colour),
  );
  const css = (colour: number | undefined): string => colours[colour ?? PAPER] ?? "";
  const pixel = lens.toScreen.bind(lens);
  const centre = ([x, y, , shift]: Spot): [number, number] => {
    const off = 0.5 + shift * Math.max(0.3, 2 / scale);
    return pixel(x + off, y + off);
  };

  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, canvas.width, canvas.height);
  const { left, top, columns, rows, stride } = shot.patch;
  if (columns < 1 || rows < 1) return;
  context.imageSmoothingEnabled = scale < 1.5;
  context.drawImage(
    ground(shot, palette),
    ...pixel(left, top),
    columns * stride * scale,
    rows * stride * scale,
  );

  // A dark line under the whole trail first, so that it stands out on any ground.
  const thickness = Math.max(2, scale / 6);
  context.lineCap = context.lineJoin = "round";
  for (const isEdge of [true, false]) {
    context.lineWidth = thickness + (isEdge ? 2 : 0);
    for (const colour of new Set(shot.trail.map((spot) => spot[2]))) {
      context.beginPath();
      shot.trail.forEach((spot, index) => {
        if (spot[2] !== colour) return;
        context.moveTo(...centre((spot[5] && shot.trail[index - 1]) || spot));
        context.lineTo(...centre(spot));
      });
      context.strokeStyle = css(isEdge ? PAPER : colour);
      context.stroke();
    }
  }

  // Where glyphs are shown, a route's cells are discs under them.
  const hasGlyphs = scale >= GLYPH_SIDE && stride === 1;
  const isOnTracks = shot.trail.some((spot) => spot[3] !== 0);
  const underGlyphs = new Set<number>();
  context.lineWidth = 1;
  context.strokeStyle = css(PAPER);
  for (const spot of [...(hasGlyphs && !isOnTracks ? shot.trail : []), ...shot.marks]) {
    const isLarge = spot[4] === "endpoint" || !isOnTracks;
    context.beginPath();
    context.arc(
      ...centre(spot),
      Math.max(spot[4] === "endpoint" ? 7 : 3, scale * (isLarge ? 0.42 : 0.2)),
      0,
      2 * Math.PI,
    );
    context.fillStyle = css(spot[2]);
    context.fill();
    if (spot[4] !== "line") context.stroke();
    if (isLarge && spot[0] >= left && spot[0] < left + columns)
      underGlyphs.add((spot[1] - top) * columns + spot[0] - left);
  }

  context.font = `${Math.round(Math.max(9, scale * 0.6))}px ui-monospace, monospace`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  for (let cell = 0; hasGlyphs && cell < columns * rows; cell++) {
    context.fillStyle = css(underGlyphs.has(cell) ? PAPER : shot.cells[3 * cell + 2]);
    const glyph = String.fromCharCode(shot.cells[3 * cell + 1] ?? 32);
    context.fillText(
      glyph,
      ...pixel(left + (cell % columns) + 0.5, top + Math.floor(cell / columns) + 0.54),
    );
  }

  context.fillStyle = css(PAPER);
  for (const spot of shot.marks)
    if (!hasGlyphs && isLettered(spot[4], spot[6])) context.fillText(spot[6], ...centre(spot));

  if (lens.hasAxes) number(context, lens);
  if (next) {
    Object.assign(context, { lineWidth: 3, strokeStyle: NEXT });
    context.beginPath();
    context.arc(...pixel(next[0] + 0.5, next[1] + 0.5), Math.max(scale / 2, 5), 0, 2 * Math.PI);
    context.stroke();
  }
  if (cursor) {
    context.lineWidth = 2;
    context.strokeStyle = "white";
    context.strokeRect(...pixel(...cursor), Math.max(scale, 3), Math.max(scale, 3));
  }
}

/** Writes x above the map and y to its left, for as many cells as there is room for. */
function number(context: CanvasRenderingContext2D, lens: Lens): void {
  Object.assign(context, { font: "11px ui-monospace, monospace", fillStyle: FAINT });
  const [left, top] = lens.toScreen(0, 0).map((edge) => Math.max(edge, AXIS) - AXIS / 2) as Cell;
  const every = [1, 2, 5].find((cells) => cells * lens.scale >= 15) ?? 10;
  for (let x = 0; x < lens.map.width; x += every)
    context.fillText(`${x}`, lens.toScreen(x + 0.5, 0)[0], top);
  for (let y = 0; y < lens.map.height; y += every)
    context.fillText(`${y}`, left, lens.toScreen(0, y + 0.5)[1]);
}

/** A pixel for each cell. */
function ground({ patch, cells }: Shot, palette: number[]): HTMLCanvasElement {
  const image = new ImageData(patch.columns, patch.rows);
  const pixels = new Uint32Array(image.data.buffer);
  const rgba = Uint8Array.from(
    palette.flatMap((level, index) => (index % 3 === 2 ? [level, 255] : [level])),
  );
  const packed = new Uint32Array(rgba.buffer);
  for (let cell = 0; cell < pixels.length; cell++)
    pixels[cell] = packed[cells[3 * cell] ?? PAPER] ?? 0;
  Object.assign(bitmap, { width: patch.columns, height: patch.rows });
  bitmap.getContext("2d")?.putImageData(image, 0, 0);
  return bitmap;
}
