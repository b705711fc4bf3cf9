import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/programs.mjs";

// Not at the root, to show that any path will do.
const url = "http://127.0.0.1:4319/some/path/";

export default defineConfig({
  testDir: "tests",
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  projects: [
    { name: "tests", testMatch: "*.test.ts" },
    { name: "bench", testMatch: "*.bench.ts" },
  ],
  use: {
    baseURL: url,
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: { executablePath: findChromium(), args: ["--disable-quic"] },
  },
  // The lock would keep the tests from running beside `npm start`, though they have their own port.
  webServer: {
    command: "npm run serve -- --port 4319 --strictPort --base /some/path/ --bypass-lock",
    url,
  },
});
