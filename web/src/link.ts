// A view's link. It names an example or a seed, and never holds anybody's input.

import { STILL } from "./player";
import type { Choice } from "./stage";

/** A day's example, or with a seed, a generated input. */
export interface Sample {
  day: string;
  seed?: number;
  size?: string;
}

export function toHash({ day, seed, size }: Sample, { part, algorithms, frame }: Choice): string {
  const fields = {
    day,
    seed,
    size,
    part,
    show: algorithms.join(",") || undefined,
    frame: frame === STILL ? undefined : frame,
  };
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return `#${given.map((pair) => pair.join("=")).join("&")}`;
}

export function fromHash(hash: string): [Sample, Choice] | undefined {
  const fields = new URLSearchParams(hash.slice(1));
  const number = (name: string): number | undefined =>
    /^\d{1,9}$/.test(fields.get(name) ?? "") ? Number(fields.get(name)) : undefined;
  const [day, algorithms] = [fields.get("day"), fields.get("show")?.split(",").slice(0, 2) ?? []];
  return day
    ? [
        { day, seed: number("seed"), size: fields.get("size")?.match(/^\d{1,3}x\d{1,3}$/)?.[0] },
        { part: number("part") ?? 2, algorithms, frame: number("frame") ?? STILL },
      ]
    : undefined;
}
