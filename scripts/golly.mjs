// Golly's command-line program, which the tests and the benchmark compare with.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { onPath, stop } from "./shell.mjs";

export const bgolly = process.env.BGOLLY ?? onPath("bgolly");

const program = () => bgolly ?? stop("This needs Golly's bgolly on PATH. On Debian: apt install golly");

/** Holds Golly's Patterns/ and Rules/. Golly's own build leaves the program in it, and Debian's does not. */
export const gollyFolder = () =>
  process.env.GOLLY_TREE ?? join(program(), existsSync(join(program(), "..", "Rules")) ? ".." : "../../share/golly");

export function gollyVersion() {
  const { stdout, stderr } = spawnSync(program(), { encoding: "utf8" });
  return Number(/bgolly (\d+\.\d+)/.exec(stdout + stderr)?.[1]);
}

/**
 * Runs bgolly, and returns all that it printed.
 * @param {(string | number)[]} parameters
 * @param {string[]} [launcher] A program, with its own parameters, to start it through.
 */
export function runGolly(parameters, launcher = []) {
  const [command, ...rest] = [...launcher, program(), ...parameters.map(String)];
  const { status, stdout, stderr } = spawnSync(command, rest, { encoding: "utf8", maxBuffer: 2 ** 28 });
  if (status !== 0) throw new Error(`bgolly ${parameters.join(" ")} failed:\n${stdout}${stderr}`);
  return stdout + stderr;
}
