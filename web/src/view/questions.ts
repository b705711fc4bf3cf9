// The puzzler's and the racer's side: explaining an answer or a route, tables of values, and the race.

import type { Explained, Prose, Race, TableRequest } from "../../generated/web.js";
import type { Dispatch, Event } from "../events";
import { current, dayOf, isCancelled, routePartOf, tableOf, tablesOf, valueFor } from "../jobs";
import type { Name, Value } from "../methods";
import type { State } from "../state";
import {
  box,
  button,
  byId,
  copy,
  download,
  field,
  fill,
  hold,
  make,
  onPress,
  pressable,
  say,
  select,
  table,
  verbatim,
  withCode,
} from "./dom";
import { retry } from "./result";

/** A longer table is cut short on the page, and copied or saved whole. */
const MOST_SHOWN_CHARACTERS = 40_000;

const CHOICES = ["part", "minute", "size", "tool", "leg"] as const;

export function questionsView(dispatch: Dispatch, latest: () => State): (state: State) => void {
  const fields = {
    part: select("explain-part"),
    answer: field("given"),
    route: byId("route", HTMLTextAreaElement),
    routePart: select("route-part"),
    order: select("order"),
  };
  const tableFields = {
    name: select("table"),
    part: select("values-part"),
    minute: field("minute"),
    size: field("size"),
    tool: select("tool"),
    leg: select("leg"),
  };
  for (const [name, it] of Object.entries(fields))
    it.oninput = () => dispatch({ kind: "filled", forms: { [name]: it.value } });
  for (const [name, it] of Object.entries(tableFields))
    it.oninput = () =>
      dispatch({ kind: "filled", forms: { table: { ...latest().forms.table, [name]: it.value } } });
  const onSubmit = (form: string, event: Event): void =>
    box(form).addEventListener("submit", (submitted) => {
      submitted.preventDefault();
      dispatch(event);
    });
  onSubmit("explain-form", { kind: "askedWhy", of: "answer" });
  onSubmit("route-form", { kind: "askedWhy", of: "route" });
  box("route-form").ondrop = (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    // Anywhere else on the page, a file is an input.
    event.stopPropagation();
    dispatch({ kind: "droppedRoute", file });
  };
  onSubmit("values-form", { kind: "askedValues" });
  onPress(button("start-race"), () => dispatch({ kind: "askedRace" }));

  let wasSecret = false;
  return (state) => {
    const [{ forms, isSecret }, day, chosen] = [state, dayOf(state), tableOf(state)];
    box("more").inert = !day;
    if (isSecret && !wasSecret) byId("explain", HTMLDetailsElement).open = true;
    wasSecret = isSecret;
    for (const name of ["part", "answer", "route", "order"] as const)
      hold(fields[name], forms[name]);
    if (day) {
      fill(fields.routePart, [day], () =>
        day.routeParts.map((part) => new Option(`Part ${part}`, `${part}`)),
      );
      hold(fields.routePart, String(routePartOf(state)));
    }
    if (chosen) {
      fill(select("table"), [day, isSecret], () =>
        tablesOf(state).map(({ name }) => new Option(name)),
      );
      hold(select("table"), chosen.name);
      for (const choice of CHOICES) {
        hold(tableFields[choice], forms.table[choice]);
        // A field that is disabled is never invalid.
        tableFields[choice].disabled = box(`choice-${choice}`).hidden =
          !chosen.choices.includes(choice);
      }
      say(
        "table-about",
        `Rows of ${chosen.about}.${isSecret ? " Tables that hold the answer are left out." : ""}`,
      );
    }

    const show = <N extends Name>(
      id: string,
      name: N,
      nodes: (value: Value<N>) => Node[],
    ): void => {
      const [result, isStopped] = [current(state, name), isCancelled(state, name)];
      const isNew = fill(box(id), [result, isStopped], () => {
        if (result?.error) return [make("p", { role: "alert" }, ...withCode(result.error))];
        return result ? nodes(result.value as Value<N>) : isStopped ? retry(dispatch) : [];
      });
      if (isNew && result) box(id).scrollIntoView({ block: "nearest" });
    };
    show("route-problem", "readRoute", () => []);
    show("explanation", "explain", (explained) => {
      if (explained.badStep && document.activeElement !== fields.route)
        selectStep(fields.route, explained.badStep);
      return explanation(explained, state.asked.explain === "route", dispatch);
    });
    const { candidates } = state;
    const isShownAbove = candidates?.explained === valueFor(state, "explain");
    const givesAway = isSecret && !candidates?.isSecret;
    const earlier = isShownAbove || givesAway ? undefined : candidates?.explained;
    fill(box("candidates"), [earlier], () => (earlier ? earlierOne(earlier, dispatch) : []));
    show("rows", "values", (rows) => values(chosen?.name ?? "values", rows));
    show("standings", "race", standings);
  };
}

function passage({ kind, text }: Prose): HTMLElement {
  return kind === "verbatim" ? verbatim(text) : make("p", { className: kind }, ...withCode(text));
}

function earlierOne({ prose }: Explained, dispatch: Dispatch): Node[] {
  const close = pressable("Close", () => {
    dispatch({ kind: "closedCandidates" });
    field("given").focus();
  });
  return [make("h3", {}, "An earlier explanation"), ...prose.map(passage), close];
}

/** The focus stays where it is, or the next key would overwrite the step. */
function selectStep(route: HTMLTextAreaElement, [start, end]: [number, number]): void {
  // Selecting does not scroll, but the text up to the step shows how far down it is.
  const text = route.value;
  route.value = text.slice(0, end);
  const top = route.scrollHeight - route.clientHeight;
  route.value = text;
  route.setSelectionRange(start, end);
  route.scrollTop = top;
}

function explanation(explained: Explained, isOfARoute: boolean, dispatch: Dispatch): Node[] {
  const { prose, test, tables, badStep } = explained;
  const toTheMap = pressable("See it on the map", () => {
    dispatch({ kind: "choseMyRoute" });
    box("stage").scrollIntoView();
  });
  const toTheStep = (span: [number, number]): HTMLElement =>
    pressable("Select the step", () => {
      const route = byId("route", HTMLTextAreaElement);
      selectStep(route, span);
      route.focus();
    });
  const showing = (request: TableRequest): HTMLElement => {
    const { name, tool, leg, minute } = request;
    const words = [
      `Show our ${name}`,
      tool && `with the ${tool}`,
      leg && `on leg ${leg}`,
      minute && `at minute ${minute}`,
    ];
    return pressable(words.filter(Boolean).join(" "), () => {
      dispatch({ kind: "askedValues", table: request });
      byId("values", HTMLDetailsElement).open = true;
      select("table").focus();
    });
  };
  const trying = test
    ? [
        copying("Copy the small input", test),
        pressable("Open the small input", () =>
          dispatch({ kind: "brought", text: test, isOffered: true }),
        ),
      ]
    : [];
  return [
    ...prose.map(passage),
    make(
      "div",
      { className: "row" },
      ...(isOfARoute ? [toTheMap] : trying),
      ...(badStep ? [toTheStep(badStep)] : []),
      ...tables.map(showing),
    ),
  ];
}

function copying(label: string, text: string): HTMLElement {
  const made = pressable(label, async () => {
    made.textContent = (await copy(text)) ? "Copied" : "This browser does not allow copying";
  });
  return made;
}

/** The start of a long table, up to the end of a row, or else of a number. */
function opening(rows: string): string {
  const start = rows.slice(0, MOST_SHOWN_CHARACTERS);
  const end =
    [start.lastIndexOf("\n"), start.lastIndexOf(" ")].find((it) => it >= 0) ?? start.length;
  return `${start.slice(0, end + 1)}…`;
}

function values(name: string, rows: string): Node[] {
  const isCut = rows.length > MOST_SHOWN_CHARACTERS;
  const save = pressable(isCut ? "Save all the rows" : "Save", () =>
    download(`${name}.txt`, new Blob([rows], { type: "text/plain" })),
  );
  return [
    verbatim(isCut ? opening(rows) : rows),
    make("div", { className: "row" }, copying(isCut ? "Copy all the rows" : "Copy", rows), save),
  ];
}

function standings({ tick, rows }: Race): Node[] {
  const lines = rows.map((row) => [
    row.algorithm,
    row.time + (row.isNoisy ? " !" : ""),
    row.states,
    row.ratio,
  ]);
  const caveat =
    `Medians for both parts, taken in turns. This browser's clock moves in steps of ${tick}, so quick runs are ` +
    "timed in batches. Other tabs, a battery saver and open developer tools all slow it: trust the ratios more " +
    "than the times, and a row marked ! least. An inexact algorithm may miss the best answer, so it is not ranked. " +
    "A native build is faster.";
  return [
    table(["Algorithm", "Time", "States", "Ratio"], lines),
    make("p", { className: "faint" }, caveat),
  ];
}
