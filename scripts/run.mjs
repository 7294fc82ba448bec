import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** On Windows, npm and its tools are batch files, which only a shell starts. */
const shell = process.platform === "win32";

/**
 * Runs a command in the project's folder, and says whether it worked.
 * @param {string} command
 * @param {string[]} args
 */
export function attempt(command, ...args) {
  return spawnSync(command, args, { stdio: "inherit", shell }).status === 0;
}

/**
 * Runs a command, and ends the script if it fails.
 * @param {string} command
 * @param {string[]} args
 */
export function run(command, ...args) {
  if (!attempt(command, ...args)) fail(`Failed: ${command} ${args.join(" ")}`);
}

/**
 * As `run`, but other work goes on meanwhile.
 * @param {string} command
 * @param {string[]} args
 */
export async function runAsync(command, ...args) {
  const [status] = await once(spawn(command, args, { stdio: "inherit", shell }), "exit");
  if (status !== 0) fail(`Failed: ${command} ${args.join(" ")}`);
}

/**
 * What a command prints, or nothing if it can't run.
 * @param {string} command
 * @param {string[]} args
 */
export function output(command, ...args) {
  const { status, stdout } = spawnSync(command, args, { encoding: "utf8", shell });
  return status === 0 ? stdout.trim() : "";
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
