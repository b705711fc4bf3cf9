import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * The browser that CHROMIUM names, or else one on the PATH.
 * @returns {string | undefined}
 */
export function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  return (
    process.env.CHROMIUM ??
    names.flatMap((name) => folders.map((it) => join(it, name))).find(existsSync)
  );
}
