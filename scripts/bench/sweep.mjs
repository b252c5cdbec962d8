// `vivarium sweep` on one thread and on two, each timed from its start to its end.
import { execFileSync } from "node:child_process";
import { root } from "../shell.mjs";
import { medians, table, times, whole } from "./report.mjs";

const SWEEPS = {
  predators: "predators --vary carnivoreHunger=5..15/6 --seeds 6 --steps 500",
  "forest-fire": "forest-fire --vary cover=0.5..0.7/11 --seeds 6 --steps 2000",
};

/**
 * @param {string} words
 * @param {number} threads
 */
function time(words, threads) {
  const start = performance.now();
  execFileSync(process.execPath, [`${root}lib/vivarium.js`, "sweep", ...words.split(" "), "--threads", `${threads}`]);
  return performance.now() - start;
}

/** @param {import("./site.mjs").Bench} bench */
export default async function sweep({ rounds }) {
  const row = table("Experiments in the program", ["World", "One thread, ms", "Two threads, ms", "Speed"]);
  for (const [name, words] of Object.entries(SWEEPS)) {
    const { one, two, gain } = await medians(rounds, async () => {
      const one = time(words, 1);
      const two = time(words, 2);
      return { one, two, gain: one / two };
    });
    row(name, whole(one), whole(two), times(gain));
  }
}
