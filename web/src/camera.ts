// Which part of the map is on screen. All panels share it, so they pan and zoom together.

/** The side of a cell, in CSS pixels, at the closest zoom. */
const LARGEST_CELL = 72;

/** A map with no side longer than this has numbered axes, for which this many pixels are kept. */
const LONGEST_NUMBERED = 40;
export const AXIS = 18;
/** The pixels around any other map, so that a mark in a corner is whole. */
const RIM = 7;

type Pair = [number, number];

export interface Extent {
  width: number;
  height: number;
}

export interface Camera {
  /** Times the scale at which the whole map fits. */
  zoom: number;
  /** The point of the map at the middle of the screen, in cells, unless the whole map fits. */
  centre: Pair;
}

/** Some cells: every `stride`th of a rectangle. */
export interface Patch {
  left: number;
  top: number;
  columns: number;
  rows: number;
  stride: number;
}

const within = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

/** A camera, as it shows one map on one screen. */
export class Lens {
  readonly zoom: number;
  /** The side of a cell, in CSS pixels. */
  readonly scale: number;
  readonly hasAxes: boolean;
  readonly #fitted: number;
  readonly #centre: Pair;

  constructor(
    camera: Camera,
    readonly map: Extent,
    readonly screen: Extent,
  ) {
    this.hasAxes = Math.max(map.width, map.height) <= LONGEST_NUMBERED;
    const room = (side: number): number => Math.max(side - 2 * (this.hasAxes ? AXIS : RIM), 1);
    this.#fitted = Math.min(
      room(screen.width) / map.width,
      room(screen.height) / map.height,
      LARGEST_CELL,
    );
    this.zoom = within(camera.zoom, 1, LARGEST_CELL / this.#fitted);
    this.scale = this.#fitted * this.zoom;
    // An edge may come as far as the middle, so that zooming can keep any cell where it is.
    this.#centre =
      this.zoom === 1
        ? [map.width / 2, map.height / 2]
        : [within(camera.centre[0], 0, map.width), within(camera.centre[1], 0, map.height)];
  }

  toMap(x: number, y: number): Pair {
    return [
      this.#centre[0] + (x - this.screen.width / 2) / this.scale,
      this.#centre[1] + (y - this.screen.height / 2) / this.scale,
    ];
  }

  /** The cell under a pixel, if there is one. */
  cellAt(x: number, y: number): Pair | undefined {
    const [across, down] = this.toMap(x, y);
    const isOnMap = across >= 0 && down >= 0 && across < this.map.width && down < this.map.height;
    return isOnMap ? [Math.floor(across), Math.floor(down)] : undefined;
  }

  toScreen(x: number, y: number): Pair {
    const [left, top] = this.toMap(0, 0);
    return [(x - left) * this.scale, (y - top) * this.scale];
  }

  /** With the map dragged by some pixels. */
  panned(x: number, y: number): Camera {
    return {
      zoom: this.zoom,
      centre: this.toMap(this.screen.width / 2 - x, this.screen.height / 2 - y),
    };
  }

  /** Zoomed, with the point under a pixel kept where it is. */
  zoomed(factor: number, [x, y]: Pair): Camera {
    const [fixedX, fixedY] = this.toMap(x, y);
    const zoom = within(this.zoom * factor, 1, LARGEST_CELL / this.#fitted);
    const scale = this.#fitted * zoom;
    return {
      zoom,
      centre: [
        fixedX + (this.screen.width / 2 - x) / scale,
        fixedY + (this.screen.height / 2 - y) / scale,
      ],
    };
  }

  /** The cells on screen, at no more than about one to a pixel, and about `most` in all. */
  patch(most: number): Patch {
    const across = Math.min(this.map.width, this.screen.width / this.scale);
    const down = Math.min(this.map.height, this.screen.height / this.scale);
    const stride = Math.max(
      1,
      Math.round(1 / this.scale),
      Math.ceil(Math.sqrt((across * down) / most)),
    );
    const span = (from: number, to: number, cells: number): Pair => {
      const first = Math.floor(Math.max(from, 0) / stride) * stride;
      return [first, Math.ceil((Math.min(to, cells) - first) / stride)];
    };
    const [[fromX, fromY], [toX, toY]] = [
      this.toMap(0, 0),
      this.toMap(this.screen.width, this.screen.height),
    ];
    const [[left, columns], [top, rows]] = [
      span(fromX, toX, this.map.width),
      span(fromY, toY, this.map.height),
    ];
    return { left, top, columns, rows, stride };
  }
}
