// The page in Firefox and WebKit. Playwright drives only its own builds of them, so these do without it.

import { spawn } from "node:child_process";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findProgram } from "../scripts/programs.mjs";

const DRIVER_PORT = 4320;

/** Runs in the page: solves, draws, and cancels a long search. */
async function visit() {
  const element = (id) => document.getElementById(id);
  const until = async (id, pattern) => {
    while (!pattern.test(element(id).textContent))
      await new Promise((done) => setTimeout(done, 20));
  };
  const set = (id, value, kind) => {
    element(id).value = value;
    element(id).dispatchEvent(new Event(kind));
  };
  const report = { answers: [] };
  await until("caption-0", /\d/);
  for (const chip of element("days").children) {
    chip.click();
    await until("caption-0", /\d/);
    report.answers.push(`${element("answer-1").textContent} ${element("answer-2").textContent}`);
  }

  location.hash = "#day=15&seed=1&size=300x300";
  await until("read", /300x300/);
  await until("caption-0", /Total risk/);
  // The worker never gets the call, so the search cannot end before Cancel is pressed.
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (call) {
    if (!String(call.given).includes("dijkstra")) postMessage.call(this, call);
  };
  set("first", "dijkstra", "change");
  await until("doing", /Searching/);
  element("cancel").click();
  await until("stage-problem", /Cancelled/);
  await until("caption-0", /Total risk/);

  const canvas = element("map-0");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  report.isDrawn = new Set(new Uint32Array(data.buffer)).size > 10;
  report.isInItsBox =
    canvas.getBoundingClientRect().bottom <= element("panels").getBoundingClientRect().bottom + 1;
  return report;
}

const EXPECTED = { answers: ["40 315", "114 45", "18 54"], isDrawn: true, isInItsBox: true };

/** The program's path. Without it the test is skipped, except in CI. */
function needed(...names) {
  const path = findProgram(names);
  test.skip(!path && !process.env.CI, `${names[0]} is not installed`);
  return path;
}

test("Firefox solves, draws and cancels", async ({ baseURL }) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: needed("firefox-esr", "firefox"),
  });
  try {
    const page = await browser.newPage();
    await page.goto(baseURL);
    expect(await page.evaluate(visit)).toEqual(EXPECTED);
  } finally {
    await browser.close();
  }
});

test("WebKit solves, draws and cancels", async ({ baseURL }) => {
  const words = ["--auto-servernum", needed("WebKitWebDriver"), `--port=${DRIVER_PORT}`];
  const driver = spawn(needed("xvfb-run"), words, { detached: true, stdio: "ignore" });
  const post = async (path, body) => {
    const reply = await fetch(`http://127.0.0.1:${DRIVER_PORT}/${path}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    return (await reply.json()).value;
  };
  try {
    await expect(() => fetch(`http://127.0.0.1:${DRIVER_PORT}/status`)).toPass();
    const { sessionId } = await post("session", {
      capabilities: { alwaysMatch: { timeouts: { script: 120_000 } } },
    });
    await post(`session/${sessionId}/url`, { url: baseURL });
    const script = `(${visit})().then(arguments[0])`;
    expect(await post(`session/${sessionId}/execute/async`, { script, args: [] })).toEqual(
      EXPECTED,
    );
  } finally {
    process.kill(-driver.pid);
  }
});
