// Everything that can happen to the page.

import type { TableRequest } from "../generated/web.js";
import type { Extent } from "./camera";
import type { Job } from "./jobs";
import type { Link } from "./link";
import type { Name } from "./methods";
import type { Choice, Forms, Sample } from "./state";

/** What changes the input. */
export type InputEvent =
  | { kind: "typed"; text: string; time: number }
  /** `joined` is what the editor would hold, had the browser been left to paste. */
  | { kind: "pasted"; text: string; joined: string }
  /** `others` are the names of the files that came with it. */
  | { kind: "opened"; file: Blob; name: string; others: string[] }
  | { kind: "sampled"; sample: Sample }
  | { kind: "brought"; text: string }
  | { kind: "undid" }
  | { kind: "redid" }
  | { kind: "forgot" }
  | { kind: "navigated"; link: Link | undefined };

/** What changes how the map is shown. */
export type ViewEvent =
  | { kind: "chose"; choice: Partial<Choice> }
  | { kind: "stepped"; to: number }
  | { kind: "played" }
  | { kind: "ticked"; seconds: number }
  | { kind: "panned"; by: [number, number] }
  /** About a pixel, or else about the cursor. */
  | { kind: "zoomed"; factor: number; at?: [number, number] }
  | { kind: "pointed"; at: [number, number] }
  | { kind: "nudged"; by: [number, number] }
  | { kind: "resized"; screen: Extent };

export type Event =
  | InputEvent
  | ViewEvent
  | { kind: "set"; flags: { isSecret?: boolean; isEditing?: boolean } }
  | { kind: "filled"; forms: Partial<Forms> }
  | { kind: "askedWhy"; of: "answer" | "route" }
  | { kind: "askedValues"; table?: TableRequest }
  | { kind: "askedRace" }
  /** On a pixel of the map, or else on the cursor. */
  | { kind: "clicked"; at?: [number, number] }
  | { kind: "noticed"; notice: string }
  | { kind: "worked"; name: Name; progress?: number }
  | { kind: "finished"; job: Job; value?: unknown; error?: string }
  | { kind: "abandoned" }
  | { kind: "cancelled" }
  | { kind: "retried" };

export type Dispatch = (event: Event) => void;
