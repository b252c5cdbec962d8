// npm test runs the everyday checks on a quick build, with Chromium as the only browser.
// npm test -- --release checks what is left: the optimised build, clippy for wasm, the slow tests, hosting and all three browsers.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { availableParallelism, constants, setPriority } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { ENGINES, whyMissing } from "./browsers/find.mjs";
import { ensureChromium, ensurePackages, ensureRust, WASM_TARGET } from "./setup.mjs";
import { packageProgram, root, stop } from "./shell.mjs";

/** @typedef {string[]} Step A program and its parameters. */

/** @type {Set<import("node:child_process").ChildProcess>} */
const running = new Set();
process.on("exit", () => {
  for (const child of running) child.kill();
});

/**
 * Runs the steps in order, and ends the script at the first that fails.
 * @param {Step[]} steps
 * @param {{ inBackground?: boolean }} [options] In the background they get only the processor time that is left over,
 *   so that no browser test times out because of them. Each then prints all at once, when it ends.
 */
async function runSteps(steps, { inBackground = false } = {}) {
  for (const [program, ...parameters] of steps) {
    const child = spawn(program, parameters, { cwd: root, stdio: inBackground ? "pipe" : "inherit" });
    running.add(child);
    if (inBackground && child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
    /** @type {Buffer[]} */
    const output = [];
    child.stdout?.on("data", (chunk) => output.push(chunk));
    child.stderr?.on("data", (chunk) => output.push(chunk));
    const [status] = await once(child, "close");
    running.delete(child);
    await new Promise((written) => process.stdout.write(Buffer.concat(output), written));
    if (status !== 0) stop(`Failed: ${program} ${parameters.join(" ")}`);
  }
}

const { values } = parseArgs({ options: { release: { type: "boolean", default: false } } });
ensurePackages();
ensureRust();
ensureChromium();

const node = process.execPath;
/** @type {(folder: string) => string[]} */
const testFilesIn = (folder) =>
  readdirSync(join(root, folder))
    .filter((name) => /\.test\.m?js$/.test(name))
    .map((name) => join(folder, name));
const nodeTests = [node, "--test", `--test-concurrency=${availableParallelism()}`, ...testFilesIn("tests/node")];
/** These take as long as all the others, because they wait for Python's time limits. */
const pythonTestFiles = testFilesIn("tests/node/python");
const playwright = [node, packageProgram("@playwright/test", "playwright"), "test"];

async function checkQuickBuild() {
  const pageSteps = [
    [node, packageProgram("@biomejs/biome", "biome"), "check", "--error-on-warnings"],
    [node, "scripts/build.mjs", "--quick"],
    [node, packageProgram("typescript", "tsc")],
    nodeTests,
    [...playwright, "--project=chromium"],
  ];
  const rustSteps = [
    ["cargo", "fmt", "--all", "--check"],
    ["cargo", "clippy", "--quiet", "--tests", "--", "-D", "warnings"],
    ["cargo", "test", "--quiet", "--package", "vivarium", "--lib"],
  ];
  await Promise.all([runSteps(pageSteps), runSteps(rustSteps, { inBackground: true })]);
}

async function checkReleaseBuild() {
  const missing = ENGINES.flatMap((engine) => whyMissing(engine) ?? []).join("\n");
  if (missing && process.env.CI) stop(`${missing}\nIn CI, every browser must be tested.`);
  const pageSteps = [
    [node, "scripts/build.mjs"],
    [...nodeTests, ...pythonTestFiles],
    [...playwright, "--project=engines", "--project=sweeps", "--project=hosting"],
  ];
  // It has the core that the linker leaves idle. With the quick build's profile, the macros need not be compiled again.
  const clippy = ["cargo", "clippy", "--quiet", "--target", WASM_TARGET, "--profile", "quick", "--", "-D", "warnings"];
  await Promise.all([runSteps(pageSteps), runSteps([clippy], { inBackground: true })]);
  if (missing) console.warn(`\n${missing}\nThe tests that need a missing browser were skipped.`);
}

await (values.release ? checkReleaseBuild() : checkQuickBuild());
console.log("\nAll checks have passed.");
