// The worker as the page sees it: calls that take their turns, show progress and can be cancelled.

import wasmUrl from "../generated/web_bg.wasm?url";
import { box, button, byId } from "./dom";
import type { Methods, Reply } from "./worker";
// Inline, so that starting one after a cancel needs no request.
import EngineWorker from "./worker?worker&inline";

/** Work that ends sooner than this shows no progress. */
const PATIENCE_MS = 300;

/** The smallest module that uses a vector: one function with a local of that type. */
const VECTOR_PROBE = Uint8Array.of(
  0,
  97,
  115,
  109,
  1,
  0,
  0,
  0,
  1,
  4,
  1,
  96,
  0,
  0,
  3,
  2,
  1,
  0,
  10,
  6,
  1,
  4,
  1,
  1,
  123,
  11,
);

const DOING: Partial<Record<keyof Methods, string>> = {
  read: "Reading",
  solve: "Solving",
  stage: "Searching",
  explain: "Trying the known mistakes",
  race: "Timing",
};

type Result<Name extends keyof Methods> = Awaited<ReturnType<Methods[Name]>>;

interface Call {
  name: keyof Methods;
  given: unknown[];
  resolve: (result: unknown) => void;
  reject: (error: Error) => void;
}

export class Cancelled extends Error {}

/** What to tell the user about something that was thrown. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

export class Engine {
  #worker: Worker;
  #calls: Call[] = [];
  #timer: number | undefined;
  /** The calls that gave the worker its input and its stage, to make again for a new worker. */
  #state: Call[] = [];

  private constructor(private readonly module: WebAssembly.Module) {
    this.#worker = this.#spawn();
    button("cancel").onclick = () => this.#restart(new Cancelled("Cancelled."));
  }

  static async load(): Promise<Engine> {
    if (typeof WebAssembly !== "object" || !WebAssembly.validate(VECTOR_PROBE)) {
      throw new Error(
        "This browser lacks WebAssembly's vector instructions. Chrome 91, Firefox 89 and Safari 16.4 and later have them.",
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

  call<Name extends keyof Methods>(
    name: Name,
    ...given: Parameters<Methods[Name]>
  ): Promise<Result<Name>> {
    return new Promise((resolve, reject) =>
      this.#enqueue({ name, given, resolve: resolve as Call["resolve"], reject }),
    );
  }

  /** Gives up on whatever has been running for long, since its input is about to be replaced. */
  abandon(): void {
    if (box("busy").hidden) return;
    this.#state = [];
    this.#restart(new Cancelled(""));
  }

  #spawn(): Worker {
    const worker = new EngineWorker();
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#receive(data);
    worker.onerror = () => {
      for (const call of this.#calls.splice(0))
        call.reject(new Error("The solver could not be started in this browser."));
    };
    this.#worker = worker;
    const ignore = (): void => {};
    for (const call of [{ name: "start" as const, given: [this.module] }, ...this.#state]) {
      this.#enqueue({ ...call, resolve: ignore, reject: ignore });
    }
    return worker;
  }

  #enqueue(call: Call): void {
    if (this.#calls.push(call) === 1) this.#sendNext();
  }

  #sendNext(): void {
    clearTimeout(this.#timer);
    box("busy").hidden = true;
    const [call] = this.#calls;
    if (!call) return;
    // The worker drops what this replaces, even if it then fails.
    if (call.name === "read") this.#state = [];
    if (call.name === "stage") this.#state = this.#state.slice(0, 1);
    box("doing").textContent = DOING[call.name] ?? "Working";
    box("progress").removeAttribute("value");
    this.#timer = setTimeout(() => {
      box("busy").hidden = false;
    }, PATIENCE_MS);
    this.#worker.postMessage({ name: call.name, given: call.given });
  }

  #receive(reply: Reply): void {
    if ("progress" in reply) {
      byId("progress", HTMLProgressElement).value = reply.progress;
    } else if ("error" in reply && reply.isFatal) {
      this.#restart(
        new Error(
          "The solver stopped, probably for want of memory: this input may be too large for a browser.",
        ),
      );
    } else {
      const call = this.#calls.shift();
      if ("error" in reply) call?.reject(new Error(reply.error));
      else call?.resolve(reply.result);
      if ("result" in reply && (call?.name === "read" || call?.name === "stage"))
        this.#state.push(call);
      this.#sendNext();
    }
  }

  /** WebAssembly cannot be interrupted, so the worker is replaced. */
  #restart(reason: Error): void {
    this.#worker.onmessage = null;
    this.#worker.terminate();
    for (const call of this.#calls.splice(0)) call.reject(reason);
    this.#spawn();
  }
}
