// All that the page knows, as one value. Events change it (update.ts), the worker's jobs follow from
// it (jobs.ts), and the page is drawn from it (view/).

import type { DayInfo, Explained, TableRequest } from "../generated/web.js";
import type { Camera, Extent } from "./camera";
import type { Name, Value } from "./methods";

/** The step that stands for the still picture, which follows the last frame. */
export const END = Number.POSITIVE_INFINITY;

/** A day's example, or with a seed, a generated input. */
export interface Sample {
  day: string;
  seed?: string;
  size?: string;
}

export interface Input {
  /** No two inputs share one, so a result names its input by this. */
  id: number;
  /** What the editor holds. */
  text: string;
  /** The input itself, if the editor cannot hold it. */
  blob?: Blob;
  /** The file that it came from. */
  name?: string;
  sample?: Sample;
  /** Whether it is solved even if it looks like answers, or like another puzzle's input. */
  isInsisted?: boolean;
  /** Whether the file is yet to be read, or the sample to be made. */
  isLoading?: boolean;
  /** The key of its entry in My inputs. An example has none until it is edited. */
  entry?: string;
}

/** One of My inputs. */
export interface Entry {
  key: string;
  text: string;
  /** The input itself, if the editor cannot hold it. */
  blob?: Blob;
  /** The file that it came from. */
  name?: string;
  /** The day's id and the input's size, once it has been solved. */
  day?: string;
  size?: string;
  /** When it joined the list, and when it was last opened, in milliseconds. */
  broughtAt: number;
  usedAt: number;
  /** Whether it lasts only until a reload, since the browser's storage does not take it. */
  isUnkept?: boolean;
}

/** What is put on the stage. With no algorithms, it is the route. */
export interface Choice {
  part: number;
  algorithms: string[];
  weight: string;
}

/** How it is looked at. */
export interface View extends Choice, Camera {
  /** The frame, with a fraction while it plays. */
  step: number;
  isPlaying: boolean;
  /** A link's `frame`, which becomes a step once the number of steps is known. */
  frame?: number;
}

/** What is typed or chosen in the forms. */
export interface Forms {
  /** The size of a random input. */
  size: string;
  part: string;
  answer: string;
  route: string;
  routePart: string;
  /** `xy`, `rc`, or empty for whichever fits the route. */
  order: string;
  table: TableRequest;
}

/** The questions that stand. Each falls when its input or its form changes. */
export interface Asked {
  explain?: "answer" | "route";
  values?: true;
  /** The race's number, so that another is new work. */
  race?: number;
  edit?: [number, number];
}

/** What came of a job. It is shown only while its `scope` holds. */
export interface Result<N extends Name = Name> {
  key: string;
  scope: string;
  value?: Value<N>;
  error?: string;
}

export interface State {
  days: DayInfo[];
  mayMove: boolean;
  /** No two tabs share this, so neither do the keys of their entries. */
  tab: string;
  /** The time of the latest event, in milliseconds. */
  now: number;
  /** My inputs, the newest first. */
  entries: Entry[];
  input: Input;
  /** The inputs that undo and redo lead to, the nearest last. */
  past: Input[];
  future: Input[];
  lastId: number;
  /** When the last key was typed, in milliseconds, if nothing else has changed the input since. */
  typedAt?: number;
  isSecret: boolean;
  isEditing: boolean;
  /** The last day that was solved. */
  day: string;
  view: View;
  /** The size of a panel's canvas. */
  screen: Extent;
  cursor?: [number, number];
  forms: Forms;
  asked: Asked;
  /** Whether the stage shows the user's route in place of ours, while a judgement of it stands. */
  isRouteShown?: boolean;
  /** The explanation that offered the input with this id, which stays to be read beside it. */
  offered?: { id: number; explained: Explained; isSecret: boolean };
  /** How many races have been asked for. */
  races: number;
  results: { [N in Name]?: Result<N> };
  /** The last choice that reached the stage, with its input's id. */
  lastGood?: { id: number; view: View };
  /** The job that is taking long, and the share of it that is done. */
  busy?: { name: Name; progress?: number };
  /** A job that waits for a retry, with the view that it was for if that has been left. */
  cancelled?: { name: Name; key: string; id: number; view?: View };
  /** Whether Cancel was pressed, and nothing has been asked for since. No job is begun meanwhile. */
  isHalted?: boolean;
  /** A word on the last thing that was done. */
  notice: string;
}

export const PLAIN_VIEW: View = {
  part: 2,
  algorithms: [],
  weight: "1",
  step: END,
  isPlaying: false,
  zoom: 1,
  centre: [0, 0],
};

/** Two searches that differ at a glance, in a cave small enough to appear at once. */
export const OPENING = {
  sample: { day: "22", seed: "1", size: "12x100" },
  view: { ...PLAIN_VIEW, algorithms: ["dijkstra", "astar"], step: 0, isPlaying: true },
} satisfies { sample: Sample; view: View };

/** What the user would not want to lose. */
export interface Kept {
  entries: Entry[];
  isSecret: boolean;
}

export function initial(
  days: DayInfo[],
  mayMove: boolean,
  tab: string,
  { entries, isSecret }: Kept,
): State {
  return {
    days,
    mayMove,
    tab,
    now: 0,
    entries,
    input: { id: 0, text: "" },
    past: [],
    future: [],
    lastId: 0,
    isSecret,
    isEditing: false,
    day: OPENING.sample.day,
    view: PLAIN_VIEW,
    screen: { width: 1, height: 1 },
    forms: {
      size: "",
      part: "1",
      answer: "",
      route: "",
      routePart: "1",
      order: "",
      table: { name: "map", part: "1", minute: "", size: "", tool: "", leg: "" },
    },
    asked: {},
    races: 0,
    results: {},
    notice: "",
  };
}
