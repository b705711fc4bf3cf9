// Holds the engine. It keeps the last input and stage, but only to save making them again.

import type { Refused } from "../generated/web.js";
import init, { days, decode, generate, mostBytes, Puzzle, Stage } from "../generated/web.js";
import type { Call, Methods, Reply, Source, Staging } from "./methods";

let bytes = new Uint8Array();
let provenance: [name: string, isInsisted: boolean] = ["", false];
let puzzle: Puzzle | undefined;
let staged: { key: string; stage: Stage; panels: number[] } | undefined;

async function take({ blob, name, isInsisted }: Source): Promise<void> {
  staged?.stage.free();
  puzzle?.free();
  [puzzle, staged] = [undefined, undefined];
  provenance = [name, isInsisted];
  bytes = await bytesOf(blob);
}

/** One byte past the limit is enough to be refused. */
async function bytesOf(blob: Blob): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await blob.slice(0, mostBytes() + 1).arrayBuffer());
}

function read(): Puzzle {
  puzzle ??= new Puzzle(bytes, ...provenance);
  return puzzle;
}

function stageFor(staging: Staging): { stage: Stage; panels: number[] } {
  const key = JSON.stringify(staging);
  if (staged?.key === key) return staged;
  staged?.stage.free();
  staged = undefined;
  const [part, algorithms, weight, route] = staging;
  const stage = new Stage(read(), part, algorithms, weight, route && JSON.stringify(route));
  staged = { key, stage, panels: [...Array(stage.info().panels).keys()] };
  return staged;
}

const methods: Methods = {
  async start(module) {
    await init({ module_or_path: module });
  },
  catalogue: days,
  async load(sample) {
    if (sample) return generate(sample.day, sample.seed, sample.size);
    // A copy, since the file may change or go. An empty one is refused as the runner refuses it.
    return decode(bytes) || new Blob([bytes]);
  },
  async readRoute(file) {
    const text = decode(await bytesOf(file));
    if (!text?.trim())
      throw new Error("That file holds no route: it is empty, too large, or not text.");
    return text;
  },
  solve() {
    try {
      return read().solve();
    } catch (thrown) {
      if (thrown instanceof Error) throw thrown;
      return thrown as Refused;
    }
  },
  edit: (x, y) => read().edited(x, y),
  explain: (part, given) =>
    "answer" in given
      ? read().explain(part, given.answer, given.isHint)
      : read().judge(part, JSON.stringify(given)),
  values: (request) => read().values(JSON.stringify(request)),
  race: () => read().race(),
  stage: (staging) => stageFor(staging).stage.info(),
  shoot(staging, frame, patch) {
    const { stage, panels } = stageFor(staging);
    const view = Int32Array.of(patch.left, patch.top, patch.columns, patch.rows, patch.stride);
    return panels.map((panel) => ({
      ...stage.foreground(panel, frame, view),
      patch,
      cells: stage.cells(panel, frame, view),
    }));
  },
  readout(staging, frame, cursor) {
    const { stage, panels } = stageFor(staging);
    return panels.map((panel) => stage.readout(panel, frame, Int32Array.from(cursor)));
  },
};

const reply = (message: Reply): void => self.postMessage(message);

Object.assign(self, {
  reportProgress: (done: number, total: number) => reply({ progress: done / total }),
});

self.onmessage = async ({ data }: MessageEvent<Call>) => {
  try {
    if (data.source) await take(data.source);
    reply({ value: await (methods[data.name] as (...given: unknown[]) => unknown)(...data.given) });
  } catch (thrown) {
    // A trap, which is how running out of memory shows, leaves the engine in no state to go on.
    const isFatal = thrown instanceof WebAssembly.RuntimeError || thrown instanceof RangeError;
    reply({ error: thrown instanceof Error ? thrown.message : String(thrown), isFatal });
  }
};
