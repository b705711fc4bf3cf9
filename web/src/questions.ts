// The puzzler's and the racer's side: explaining an answer, tables of values, and the race.

import type { DayInfo, Prose, Race } from "../generated/web.js";
import { box, button, download, field, make, select, verbatim, withCode } from "./dom";
import { type Engine, messageOf } from "./engine";

/** A longer table is cut short on the page, and saved whole. */
const MOST_SHOWN_CHARACTERS = 40_000;

const ABOUT_RUNNER: Prose = {
  kind: "detail",
  text: "`runner` is this project's command line. Its tables of values are also just below.",
};

export class Questions {
  #day: DayInfo | undefined;
  /** Rises with each input, so that a late answer about an earlier one is dropped. */
  #input = 0;

  constructor(engine: Engine) {
    const ask = (form: string, place: string, question: () => Promise<Node[]>): void => {
      box(form).addEventListener(form.endsWith("form") ? "submit" : "click", async (event) => {
        event.preventDefault();
        const input = this.#input;
        const nodes = await question().catch((thrown) => [
          make("p", { role: "alert" }, ...withCode(messageOf(thrown))),
        ]);
        if (input === this.#input) box(place).replaceChildren(...nodes);
      });
    };
    ask("explain-form", "explanation", async () => {
      const [part, isHint] = [Number(select("explain-part").value), field("secret").checked];
      const blocks = await engine.call("explain", part, field("given").value, isHint);
      const hasCommand = blocks.some(({ text }) => text.startsWith("runner "));
      return [...blocks, ...(hasCommand ? [ABOUT_RUNNER] : [])].map(prose);
    });
    ask("values-form", "rows", async () => {
      const [name, part] = [select("table").value, Number(select("values-part").value)];
      const size = box("values-size").hidden ? "" : field("size").value;
      return table(
        name,
        await engine.call("values", name, part, field("minute").valueAsNumber || 0, size),
      );
    });
    ask("start-race", "standings", async () => standings(await engine.call("race")));
    select("table").onchange = () => this.#offerChoice();
  }

  /** Starts afresh for another input, or with none. */
  reset(day: DayInfo | undefined): void {
    this.#input++;
    box("more").hidden = !day;
    button("start-race").disabled = !day;
    for (const id of ["explanation", "rows", "standings"]) box(id).replaceChildren();
    if (!day || day === this.#day) return;
    this.#day = day;
    select("table").replaceChildren(...day.tables.map(({ name }) => new Option(name)));
    this.#offerChoice();
  }

  #offerChoice(): void {
    const chosen = this.#day?.tables.find(({ name }) => name === select("table").value);
    for (const choice of ["part", "minute", "size"])
      box(`values-${choice}`).hidden = choice !== chosen?.choice;
    box("table-about").replaceChildren(
      ...withCode(`Rows of ${chosen?.about}. A table can give the answer away.`),
    );
  }
}

function prose({ kind, text }: Prose): HTMLElement {
  return kind === "verbatim" ? verbatim(text) : make("p", { className: kind }, ...withCode(text));
}

function table(name: string, rows: string): HTMLElement[] {
  const isCut = rows.length > MOST_SHOWN_CHARACTERS;
  const save = make("button", { type: "button" }, isCut ? "Save all the rows" : "Save");
  save.onclick = () => download(`${name}.txt`, new Blob([rows], { type: "text/plain" }));
  return [verbatim(isCut ? `${rows.slice(0, MOST_SHOWN_CHARACTERS)}…` : rows), save];
}

function standings({ tick, rows }: Race): HTMLElement[] {
  const headings = ["Algorithm", "Time", "States", "Ratio"].map((it) =>
    make("th", { scope: "col" }, it),
  );
  const lines = [...rows]
    .sort((a, b) => a.nanos - b.nanos)
    .map((row) => {
      const cells = [row.time + (row.isNoisy ? " !" : ""), row.states, row.ratio].map((it) =>
        make("td", {}, it),
      );
      return make("tr", {}, make("th", { scope: "row" }, row.algorithm), ...cells);
    });
  const caveat =
    `Medians for both parts, taken in turns. This browser's clock moves in steps of ${tick}, so quick runs are ` +
    "timed in batches. Other tabs, a battery saver and open developer tools all slow it: trust the ratios more " +
    "than the times, and a row marked ! least. A native build is faster.";
  return [
    make("table", {}, make("tr", {}, ...headings), ...lines),
    make("p", { className: "faint" }, caveat),
  ];
}
