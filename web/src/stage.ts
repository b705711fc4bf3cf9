// The student's side: one or two maps, with their controls, legend and explanation.

import type { DayInfo, StageInfo } from "../generated/web.js";
import { Camera } from "./camera";
import { box, button, download, field, make, select } from "./dom";
import { type Engine, messageOf } from "./engine";
import { listen, ZOOM_STEP } from "./gestures";
import { cssColour, paint } from "./paint";
import { Player, STILL } from "./player";
import type { Shot } from "./worker";

const INSTRUCTIONS = "Arrow keys point at cells, plus and minus zoom, and Enter edits.";

/** The cells in a frame that must come at once. A finer picture follows when there is time. */
const MOST_HURRIED_CELLS = 130_000;

/** What is shown. With no algorithms, it is the route. */
export interface Choice {
  part: number;
  algorithms: string[];
  frame: number;
}

export class Stage {
  #camera = new Camera();
  #player = new Player(() => this.#refresh());
  #panels: { canvas: HTMLCanvasElement; caption: HTMLElement }[] = [];
  #day: DayInfo | undefined;
  #info: StageInfo | undefined;
  #shots: Shot[] = [];
  /** What the shots are of, so that pointing at a cell need not take them again. */
  #subject = "";
  #cursor: { panel: number; cell: [number, number] } | undefined;
  /** Rises with each showing, so that a late reply for an earlier one is dropped. */
  #showing = 0;
  #isShooting = false;
  #isStale = false;

  constructor(
    private readonly engine: Engine,
    private readonly edited: (text: string) => void,
  ) {
    for (const id of ["part", "first", "second"]) {
      select(id).onchange = () =>
        this.#day && this.show(this.#day, { ...this.choice, frame: STILL }, true);
    }
    for (const [id, factor] of [
      ["zoom-in", ZOOM_STEP],
      ["zoom-out", 1 / ZOOM_STEP],
      ["fit", 0],
    ] as const) {
      button(id).onclick = () => {
        this.#camera.zoomBy(factor);
        this.#moved();
      };
    }
    button("save").onclick = () => this.#save().catch((thrown) => this.#complain(thrown));
    new ResizeObserver(() => this.#moved()).observe(box("panels"));
  }

  get choice(): Choice {
    const [first, second] = [select("first").value, select("second").value];
    return {
      part: Number(select("part").value),
      algorithms: first ? [first, second].filter(Boolean) : [],
      frame: this.#player.frame,
    };
  }

  hide(): void {
    this.#forget();
    box("stage").hidden = true;
  }

  /** Shows the engine's input. If it is `fresh`, the view is reset, and an animation may play. */
  async show(day: DayInfo, choice: Choice, isFresh: boolean): Promise<void> {
    const showing = this.#forget();
    this.#offer(day, choice);
    const { part, algorithms } = this.choice;
    try {
      const info = await this.engine.call("stage", part, algorithms);
      if (showing !== this.#showing) return;
      this.#lay(day, info, algorithms);
      if (isFresh) this.#camera.zoom = 1;
      this.#player.load(info.frames, choice.frame);
      const mayMove = !matchMedia("(prefers-reduced-motion: reduce)").matches;
      if (isFresh && mayMove && algorithms.length > 0 && choice.frame === STILL)
        this.#player.play();
      this.#moved();
    } catch (thrown) {
      if (showing !== this.#showing) return;
      for (const id of ["panels", "player"]) box(id).hidden = true;
      this.#complain(thrown);
    }
  }

  #forget(): number {
    this.#player.pause();
    this.#info = undefined;
    this.#shots = [];
    return ++this.#showing;
  }

  #complain(thrown: unknown): void {
    box("stage-problem").textContent = messageOf(thrown);
  }

  /** Fills the menus with the day's algorithms. */
  #offer(day: DayInfo, { part, algorithms }: Choice): void {
    this.#day = day;
    const names = day.algorithms.map((it) => it.name);
    const chosen = algorithms.filter((name) => names.includes(name));
    const fill = (id: string, none: string, before: string, value = ""): void => {
      const options = names.map((name) => new Option(before + name, name));
      select(id).replaceChildren(new Option(none, ""), ...options);
      select(id).value = value;
    };
    select("part").value = part === 1 ? "1" : "2";
    fill("first", "The route", "Watch ", chosen[0]);
    fill("second", "alone", "beside ", chosen[1]);
    select("second").hidden = chosen.length === 0;
    box("stage").hidden = false;
    box("stage-problem").textContent = "";
  }

  #lay(day: DayInfo, info: StageInfo, algorithms: string[]): void {
    this.#info = info;
    this.#camera.map = info;
    box("panels").hidden = false;
    const isStacked = info.width > 2 * info.height;
    box("panels").classList.toggle("stacked", isStacked);
    const shape = (info.height / info.width) * (isStacked ? info.panels : 1 / info.panels);
    box("panels").style.setProperty("--height-over-width", String(shape));
    // Kept if they can be, so that editing by keyboard keeps its focus.
    if (this.#panels.length !== info.panels) {
      this.#panels = Array.from({ length: info.panels }, (_, panel) => this.#panel(panel));
      box("panels").replaceChildren(
        ...this.#panels.map(({ canvas, caption }) => make("figure", {}, caption, canvas)),
      );
    }
    for (const { canvas } of this.#panels)
      canvas.ariaLabel = `Map of ${info.title}. ${INSTRUCTIONS}`;
    this.#point(this.#cursor?.panel ?? 0, ...(this.#cursor?.cell ?? [-1, -1]));

    const keys = info.legend.map(({ label, glyph, colour, form }) => {
      const swatch = make(
        "span",
        { className: `swatch ${form}`, ariaHidden: "true" },
        form === "cell" || (/[A-Z]/.test(glyph) && form === "endpoint") ? glyph : "",
      );
      swatch.style.background = cssColour(info.palette, colour);
      return make("li", {}, swatch, label);
    });
    box("legend").replaceChildren(...keys);
    const shown = day.algorithms.filter((it) => algorithms.includes(it.name) && info.frames > 1);
    box("about").replaceChildren(...[day, ...shown].map((it) => make("p", {}, it.about)));
  }

  #panel(panel: number): { canvas: HTMLCanvasElement; caption: HTMLElement } {
    const canvas = make("canvas", { tabIndex: 0, role: "application" });
    listen(canvas, this.#camera, {
      moved: () => this.#moved(),
      cursor: () => this.#cursor?.cell,
      pointedAt: (x, y) => {
        if (x !== this.#cursor?.cell[0] || y !== this.#cursor.cell[1]) this.#point(panel, x, y);
      },
      chose: () => this.#edit().catch((thrown) => this.#complain(thrown)),
    });
    return { canvas, caption: make("figcaption", {}, "\u00a0") };
  }

  #point(panel: number, x: number, y: number): void {
    const { width = 0, height = 0, panels = 0 } = this.#info ?? {};
    const isOnMap = x >= 0 && y >= 0 && x < width && y < height && panel < panels;
    this.#cursor = isOnMap ? { panel, cell: [x, y] } : undefined;
    if (!isOnMap)
      box("pointed").textContent =
        "Point at a cell for its values. Drag to pan, and scroll or pinch to zoom.";
    this.#refresh();
  }

  async #edit(): Promise<void> {
    if (!field("editing").checked || !this.#cursor) return;
    const text = await this.engine.call("edited", ...this.#cursor.cell);
    if (text) this.edited(text);
  }

  async #save(): Promise<void> {
    const bytes = await this.engine.call("png", this.#player.frame);
    download(
      `day${this.#day?.id}-part${this.choice.part}.png`,
      new Blob([bytes.slice()], { type: "image/png" }),
    );
  }

  /** Repaints what is at hand at once, so that a drag never waits for the engine. */
  #moved(): void {
    this.#paint();
    this.#refresh();
  }

  #paint(): void {
    this.#panels.forEach(({ canvas, caption }, panel) => {
      const shot = this.#shots[panel];
      if (shot) caption.textContent = shot.caption;
      this.#camera.screen = { width: canvas.clientWidth || 1, height: canvas.clientHeight || 1 };
      canvas.classList.toggle("zoomed", this.#camera.zoom > 1);
      if (shot && this.#info)
        paint(canvas, shot, this.#camera, this.#info.palette, this.#cursor?.cell);
    });
  }

  /** Asks for the present view, one request at a time: those that are overtaken are never made. */
  async #refresh(): Promise<void> {
    this.#isStale = true;
    if (this.#isShooting) return;
    this.#isShooting = true;
    try {
      while (this.#isStale && this.#info) {
        this.#isStale = false;
        const [showing, frame, cursor] = [this.#showing, this.#player.frame, this.#cursor];
        const isHurried = this.#player.isPlaying || this.#shots.length === 0;
        const view = this.#camera.view(
          isHurried ? MOST_HURRIED_CELLS / this.#panels.length : Infinity,
        );
        const subject = JSON.stringify([showing, frame, view]);
        const [shots, facts] = await Promise.all([
          subject === this.#subject
            ? this.#shots
            : this.engine.call(
                "shoot",
                frame,
                this.#panels.map(() => view),
              ),
          cursor && this.engine.call("describe", cursor.panel, frame, ...cursor.cell),
        ]);
        if (showing !== this.#showing) continue;
        [this.#shots, this.#subject] = [shots, subject];
        this.#isStale ||= isHurried && !this.#player.isPlaying;
        const pointed = facts?.join(" · ");
        if (pointed && this.#cursor && box("pointed").textContent !== pointed)
          box("pointed").textContent = pointed;
        field("frame").ariaValueText = shots.map((shot) => shot.caption).join("; ");
        this.#paint();
      }
    } catch {
      // Other work was cancelled or failed, and has said so.
      this.#player.pause();
    } finally {
      this.#isShooting = false;
    }
  }
}
