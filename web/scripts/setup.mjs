// Installs what the page needs, and builds its WebAssembly into generated/.

import { existsSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { attempt, folder, run } from "./run.mjs";

const TARGET = "wasm32-unknown-unknown";

const changed = (/** @type {string} */ name) =>
  statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
if (changed("node_modules/.package-lock.json") < changed("package-lock.json")) {
  run(process.execPath, [
    process.env.npm_execpath,
    "ci",
    "--include=dev",
    "--no-audit",
    "--no-fund",
  ]);
}

let path = process.env.PATH;
const hasTarget = existsSync(run("rustc", ["--print", "target-libdir", "--target", TARGET]));
if (!hasTarget && attempt("rustup", ["target", "add", TARGET]) === null) {
  path = run("bash", ["../.ci/toolchain", "1.89.0", TARGET]) + delimiter + path;
}

// Not `--locked`, since a day that `runner new` has added is not yet in this folder's lock file.
const cargo = ["--target-dir", "target"];
const env = { ...process.env, PATH: path, RUSTFLAGS: "-C target-feature=+simd128" };
run("cargo", ["build", "--release", "--target", TARGET, ...cargo], env);
run("cargo", [
  "run",
  "--quiet",
  "-p",
  "bindgen",
  ...cargo,
  `target/${TARGET}/release/web.wasm`,
  "generated",
]);
