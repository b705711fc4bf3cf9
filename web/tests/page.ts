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

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

export const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

export const bring = (page, files) => page.locator("#file").setInputFiles(files);

/** By the clipboard and the keys, at the editor's caret. */
export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.locator("#text").press("ControlOrMeta+v");
}

/** Counts the calls that the page makes to its worker, by name, in `window.calls`. */
export function countCalls(page) {
  return page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.calls = {};
    Worker.prototype.postMessage = function (call) {
      window.calls[call.name] = (window.calls[call.name] ?? 0) + 1;
      postMessage.call(this, call);
    };
  });
}

/** Keeps the next call of this name from the worker, so that its work lasts until it is cancelled. */
export function holdCalls(page, name) {
  return page.evaluate((name) => {
    window.postToWorker ??= Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (call) {
      if (call.name !== name) window.postToWorker.call(this, call);
      else Worker.prototype.postMessage = window.postToWorker;
    };
  }, name);
}
