// The worlds' speed and memory, and how those grow with the area.
import { medians, megabytes, table, times, whole } from "./report.mjs";

const WORLDS = ["habitat", "predators", "evolution", "pollution", "rumour"];

/**
 * In the page: the milliseconds for a step, once the world has got going.
 * @param {import("./site.mjs").Stage} stage
 * @param {{ name: string, seed: number, side: number }} world
 */
async function timeStep({ board }, { name, seed, side }) {
  const steps = 40;
  await board.openWorld(name, { seed, parameters: { width: side, height: side } });
  await board.step(steps);
  const start = performance.now();
  await board.step(steps);
  return (performance.now() - start) / steps;
}

/** @param {import("./site.mjs").Bench} bench */
export default async function worlds({ site, seed, rounds }) {
  const headings = ["World", "Steps a second, 512²", "Time at 1,024²", "Time at 2,048²", "wasm MB"];
  const row = table("Worlds, against 512 × 512", headings);
  for (const name of WORLDS) {
    const costs = [];
    for (const side of [512, 1024, 2048]) {
      const measure = () =>
        site.visit("", async ({ run, watch }) => ({
          time: await run(timeStep, { name, seed, side }),
          bytes: Number((await watch())?.bytes),
        }));
      costs.push(await medians(rounds, measure));
    }
    const [small, middle, large] = costs.map((cost) => cost.time);
    const memory = costs.map((cost) => megabytes(cost.bytes)).join(", ");
    row(name, whole(1000 / small), times(middle / small), times(large / small), memory);
  }
}
