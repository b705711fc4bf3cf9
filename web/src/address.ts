// Keeps the address in step with the view, and the view with Back and Forward.

import type { Dispatch } from "./events";
import { fromHash, type Link, subjectOf, toHash } from "./link";
import type { State } from "./state";

/** Browsers refuse more than a few changes a second, and a drag makes dozens. */
const PAUSE_MS = 350;

const linkOf = ({ input, view }: State): Link => ({ sample: input.sample, view });

export function addressOf(state: State): string {
  return new URL(location.pathname + location.search + toHash(linkOf(state)), location.href).href;
}

/** A function to call with each new state. */
export function address(dispatch: Dispatch): (state: State) => void {
  let subject: string | undefined;
  let timer: number | undefined;
  let latest = "";
  const write = (): void => {
    clearTimeout(timer);
    timer = undefined;
    if (latest && latest !== location.href) history.replaceState(null, "", latest);
  };
  window.onpopstate = () => {
    [subject, latest] = [undefined, ""];
    dispatch({ kind: "navigated", link: fromHash(location.hash) });
  };
  return (state) => {
    const [now, next] = [subjectOf(linkOf(state)), addressOf(state)];
    if (subject !== undefined && now !== subject) {
      write();
      history.pushState(null, "", next);
    } else if (next !== latest) {
      timer ??= setTimeout(write, PAUSE_MS);
    }
    [subject, latest] = [now, next];
  };
}
