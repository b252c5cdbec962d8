// The worlds' speed and memory, and how those grow with the area.
import { medians, megabytes, table, times, whole } from "./report.mjs";

/** Each lesson starter, and the built-in world that it should keep up with. */
const TWINS = {
  oasis: "habitat",
  "wolves-and-sheep": "predators",
  "natural-selection": "evolution",
  smog: "pollution",
  gossip: "rumour",
};
const WORLDS = [...Object.values(TWINS), "food-chain", "forest-fire", "life", ...Object.keys(TWINS)];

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
  const headings = ["World", "Steps a second, 512²", "Of predators", "Time at 1,024²", "Time at 2,048²", "wasm MB"];
  /** @type {(name: string, side: number) => Promise<{ time: number, bytes: number }>} */
  const measure = (name, side) =>
    site.visit("", async ({ run, watch }) => ({
      time: await run(timeStep, { name, seed, side }),
      bytes: Number((await watch())?.bytes),
    }));
  const twinRow = table("Inventions beside their built-in twins, at 512 × 512", [
    "Invention",
    "Steps a second",
    "Twin",
    "Steps a second",
    "Speed",
  ]);
  for (const [name, twin] of Object.entries(TWINS)) {
    const cost = await medians(rounds, async () => {
      const invented = await measure(name, 512);
      const builtIn = await measure(twin, 512);
      return { invented: invented.time, builtIn: builtIn.time, speed: builtIn.time / invented.time };
    });
    twinRow(name, whole(1000 / cost.invented), twin, whole(1000 / cost.builtIn), times(cost.speed));
  }
  const row = table("Worlds, against 512 × 512", headings);
  for (const name of WORLDS) {
    // The sizes are timed turn about, since a busy host changes its pace.
    const cost = await medians(rounds, async () => {
      const predators = await measure("predators", 512);
      const small = await measure(name, 512);
      const middle = await measure(name, 1024);
      const large = await measure(name, 2048);
      const ratios = {
        pace: predators.time / small.time,
        middle: middle.time / small.time,
        large: large.time / small.time,
      };
      return {
        time: small.time,
        ...ratios,
        smallBytes: small.bytes,
        middleBytes: middle.bytes,
        largeBytes: large.bytes,
      };
    });
    const memory = [cost.smallBytes, cost.middleBytes, cost.largeBytes].map(megabytes).join(", ");
    row(name, whole(1000 / cost.time), times(cost.pace), times(cost.middle), times(cost.large), memory);
  }
}
