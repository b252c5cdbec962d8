// Running other programs, the same way on every system.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const EXECUTABLE_SUFFIX = process.platform === "win32" ? ".exe" : "";

/**
 * Ends the script with a plain explanation instead of a stack trace.
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/**
 * Runs a program in the project's root and tells whether it succeeded.
 * @param {string} program
 * @param {string[]} parameters
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function attempt(program, parameters, options) {
  return spawnSync(program, parameters, { cwd: root, stdio: "inherit", ...options }).status === 0;
}

/** @type {(...call: Parameters<typeof attempt>) => void} */
export function run(program, parameters, options) {
  if (!attempt(program, parameters, options)) stop(`Failed: ${program} ${parameters.join(" ")}`);
}

/**
 * The script of a program that an installed npm package provides.
 * @param {string} packageName
 * @param {string} program
 */
export function packageProgram(packageName, program) {
  const folder = join(root, "node_modules", packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return join(folder, bin[program]);
}

/**
 * Runs a program that an installed npm package provides.
 * @param {string} packageName
 * @param {string} program
 * @param {string[]} parameters
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function runPackage(packageName, program, parameters, options) {
  run(process.execPath, [packageProgram(packageName, program), ...parameters], options);
}

/**
 * What a program prints, or nothing if it is missing or fails.
 * @param {string} program
 * @param {string[]} parameters
 */
export function outputOf(program, parameters) {
  const { status, stdout } = spawnSync(program, parameters, { cwd: root, encoding: "utf8", maxBuffer: Infinity });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * The full path of the first of these programs that is on PATH.
 * @param {string[]} names
 */
export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name + EXECUTABLE_SUFFIX))).find(existsSync);
}
