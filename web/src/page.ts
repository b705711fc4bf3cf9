// Takes an input from wherever it comes, and has everything show it.

import type { DayInfo } from "../generated/web.js";
import { box, button, byId, field, make } from "./dom";
import { type Engine, messageOf } from "./engine";
import { fromHash, type Sample, toHash } from "./link";
import { STILL } from "./player";
import { Questions } from "./questions";
import { showAnswers, showNothing, showProblem, showRefusal } from "./result";
import { type Choice, Stage } from "./stage";

/** A larger file is solved, but not put in the editor, which it would slow to a crawl. */
const MOST_EDITED_BYTES = 300_000;
/** Typing is solved once it has paused for this long. */
const TYPING_PAUSE_MS = 120;

/** Two searches that differ at a glance, in a cave small enough to appear at once. */
const OPENING: [Sample, Choice] = [
  { day: "22", seed: 1, size: "12x100" },
  { part: 2, algorithms: ["dijkstra", "astar"], frame: STILL },
];

interface Input {
  bytes: Uint8Array;
  isInEditor: boolean;
  sample?: Sample;
}

export class Page {
  #editor = byId("text", HTMLTextAreaElement);
  #stage: Stage;
  #questions: Questions;
  #chips = new Map<DayInfo, HTMLButtonElement>();
  #input: Input | undefined;
  #day: DayInfo | undefined;
  /** Rises with each input, so that a late reply for an earlier one is dropped. */
  #turn = 0;
  #typing: number | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly days: DayInfo[],
    private readonly mostBytes: number,
  ) {
    this.#stage = new Stage(engine, (text) => this.#takeText(text));
    this.#questions = new Questions(engine);
    for (const day of days) {
      const onclick = (): Promise<void> =>
        this.#takeSample({ day: day.id }, { ...this.#stage.choice, frame: STILL });
      this.#chips.set(
        day,
        make("button", { type: "button", title: `Day ${day.id}'s example`, onclick }, day.name),
      );
    }
    box("days").replaceChildren(...this.#chips.values());
    this.#listen();

    // What was typed while the page loaded, or before a reload, comes first.
    if (this.#editor.value.trim()) this.#takeText(this.#editor.value);
    else this.#takeSample(...(fromHash(location.hash) ?? OPENING));
  }

  #listen(): void {
    this.#editor.oninput = (event) => {
      clearTimeout(this.#typing);
      const isPasted = (event as InputEvent).inputType === "insertFromPaste";
      // Someone who brings an input wants its route, at once.
      const take = (): Promise<void> =>
        this.#takeText(this.#editor.value, isPasted ? this.#routeOnly : undefined);
      this.#typing = setTimeout(take, isPasted ? 0 : TYPING_PAUSE_MS);
    };
    // An input pasted over a sample replaces it, wherever the caret is.
    this.#editor.onpaste = (event) => {
      if (this.#input?.sample && event.clipboardData?.getData("text").trim().match(/\s/))
        this.#editor.select();
    };
    button("open").onclick = () => field("file").click();
    field("file").onchange = () => this.#takeFile(field("file").files?.[0]);
    document.ondragover = (event) => event.preventDefault();
    document.ondrop = (event) => {
      if (event.dataTransfer?.files.length) event.preventDefault();
      this.#takeFile(event.dataTransfer?.files[0]);
    };
    button("random").onclick = () => {
      const sample = {
        day: this.#day?.id ?? OPENING[0].day,
        seed: Math.floor(Math.random() * 1e6),
      };
      this.#takeSample(sample, { ...this.#stage.choice, frame: STILL });
    };
    field("secret").onchange = () => {
      byId("explain", HTMLDetailsElement).open ||= field("secret").checked;
      if (this.#input) this.#take(this.#input);
    };
    button("link").onclick = () => this.#copyLink();
    window.onhashchange = () => {
      const view = fromHash(location.hash);
      if (view) this.#takeSample(...view);
    };
  }

  get #routeOnly(): Choice {
    return { ...this.#stage.choice, algorithms: [], frame: STILL };
  }

  async #takeSample(sample: Sample, choice: Choice): Promise<void> {
    const day = this.days.find(({ id }) => id === sample.day);
    if (!day) return this.#fail(`This link is for no day that the page knows. Choose one above.`);
    this.engine.abandon();
    const generate = (seed: number): Promise<string> =>
      this.engine.call("generate", day.id, seed, sample.size).catch(() => "");
    await this.#takeText(
      sample.seed === undefined ? day.example : await generate(sample.seed),
      choice,
      sample,
    );
  }

  #takeText(text: string, choice?: Choice, sample?: Sample): Promise<void> {
    if (this.#editor.value !== text) this.#editor.value = text;
    this.#editor.placeholder = "";
    return this.#take({ bytes: new TextEncoder().encode(text), isInEditor: true, sample }, choice);
  }

  async #takeFile(file: File | undefined): Promise<void> {
    if (!file) return;
    this.engine.abandon();
    try {
      // One byte past the limit is enough to be refused.
      const bytes = new Uint8Array(await file.slice(0, this.mostBytes + 1).arrayBuffer());
      const text =
        bytes.length <= MOST_EDITED_BYTES ? await this.engine.call("decode", bytes) : undefined;
      // What was typed stays, unless there is text to put in its place.
      if (text !== undefined || this.#input?.sample) this.#editor.value = text ?? "";
      this.#editor.placeholder = `${file.name} is not shown here.`;
      await this.#take({ bytes, isInEditor: text !== undefined }, this.#routeOnly);
    } catch (thrown) {
      this.#fail(`${file.name} could not be read. ${messageOf(thrown)}`);
    }
    field("file").value = "";
  }

  /** With no `choice`, it is an edit, and the view stays as it is. */
  async #take(input: Input, choice?: Choice): Promise<void> {
    const turn = ++this.#turn;
    this.#input = input;
    this.engine.abandon();
    if (!input.sample) history.replaceState(null, "", location.pathname + location.search);
    Object.assign(button("link"), { hidden: !input.sample, textContent: "Copy link" });
    try {
      const refusal = await this.engine.call("read", input.bytes);
      const solved = refusal || turn !== this.#turn ? undefined : await this.engine.call("solve");
      if (turn !== this.#turn) return;
      const day = this.days.find(({ id }) => id === solved?.day);
      this.#questions.reset(day);
      for (const [own, chip] of this.#chips) chip.ariaPressed = String(own === day);
      if (refusal && input.bytes.length === 0 && input.isInEditor) showNothing();
      else if (refusal) showRefusal(refusal, input.isInEditor ? this.#editor : undefined);
      if (day && solved) showAnswers(day, solved, field("secret").checked);

      // The map's captions, its values and its number of frames would all give the answer away.
      if (!day || field("secret").checked) this.#stage.hide();
      else
        await this.#stage.show(
          day,
          choice ?? { ...this.#stage.choice, frame: STILL },
          !!choice || day !== this.#day,
        );
      this.#day = day ?? this.#day;
    } catch (thrown) {
      if (turn === this.#turn) this.#fail(messageOf(thrown));
    }
  }

  #fail(message: string): void {
    showProblem(message);
    this.#stage.hide();
    this.#questions.reset(undefined);
  }

  async #copyLink(): Promise<void> {
    if (!this.#input?.sample) return;
    history.replaceState(null, "", toHash(this.#input.sample, this.#stage.choice));
    try {
      await navigator.clipboard.writeText(location.href);
      button("link").textContent = "Link copied";
    } catch {
      button("link").textContent = "The link is in the address bar";
    }
  }
}
