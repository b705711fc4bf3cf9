import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** The web/ folder, in which every command runs. */
export const folder = fileURLToPath(new URL("..", import.meta.url));

/**
 * Runs a command, and gives its standard output, or null if it failed.
 * @param {string} command
 * @param {string[]} words
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {string | null}
 */
export function attempt(command, words, env = process.env) {
  const stdio = ["ignore", "pipe", "inherit"];
  const ran = spawnSync(command, words, { cwd: folder, env, stdio, encoding: "utf8" });
  return ran.status === 0 ? ran.stdout.trim() : null;
}

/**
 * The same, but a failure ends the script.
 * @type {(...words: Parameters<typeof attempt>) => string}
 */
export function run(command, words, env) {
  const output = attempt(command, words, env);
  if (output === null) {
    console.error(`error: this failed: ${command} ${words.join(" ")}`);
    process.exit(1);
  }
  return output;
}
