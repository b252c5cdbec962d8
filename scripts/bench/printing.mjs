// `vivarium world` and `vivarium run --each`, which print every generation, beside `sweep`, which prints only the last.
import { execFileSync, spawnSync } from "node:child_process";
import { root } from "../shell.mjs";
import { medians, table, times, whole } from "./report.mjs";

/** Makes Node write its user processor time, in microseconds, as it exits. */
const REPORT_TIME = `data:text/javascript,
  import { writeSync } from "node:fs";
  import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => writeSync(3, String(process.cpuUsage().user)));`;

/**
 * Runs the program, and gives its user processor time in milliseconds.
 * @param {string} words
 * @param {string} input
 */
function processorTime(words, input) {
  const args = ["--import", REPORT_TIME, `${root}lib/vivarium.js`, ...words.split(" ")];
  const { status, output } = spawnSync(process.execPath, args, { input, stdio: ["pipe", "ignore", "inherit", "pipe"] });
  if (status !== 0) throw new Error(`“vivarium ${words}” failed.`);
  return Number(output[3]) / 1000;
}

/**
 * @param {string} name
 * @param {number} side
 * @param {number} steps
 */
function worldRun(name, side, steps) {
  return {
    title: `world ${name}, ${side} × ${side}`,
    printing: `world ${name} --set width=${side} --set height=${side} --steps ${steps} --seed 1`,
    sweep: `sweep ${name} --vary width=${side} --set height=${side} --steps ${steps} --seeds 1 --threads 1`,
    input: "",
  };
}

/**
 * The cells of the `life` world, run as a pattern on a torus.
 * @param {number} side
 * @param {number} steps
 */
function gridRun(side, steps) {
  const input = `#world=life&width=${side}&height=${side}`;
  const cells = execFileSync(process.execPath, [`${root}lib/vivarium.js`, "run", "-", "--format", "plaintext"], {
    input,
    stdio: "pipe",
  });
  return {
    title: `run --each, ${side} × ${side}`,
    printing: `run - --rule B3/S23:T${side},${side} --generations ${steps} --format grid --each`,
    sweep: worldRun("life", side, steps).sweep,
    input: cells.toString(),
  };
}

/** @param {import("./site.mjs").Bench} bench */
export default async function printing({ rounds }) {
  const runs = [
    worldRun("habitat", 16, 200_000),
    worldRun("pollution", 16, 200_000),
    worldRun("life", 48, 100_000),
    worldRun("predators", 100, 3000),
    gridRun(48, 100_000),
    gridRun(200, 10_000),
  ];
  const row = table("Printing every generation, in user processor time", ["Run", "It, ms", "sweep, ms", "Ratio"], 28);
  for (const run of runs) {
    const { own, sweep, ratio } = await medians(rounds, async () => {
      const own = processorTime(run.printing, run.input);
      const sweep = processorTime(run.sweep, "");
      return { own, sweep, ratio: own / sweep };
    });
    row(run.title, whole(own), whole(sweep), times(ratio));
  }
}
