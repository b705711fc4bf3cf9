import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";

export const checkout = fileURLToPath(new URL("../..", import.meta.url));

/** The inputs in one of the runner's test folders. INPUTS names another place for those. */
export function inputsOf(folder) {
  const path = join(process.env.INPUTS ?? join(checkout, "runner/tests/inputs"), folder);
  const names = readdirSync(path).filter((name) => name.endsWith(".txt"));
  expect(names.length).toBeGreaterThan(0);
  return names.map((name) => join(path, name));
}

export async function open(page, hash = "") {
  await page.goto(`./${hash}`);
  await expect(page.locator("figcaption").first()).toContainText(/\d/);
}

/** Opens a file, after wiping what the last one left, so that nothing stale can pass. */
export async function bring(page, file) {
  await page.evaluate(() => {
    for (const stale of document.querySelectorAll("dd, #problem")) stale.replaceChildren();
  });
  await page.locator("#file").setInputFiles(file);
}
