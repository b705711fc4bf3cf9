// The work that a state asks of the worker, and which results belong to it.

import type { DayInfo, OwnRoute, Solved, TableInfo, TableRequest } from "../generated/web.js";
import { Lens } from "./camera";
import type { Methods, Name, Staging, Value } from "./methods";
import type { Result, State } from "./state";

/** The cells in a frame that must come at once. A finer picture follows when there is time. */
const MOST_HURRIED_CELLS = 130_000;

/** The most urgent first. */
const ORDER = [
  "load",
  "solve",
  "edit",
  "readRoute",
  "explain",
  "values",
  "race",
  "stage",
  "shoot",
  "readout",
] as const;

export interface Job {
  name: Name;
  given: unknown[];
  /** The input and the settings. Two jobs with one key are the same work. */
  key: string;
  /** What must stay the same for its result to be shown. For a picture, the frame may move on. */
  scope: string;
}

/** The job of this name that the state asks for, whether or not it is done. */
export function wanted(state: State, name: Name): Job | undefined {
  const given = argumentsOf(state, name);
  if (!given) return undefined;
  const key = JSON.stringify([state.input.id, given]);
  const isOfAStage = name === "shoot" || name === "readout";
  return {
    name,
    given,
    key,
    scope: isOfAStage ? JSON.stringify([state.input.id, [given[0]]]) : key,
  };
}

/** The result that may be shown. */
export function current<N extends Name>(state: State, name: N): Result<N> | undefined {
  const result: Result<N> | undefined = state.results[name];
  return result && result.scope === wanted(state, name)?.scope ? result : undefined;
}

export function valueFor<N extends Name>(state: State, name: N): Value<N> | undefined {
  return current(state, name)?.value;
}

/** Whether this job's result would have been shown by now, had it not been cancelled. */
export function isCancelled(state: State, name: Name): boolean {
  const { cancelled, input } = state;
  if (cancelled?.name !== name || cancelled.id !== input.id) return false;
  return cancelled.view !== undefined || cancelled.key === wanted(state, name)?.scope;
}

/** Whether a Cancel keeps the values under the map from following the cursor. */
export function isReadoutStopped(state: State): boolean {
  const job = wanted(state, "readout");
  const isBehind = !!job && job.key !== state.results.readout?.key;
  return isBehind && (!!state.isHalted || isCancelled(state, "readout"));
}

/** The job to do next. */
export function next(state: State): Job | undefined {
  if (state.isHalted) return undefined;
  const isDue = (job?: Job): boolean =>
    !!job &&
    job.key !== state.results[job.name]?.key &&
    !(state.cancelled?.name === job.name && state.cancelled.key === job.scope);
  return ORDER.map((name) => wanted(state, name)).find(isDue);
}

export function solved(state: State): Solved | undefined {
  const value = valueFor(state, "solve");
  return value && "answers" in value ? value : undefined;
}

export function dayOf(state: State): DayInfo | undefined {
  const id = solved(state)?.day;
  return state.days.find((day) => day.id === id);
}

export function lensOf(state: State): Lens | undefined {
  const map = valueFor(state, "stage");
  return map && new Lens(state.view, map, state.screen);
}

/** The tables that may be shown. */
export function tablesOf(state: State): TableInfo[] {
  return dayOf(state)?.tables.filter((it) => !(state.isSecret && it.givesAway)) ?? [];
}

/** The table that is chosen, or else the first. */
export function tableOf(state: State): TableInfo | undefined {
  const tables = tablesOf(state);
  return tables.find((it) => it.name === state.forms.table.name) ?? tables[0];
}

/** The algorithms that can be watched on the chosen part: none, if that takes no search. */
export function watchable(state: State): string[] {
  const day = dayOf(state) ?? state.days.find((it) => it.id === state.day);
  return day?.routeParts.includes(state.view.part) ? day.algorithms.map((it) => it.name) : [];
}

/** The chosen algorithms that can be watched. */
export function algorithmsOf(state: State): string[] {
  return state.view.algorithms.filter((name) => watchable(state).includes(name));
}

/** The part that the route's form is for: the chosen one, if the day has a route for that. */
export function routePartOf(state: State): number {
  const parts = dayOf(state)?.routeParts ?? [];
  return parts.find((it) => it === Number(state.forms.routePart)) ?? parts[0] ?? 1;
}

/** Whether the user's route has been judged, and so can be drawn. */
export function hasOwnRoute(state: State): boolean {
  return state.asked.explain === "route" && !!valueFor(state, "explain");
}

export function showsOwnRoute(state: State): boolean {
  return (!!state.isRouteShown || state.isSecret) && hasOwnRoute(state);
}

function argumentsOf(state: State, name: Name): unknown[] | undefined {
  const { input, asked, forms, view, isSecret } = state;
  if (name === "load") return input.isLoading ? [input.sample] : undefined;
  if (name === "solve") return input.isLoading || !(input.blob || input.text) ? undefined : [];
  if (!solved(state)) return undefined;

  const route = (): OwnRoute => ({ text: forms.route, order: forms.order, isHint: isSecret });
  const staging = (): Staging => {
    if (showsOwnRoute(state)) return [routePartOf(state), [], "1", route()];
    const algorithms = algorithmsOf(state);
    return [view.part, algorithms, algorithms.includes("astar") ? view.weight : "1"];
  };
  const frame = (frames: number): number =>
    view.step < frames && frames > 1 ? Math.floor(view.step) : -1;
  const jobs: { [N in Name]?: () => Parameters<Methods[N]> | undefined } = {
    edit: () => asked.edit,
    readRoute: () => asked.routeFile,
    explain() {
      if (asked.explain === "route") return [routePartOf(state), route()];
      return asked.explain && [Number(forms.part), { answer: forms.answer, isHint: isSecret }];
    },
    values: () => asked.values && [request(forms.table, tableOf(state))],
    race: () => (asked.race ? [asked.race] : undefined),
    // Our route's captions, its values and its number of frames would all give the answer away.
    stage: () => (isSecret && !showsOwnRoute(state) ? undefined : [staging()]),
    shoot() {
      const [info, lens] = [valueFor(state, "stage"), lensOf(state)];
      if (!info || !lens) return undefined;
      const hasPicture = state.results.shoot?.scope === state.results.stage?.scope;
      const most = view.isPlaying || !hasPicture ? MOST_HURRIED_CELLS / info.panels : Infinity;
      return [staging(), frame(info.frames), lens.patch(most)];
    },
    readout() {
      const info = view.isPlaying ? undefined : valueFor(state, "stage");
      return info && [staging(), frame(info.frames), state.cursor ?? []];
    },
  };
  return jobs[name]?.();
}

/** Only the fields that the table has. */
function request(form: TableRequest, table: TableInfo | undefined): TableRequest {
  const field = (name: keyof TableRequest): string =>
    table?.choices.includes(name) ? form[name] : "";
  return {
    name: table?.name ?? "",
    part: field("part"),
    minute: field("minute"),
    size: field("size"),
    tool: field("tool"),
    leg: field("leg"),
  };
}
