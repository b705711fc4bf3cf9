// A view's link. It names an example or a seed, and never holds anybody's input.

import { END, PLAIN_VIEW, type Sample, type View } from "./state";

/** With no sample, it is a view of the user's own input. */
export interface Link {
  sample?: Sample;
  view: View;
}

/** What is shown, without where it is looked at: Back leads from one of these to the one before. */
export function subjectOf({ sample, view }: Link): string {
  return JSON.stringify([sample, view.part, view.algorithms]);
}

export function toHash({ sample, view }: Link): string {
  const { part, algorithms, weight, step, isPlaying, frame, zoom, centre } = view;
  const rounded = (number: number): number => Number(number.toFixed(2));
  const end = algorithms.length > 0 ? "end" : undefined;
  const fields = {
    ...sample,
    part,
    show: algorithms.join(",") || undefined,
    weight: weight === "1" ? undefined : weight,
    // With neither, the algorithms play from the start.
    frame,
    step: isPlaying || frame !== undefined ? undefined : step === END ? end : Math.floor(step),
    zoom: zoom === 1 ? undefined : [zoom, ...centre].map(rounded).join(","),
  };
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  const hash = given.map(
    ([name, value]) => `${name}=${encodeURIComponent(String(value)).replaceAll("%2C", ",")}`,
  );
  return hash.join("&") === "part=2" ? "" : `#${hash.join("&")}`;
}

export function fromHash(hash: string): Link | undefined {
  const fields = new URLSearchParams(hash.slice(1));
  const text = (name: string): string | undefined => fields.get(name) ?? undefined;
  const number = (name: string): number | undefined =>
    /^\d{1,9}$/.test(text(name) ?? "") ? Number(text(name)) : undefined;
  const [day, algorithms] = [text("day"), text("show")?.split(",").slice(0, 2) ?? []];
  if (!day && !fields.has("part")) return undefined;

  const [zoom = 1, x = 0, y = 0] =
    text("zoom")?.split(",").map(Number).filter(Number.isFinite) ?? [];
  const isPlaying = algorithms.length > 0 && !fields.has("step") && !fields.has("frame");
  return {
    sample: day ? { day, seed: text("seed"), size: text("size") } : undefined,
    view: {
      ...PLAIN_VIEW,
      part: number("part") === 1 ? 1 : 2,
      algorithms,
      weight: text("weight") ?? "1",
      step: number("step") ?? (isPlaying ? 0 : END),
      frame: number("frame"),
      isPlaying,
      zoom,
      centre: [x, y],
    },
  };
}
