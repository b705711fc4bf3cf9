// Holds the engine, one input and one stage. All work that can take long happens here.

import type {
  DayInfo,
  Foreground,
  Prose,
  Race,
  Refused,
  Solved,
  StageInfo,
} from "../generated/web.js";
import init, { days, decode, generate, mostBytes, Puzzle, Stage } from "../generated/web.js";

/** Some cells: every `stride`th of a rectangle. */
export interface View {
  left: number;
  top: number;
  columns: number;
  rows: number;
  stride: number;
}

/** One scene at one frame. Each cell is three bytes: its colour, its glyph and the glyph's colour. */
export interface Shot extends Foreground {
  view: View;
  cells: Uint8Array;
}

export type Reply =
  { result: unknown } | { error: string; isFatal: boolean } | { progress: number };

let puzzle: Puzzle | undefined;
let stage: Stage | undefined;

function held<T>(thing: T | undefined): T {
  if (!thing) throw new Error("There is no input yet.");
  return thing;
}

const methods = {
  async start(module: WebAssembly.Module): Promise<void> {
    await init({ module_or_path: module });
  },
  catalogue: (): { days: DayInfo[]; mostBytes: number } => ({
    days: days(),
    mostBytes: mostBytes(),
  }),
  generate: (day: string, seed: number, size?: string): string => generate(day, seed, size),
  decode: (bytes: Uint8Array): string | undefined => decode(bytes),
  read(bytes: Uint8Array): Refused | undefined {
    puzzle?.free();
    puzzle = undefined;
    try {
      puzzle = new Puzzle(bytes);
    } catch (thrown) {
      if (thrown instanceof Error) throw thrown;
      return thrown as Refused;
    }
  },
  solve: (): Solved => held(puzzle).solve(),
  explain: (part: number, answer: string, isHint: boolean): Prose[] =>
    held(puzzle).explain(part, answer, isHint),
  values: (name: string, part: number, minute: number, size: string): string =>
    held(puzzle).values(name, part, minute, size),
  race: (): Race => held(puzzle).race(),
  edited: (x: number, y: number): string | undefined => held(puzzle).edited(x, y),
  stage(part: number, algorithms: string[]): StageInfo {
    stage?.free();
    stage = undefined;
    stage = new Stage(held(puzzle), part, algorithms);
    return stage.info();
  },
  shoot(frame: number, views: View[]): Shot[] {
    return views.map((view, panel) => {
      const { left, top, columns, rows, stride } = view;
      const cells = held(stage).cells(
        panel,
        frame,
        Int32Array.of(left, top, columns, rows, stride),
      );
      return { ...held(stage).foreground(panel, frame), view, cells };
    });
  },
  describe: (panel: number, frame: number, x: number, y: number): string[] =>
    held(stage).describe(panel, frame, x, y),
  png: (frame: number): Uint8Array => held(stage).png(frame),
};

export type Methods = typeof methods;

const reply = (message: Reply): void => self.postMessage(message);

Object.assign(self, {
  reportProgress: (done: number, total: number) => reply({ progress: done / total }),
});

self.onmessage = async ({ data }: MessageEvent<{ name: keyof Methods; given: unknown[] }>) => {
  try {
    reply({
      result: await (methods[data.name] as (...given: unknown[]) => unknown)(...data.given),
    });
  } catch (thrown) {
    // A trap, which is how running out of memory shows, leaves the engine in no state to go on.
    const isFatal = thrown instanceof WebAssembly.RuntimeError || thrown instanceof RangeError;
    reply({ error: thrown instanceof Error ? thrown.message : String(thrown), isFatal });
  }
};
