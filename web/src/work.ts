// Has the worker do what the state asks for, one job at a time.

import { type Engine, messageOf } from "./engine";
import type { Dispatch } from "./events";
import { type Job, next, wanted } from "./jobs";
import type { State } from "./state";

/** Work that ends sooner than this shows no progress, and is never stopped. */
const PATIENCE_MS = 300;

/** A function to call with each new state. */
export function worker(engine: Engine, dispatch: Dispatch): (state: State) => void {
  let running: { job: Job; timer: number; isSlow: boolean } | undefined;

  function start(job: Job, { input }: State): void {
    const show = (progress?: number): void =>
      dispatch({ kind: "worked", name: job.name, progress });
    const timer = setTimeout(() => {
      own.isSlow = true;
      show();
    }, PATIENCE_MS);
    const own = { job, timer, isSlow: false };
    running = own;
    const finish = (outcome: { value?: unknown; error?: string }): void => {
      clearTimeout(timer);
      running = undefined;
      dispatch({ kind: "finished", job, ...outcome });
    };
    engine
      .call(job.name, job.given, input, (share) => own.isSlow && show(share))
      .then(
        (value) => finish({ value }),
        (thrown) => finish({ error: messageOf(thrown) }),
      );
  }

  return (state) => {
    const isCancelled = running?.isSlow && !state.busy;
    if (
      isCancelled ||
      (running?.isSlow && wanted(state, running.job.name)?.scope !== running.job.scope)
    ) {
      engine.stop();
      running = undefined;
      dispatch({ kind: "abandoned" });
      return;
    }
    const job = running ? undefined : next(state);
    if (job) start(job, state);
  };
}
