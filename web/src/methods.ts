// What the worker can be asked. Each call says all that it needs, so any worker can take any call.

import type {
  DayInfo,
  Explained,
  Foreground,
  OwnRoute,
  Race,
  Readout,
  Refused,
  Solved,
  StageInfo,
  TableRequest,
} from "../generated/web.js";
import type { Patch } from "./camera";

/** One panel at one frame. Each cell is three bytes: its colour, its glyph and the glyph's colour. */
export interface Shot extends Foreground {
  patch: Patch;
  cells: Uint8Array;
}

/** What is on the stage. The user's `route` takes the place of ours. */
export type Staging = [part: number, algorithms: string[], weight: string, route?: OwnRoute];

/** Those after `load` are about the input that the worker was last given. */
export interface Methods {
  start(module: WebAssembly.Module): Promise<void>;
  catalogue(): DayInfo[];
  /** Reads the file, or makes the sample. What is no text stays a blob. */
  load(sample?: { day: string; seed?: string; size?: string }): Promise<string | Blob>;
  solve(): Solved | Refused;
  edit(x: number, y: number): string | undefined;
  /** `droppedAt` only tells one file from the next. */
  readRoute(file: Blob, droppedAt: number): Promise<string>;
  explain(part: number, given: OwnRoute | { answer: string; isHint: boolean }): Explained;
  values(request: TableRequest): string;
  race(number: number): Race;
  stage(staging: Staging): StageInfo;
  shoot(staging: Staging, frame: number, patch: Patch): Shot[];
  readout(staging: Staging, frame: number, cursor: number[]): Readout[];
}

export type Name = keyof Methods;
export type Value<N extends Name> = Awaited<ReturnType<Methods[N]>>;

export interface Call {
  name: Name;
  given: unknown[];
  /** A new input. */
  source?: Source;
}

/** An input, with what else tells which day it is for. */
export interface Source {
  blob: Blob;
  name: string;
  isInsisted: boolean;
}

export type Reply = { value: unknown } | { error: string; isFatal: boolean } | { progress: number };
