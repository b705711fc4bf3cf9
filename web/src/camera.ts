// Which part of the map is on screen. All panels share it, so they pan and zoom together.

import type { View } from "./worker";

/** The side of a cell, in CSS pixels, at the closest zoom. */
const LARGEST_CELL = 72;

export interface Extent {
  width: number;
  height: number;
}

export class Camera {
  map: Extent = { width: 1, height: 1 };
  screen: Extent = { width: 1, height: 1 };
  /** Times the scale at which the whole map fits. */
  zoom = 1;
  /** The point of the map at the middle of the screen, in cells. */
  #x = 0;
  #y = 0;

  /** The side of a cell, in CSS pixels. */
  get scale(): number {
    return this.#fitted * this.zoom;
  }

  get #fitted(): number {
    return Math.min(
      this.screen.width / this.map.width,
      this.screen.height / this.map.height,
      LARGEST_CELL,
    );
  }

  /** The point of the map at the screen's top left. A map that is smaller than the screen is centred. */
  get origin(): [number, number] {
    const along = (middle: number, cells: number, pixels: number): number => {
      const span = pixels / this.scale;
      return span >= cells
        ? (cells - span) / 2
        : Math.min(Math.max(middle - span / 2, 0), cells - span);
    };
    return [
      along(this.#x, this.map.width, this.screen.width),
      along(this.#y, this.map.height, this.screen.height),
    ];
  }

  toMap(x: number, y: number): [number, number] {
    const [left, top] = this.origin;
    return [left + x / this.scale, top + y / this.scale];
  }

  centreOn(x: number, y: number): void {
    [this.#x, this.#y] = [x, y];
  }

  /** Drags the map by some pixels. */
  pan(x: number, y: number): void {
    this.centreOn(...this.toMap(this.screen.width / 2 - x, this.screen.height / 2 - y));
  }

  /** Zooms, and keeps the point under a pixel where it is. */
  zoomBy(factor: number, x = this.screen.width / 2, y = this.screen.height / 2): void {
    const [fixedX, fixedY] = this.toMap(x, y);
    this.zoom = Math.min(Math.max(this.zoom * factor, 1), LARGEST_CELL / this.#fitted);
    this.centreOn(
      fixedX + (this.screen.width / 2 - x) / this.scale,
      fixedY + (this.screen.height / 2 - y) / this.scale,
    );
  }

  /** The cells on screen, at no more than about one to a pixel, and about `most` in all. */
  view(most: number): View {
    const across = Math.min(this.map.width, this.screen.width / this.scale);
    const down = Math.min(this.map.height, this.screen.height / this.scale);
    const stride = Math.max(
      1,
      Math.round(1 / this.scale),
      Math.ceil(Math.sqrt((across * down) / most)),
    );
    const span = (from: number, to: number, cells: number): [number, number] => {
      const first = Math.floor(Math.max(from, 0) / stride) * stride;
      return [first, Math.ceil((Math.min(to, cells) - first) / stride)];
    };
    const [[fromX, fromY], [toX, toY]] = [
      this.origin,
      this.toMap(this.screen.width, this.screen.height),
    ];
    const [[left, columns], [top, rows]] = [
      span(fromX, toX, this.map.width),
      span(fromY, toY, this.map.height),
    ];
    return { left, top, columns, rows, stride };
  }
}
