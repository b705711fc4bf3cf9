import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * The first of these that is on the PATH.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findProgram(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((it) => join(it, name))).find(existsSync);
}

/**
 * The browser that CHROMIUM names, or else one on the PATH.
 * @returns {string | undefined}
 */
export function findChromium() {
  return process.env.CHROMIUM ?? findProgram(["chromium", "chromium-browser", "google-chrome"]);
}
