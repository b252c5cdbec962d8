// How a soup's cost grows with its area.
import { medians, megabytes, table, times, whole } from "./report.mjs";
import { loadAndRun, soup } from "./workloads.mjs";

const SIDES = [2048, 6476];
const GENERATIONS = 2000;

/** @param {import("./site.mjs").Bench} bench */
export default async function scale({ site, seed, rounds }) {
  const row = table(`Soups of ten times the area, for ${whole(GENERATIONS)} generations`, ["Side", "ms", "wasm MB"]);
  const [small, large] = SIDES.map((side) => soup(seed, side));
  /** @param {string} file */
  const costOf = (file) =>
    site.visit(file, async ({ run, watch }) => {
      const { time } = await run(loadAndRun, { generations: GENERATIONS });
      return { time, bytes: Number((await watch())?.bytes) };
    });
  // Turn about, so that both sizes meet the same load on the machine.
  const costs = await medians(rounds, async () => {
    const less = await costOf(small);
    const more = await costOf(large);
    const ratio = more.time / less.time;
    return { smallTime: less.time, smallBytes: less.bytes, largeTime: more.time, largeBytes: more.bytes, ratio };
  });
  row(whole(SIDES[0]), whole(costs.smallTime), megabytes(costs.smallBytes));
  row(whole(SIDES[1]), whole(costs.largeTime), megabytes(costs.largeBytes));
  row("Ratio", times(costs.ratio), times(costs.largeBytes / costs.smallBytes));
}
