// All that the page knows, as one value. Events change it (update/), the worker's jobs follow from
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

/** What an edited copy was made from: one of My inputs, or a sample. */
export type Original = { entry: string } | { sample: Sample; text: string };

/** An input's text, and where it came from. */
export interface Content {
  text: string;
  /** The file that it, or its original, came from. */
  name?: string;
  /** If it is an edited copy. */
  original?: Original;
  /** The tab that typed or edited it, and alone may change it. What was brought has none. */
  writer?: string;
}

export interface Input extends Content {
  /** No two inputs share one, so a result names its input by this. */
  id: number;
  /** A file that is yet to be read, or that is no text. */
  blob?: Blob;
  sample?: Sample;
  /** Whether it is solved even if it looks like answers, or like another puzzle's input. */
  isInsisted?: boolean;
  /** Whether the file is yet to be read, or the sample to be made. */
  isLoading?: boolean;
  /** The key of its entry in My inputs. A sample has none. */
  entry?: string;
  /** The key of the entry that typing in this input began. Coming back here takes that away. */
  begun?: string;
}

/** One of My inputs. */
export interface Entry extends Content {
  key: string;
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
  /** A file that holds the user's route, and the time at which it was dropped. */
  routeFile?: [file: Blob, droppedAt: number];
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
  /** No two tabs share this, so it names an entry's writer. */
  tab: string;
  /** The time of the latest event, in milliseconds. */
  now: number;
  /** My inputs, the newest first. */
  entries: Entry[];
  /** The entries that were forgotten in this tab and can still be had back, the latest first. */
  forgotten: Entry[];
  /** What Undo would take back, if the last change was to forget an entry. */
  justForgotten?: { key: string; wasOpen: boolean };
  /** The key of the entry that this tab had open last. */
  lastOpen?: string;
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
  /** Which of the two maps the cursor was last moved on. */
  panel: number;
  forms: Forms;
  asked: Asked;
  /** Whether the stage shows the user's route in place of ours, while a judgement of it stands. */
  isRouteShown?: boolean;
  /**
   * The explanation whose table says what each candidate mistake prints on a small input. It is
   * needed while the user tries that input, so it outlasts the question that it answered.
   */
  candidates?: { explained: Explained; isSecret: boolean; isBeingTried?: boolean };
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
  lastOpen?: string;
}

export function initial(
  days: DayInfo[],
  mayMove: boolean,
  tab: string,
  { entries, isSecret, lastOpen }: Kept,
): State {
  return {
    days,
    mayMove,
    tab,
    now: 0,
    entries,
    forgotten: [],
    lastOpen,
    input: { id: 0, text: "" },
    past: [],
    future: [],
    lastId: 0,
    isSecret,
    isEditing: false,
    day: OPENING.sample.day,
    view: PLAIN_VIEW,
    screen: { width: 1, height: 1 },
    panel: 0,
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
