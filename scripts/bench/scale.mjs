// How a soup's cost grows with its area.
import { medians, megabytes, table, times, whole } from "./report.mjs";
import { loadAndRun, soup } from "./workloads.mjs";

const GENERATIONS = 2000;

/** @param {import("./site.mjs").Bench} bench */
export default async function scale({ site, seed, rounds }) {
  const row = table(`Soups of ten times the area, for ${whole(GENERATIONS)} generations`, ["Side", "ms", "wasm MB"]);
  const files = [2048, 6476].map((side) => ({ side, file: soup(seed, side) }));
  const costs = [];
  for (const { side, file } of files) {
    const cost = await medians(rounds, () =>
      site.visit(file, async ({ run, watch }) => {
        const { time } = await run(loadAndRun, { generations: GENERATIONS });
        return { time, bytes: Number((await watch())?.bytes) };
      }),
    );
    row(whole(side), whole(cost.time), megabytes(cost.bytes));
    costs.push(cost);
  }
  row("Ratio", times(costs[1].time / costs[0].time), times(costs[1].bytes / costs[0].bytes));
}
