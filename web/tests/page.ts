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

/** Selects from one offset of the editor's text to another, or with one offset, puts the caret there. */
export const aim = (page, from, to = from) =>
  page.locator("#text").evaluate((it, range) => it.setSelectionRange(...range), [from, to]);

/** The buttons that bring back My inputs, the newest first. */
export const entries = (page) => page.locator("#entries button[value]");

/** What each of My inputs is called, without its time and first characters. */
export const titles = (page) => entries(page).locator("span");

/** The text of every one of My inputs, each had back by a click. */
export async function texts(page) {
  const all = [];
  for (const entry of await entries(page).all()) {
    await entry.click();
    await expect(entry).toHaveAttribute("aria-current", "true");
    all.push(await page.locator("#text").inputValue());
  }
  return all;
}

export async function drop(page, selector, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], name));
      return transfer;
    },
    [name, [...bytes]],
  );
  await page.dispatchEvent(selector, "drop", { dataTransfer });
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

/** The colour a little to the left of the middle of a cell, on a small map that is not zoomed. */
export function colourAt(page, cell, sides, offCentre = 0.33) {
  return page.locator("#map-0").evaluate(
    (canvas, [[x, y], [columns, rows], offCentre]) => {
      const { width, height } = canvas;
      const scale = Math.min((width - 36) / columns, (height - 36) / rows, 72);
      const left = width / 2 + (x + 0.5 - offCentre - columns / 2) * scale;
      const top = height / 2 + (y + 0.5 - rows / 2) * scale;
      return [...canvas.getContext("2d").getImageData(left, top, 1, 1).data.slice(0, 3)];
    },
    [cell, sides, offCentre],
  );
}

/** Park and Miller's generator: a whole number below `bound` for each call. SEED changes them. */
export function dice() {
  let seed = Number(process.env.SEED ?? 1);
  return (bound) => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed % bound;
  };
}
