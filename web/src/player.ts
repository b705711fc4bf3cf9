// Play, pause, step and the slider.

import { box, button, field } from "./dom";

/** The frame that stands for the still picture. */
export const STILL = -1;

/** A long animation plays at this pace, and a short one slowly enough to follow. */
const MOST_A_SECOND = 45;
const LEAST_A_SECOND = 4;
const LEAST_SECONDS = 8;

/** The slider has a place for each frame, and then one for the still. */
export class Player {
  #slider = field("frame");
  #frames = 1;
  #animation: number | undefined;

  constructor(private readonly changed: () => void) {
    const stepTo = (place: number): void => {
      this.pause();
      this.#go(place);
    };
    button("play").onclick = () =>
      this.isPlaying ? stepTo(this.#slider.valueAsNumber) : this.play();
    button("back").onclick = () => stepTo(this.#slider.valueAsNumber - 1);
    button("forward").onclick = () => stepTo(this.#slider.valueAsNumber + 1);
    this.#slider.oninput = () => stepTo(this.#slider.valueAsNumber);
  }

  get isPlaying(): boolean {
    return this.#animation !== undefined;
  }

  get frame(): number {
    return this.#slider.valueAsNumber < this.#frames ? this.#slider.valueAsNumber : STILL;
  }

  /** Stops at a `frame` of a new animation. */
  load(frames: number, frame: number): void {
    this.pause();
    this.#frames = frames;
    this.#slider.max = String(frames);
    this.#slider.valueAsNumber = frame === STILL ? frames : frame;
    box("player").hidden = frames < 2;
  }

  play(): void {
    if (this.#frames < 2) return;
    const [first, started] = [Math.max(this.frame, 0), performance.now()];
    const pace = Math.min(Math.max(this.#frames / LEAST_SECONDS, LEAST_A_SECOND), MOST_A_SECOND);
    const advance = (): void => {
      this.#animation = requestAnimationFrame(advance);
      const place = first + Math.floor(((performance.now() - started) / 1000) * pace);
      if (place !== this.#slider.valueAsNumber) this.#go(place);
      if (this.frame === STILL) this.pause();
    };
    button("play").textContent = "Pause";
    advance();
  }

  pause(): void {
    if (this.#animation !== undefined) cancelAnimationFrame(this.#animation);
    this.#animation = undefined;
    button("play").textContent = "Play";
  }

  #go(place: number): void {
    this.#slider.valueAsNumber = place;
    this.changed();
  }
}
