// Everything that can happen to the page.

import type { TableRequest } from "../generated/web.js";
import type { Extent } from "./camera";
import type { Job } from "./jobs";
import type { Link } from "./link";
import type { Name } from "./methods";
import type { Choice, Forms, Kept, Sample } from "./state";

/** What changes the input. */
export type InputEvent =
  /** A key, or a paste that edits. `isOneKey` if it may be undone together with the keys before it. */
  | { kind: "typed"; text: string; isOneKey?: boolean; replacesAll?: boolean }
  /** `others` are the names of the files that came with it. */
  | { kind: "opened"; file: Blob; name: string; others: string[] }
  | { kind: "sampled"; sample: Sample }
  /** A new input. It `isOffered` if it is the small one that an explanation came with. */
  | { kind: "brought"; text: string; isOffered?: boolean }
  | { kind: "recalled"; key: string }
  /** From an edited copy to its original. */
  | { kind: "reverted" }
  /** The input is to be solved, though it was taken for another puzzle's. */
  | { kind: "insisted" }
  | { kind: "undid" }
  | { kind: "redid" }
  /** One entry, or with no key, all of them and the tick. */
  | { kind: "forgot"; key?: string }
  | { kind: "restored"; key: string }
  /** Another tab has changed the browser's storage. */
  | { kind: "stored"; kept: Kept }
  /** The browser's storage has refused this entry, or has taken it after all. */
  | { kind: "saved"; key: string; isUnkept: boolean }
  | { kind: "navigated"; link: Link | undefined };

/** What changes how the map is shown. */
export type ViewEvent =
  | { kind: "chose"; choice: Partial<Choice> }
  | { kind: "choseMyRoute" }
  | { kind: "stepped"; to: number }
  | { kind: "steppedBy"; by: -1 | 1 }
  | { kind: "played" }
  | { kind: "ticked"; seconds: number }
  | { kind: "panned"; by: [number, number] }
  /** About a pixel, or else about the cursor. */
  | { kind: "zoomed"; factor: number; at?: [number, number] }
  | { kind: "pointed"; at: [number, number]; panel: number }
  | { kind: "nudged"; by: [number, number]; panel: number }
  | { kind: "resized"; screen: Extent };

export type Event =
  | InputEvent
  | ViewEvent
  | { kind: "set"; flags: { isSecret?: boolean; isEditing?: boolean } }
  | { kind: "filled"; forms: Partial<Forms> }
  | { kind: "askedWhy"; of: "answer" | "route" }
  | { kind: "droppedRoute"; file: Blob }
  | { kind: "closedCandidates" }
  | { kind: "askedValues"; table?: TableRequest }
  | { kind: "askedRace" }
  /** On a pixel of the map, or else on the cursor. */
  | { kind: "clicked"; at?: [number, number]; panel: number }
  | { kind: "noticed"; notice: string }
  | { kind: "worked"; name: Name; progress?: number }
  | { kind: "finished"; job: Job; value?: unknown; error?: string }
  | { kind: "abandoned" }
  | { kind: "cancelled" }
  /** The map is to go on after a Cancel, though the work that was cancelled is not. */
  | { kind: "resumed" }
  | { kind: "retried" };

export type Dispatch = (event: Event) => void;
