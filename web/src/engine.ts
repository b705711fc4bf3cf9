// The worker as the page sees it: one call at a time, which can be stopped.

import wasmUrl from "../generated/web_bg.wasm?url";
import type { Call, Name, Reply, Source, Value } from "./methods";
import type { Input } from "./state";
// Inline, so that starting one after a cancel needs no request.
import EngineWorker from "./worker?worker&inline";

/** The smallest module that uses a vector: one function with a local of that type. */
const VECTOR_PROBE = Uint8Array.from(
  "00 61 73 6d 01 00 00 00 01 04 01 60 00 00 03 02 01 00 0a 06 01 04 01 01 7b 0b".split(" "),
  (hex) => Number.parseInt(hex, 16),
);

/** What to tell the user about something that was thrown. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** A sample is ours whatever it looks like, since we made it. */
function sourceOf({ blob, text, name = "", isInsisted, sample }: Input): Source {
  return { blob: blob ?? new Blob([text]), name, isInsisted: !!(isInsisted || sample) };
}

export class Engine {
  #worker: Worker | undefined;
  /** The input that the worker has. */
  #held: Input | undefined;

  private constructor(private readonly module: WebAssembly.Module) {}

  static async load(): Promise<Engine> {
    if (typeof WebAssembly !== "object" || !WebAssembly.validate(VECTOR_PROBE)) {
      throw new Error(
        "This browser lacks WebAssembly's vector instructions. The page needs Chrome 97, Firefox 104 or Safari 16.4, or later.",
      );
    }
    try {
      return new Engine(await WebAssembly.compile(await (await fetch(wasmUrl)).arrayBuffer()));
    } catch {
      throw new Error(
        "The solver could not be loaded. Check your connection, copy what you typed, and reload the page.",
      );
    }
  }

  /** The call before must have ended, or been stopped. One that is stopped never settles. */
  async call<N extends Name>(
    name: N,
    given: unknown[],
    input?: Input,
    progressed?: (share: number) => void,
  ): Promise<Value<N>> {
    if (!this.#worker) {
      this.#worker = new EngineWorker();
      await this.#send({ name: "start", given: [this.module] });
    }
    const source = input && input !== this.#held ? sourceOf(input) : undefined;
    this.#held = input;
    return (await this.#send({ name, given, source }, progressed)) as Value<N>;
  }

  /** WebAssembly cannot be interrupted, so the next call gets a new worker. */
  stop(): void {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    [this.#worker, this.#held] = [undefined, undefined];
  }

  #send(call: Call, progressed?: (share: number) => void): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const fail = (message: string): void => {
        this.stop();
        reject(new Error(message));
      };
      if (!this.#worker) return;
      this.#worker.onerror = () => fail("The solver could not be started in this browser.");
      this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("progress" in data) progressed?.(data.progress);
        else if ("value" in data) resolve(data.value);
        else if (!data.isFatal) reject(new Error(data.error));
        else
          fail(
            "The solver stopped, probably for want of memory: this input may be too large for a browser.",
          );
      };
      this.#worker.postMessage(call);
    });
  }
}
