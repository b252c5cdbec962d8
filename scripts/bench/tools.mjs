// The page's tools on a small and a large board, beside the time that those boards take to run.
import { medians, table, times, whole } from "./report.mjs";
import { soup } from "./workloads.mjs";

/** So long the soups run first. The chart of the population runs them again. */
const GENERATIONS = 8000;

/**
 * In the page: the milliseconds that each job takes.
 * @param {import("./site.mjs").Stage} stage
 * @param {number} generations
 * @param {Uint8Array} file
 */
async function timeTools(stage, generations, file) {
  const { board, host } = stage;
  /** @type {Record<string, number>} */
  const taken = {};
  /** @type {<Result>(name: string, job: () => Promise<Result>) => Promise<Result>} */
  const time = async (name, job) => {
    const start = performance.now();
    const result = await job();
    taken[name] = performance.now() - start;
    return result;
  };
  await time("Open RLE", () => board.load(file));
  const list = await time("Export the soup as CSV", () => board.export("csv"));
  await time("Open that CSV", () => board.load(list));
  await time("Run", () => board.step(generations));
  await time("Chart the population", () => host.populations({ from: 0n, mostRows: generations, patienceMs: null }));
  await time("Identify", () => board.identify());
  await time("Census", () => stage.inspect("census", "present"));
  await time("Export RLE", () => board.export("rle"));
  await time("Export macrocell", () => board.export("macrocell"));
  await time("Make a link", () => board.link());
  await stage.apply("selectAll");
  await time("Move it all", () => stage.apply({ nudge: [1, 3] }).then(() => stage.apply("settle")));
  await time("Turn it all", () => stage.apply({ turn: "rotateClockwise" }).then(() => stage.apply("settle")));
  await time("Step the selection", () => stage.apply("evolve").then(() => stage.apply("settle")));
  return taken;
}

/** @param {import("./site.mjs").Bench} bench */
export default async function tools({ site, seed, rounds }) {
  const measure = (/** @type {number} */ side) =>
    medians(rounds, () => site.visit(soup(seed, side), ({ run }) => run(timeTools, GENERATIONS)));
  const small = await measure(100);
  const large = await measure(1500);
  const title = `Tools on a soup that runs for ${whole(GENERATIONS)} generations`;
  const row = table(title, ["Job", "100², ms", "1,500², ms", "Beside running it"], 24);
  for (const job of Object.keys(large)) row(job, whole(small[job]), whole(large[job]), times(large[job] / large.Run));
}
