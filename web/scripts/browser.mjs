// Sees to it that the tests have a Chromium: the system's, Debian's, or else Playwright's own.

import { existsSync } from "node:fs";
import { findChromium } from "./programs.mjs";
import { attempt, run } from "./run.mjs";

if (!findChromium() && existsSync("/etc/debian_version") && process.getuid?.() === 0) {
  attempt("bash", ["../.ci/packages", "chromium"]);
}
if (!findChromium()) {
  run(process.execPath, ["node_modules/@playwright/test/cli.js", "install", "chromium"]);
}
