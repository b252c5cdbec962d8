// One large pattern on one core and on all, each in a fresh page. A separate page for each core shows what they can give.
import { cpus } from "node:os";
import { medians, table, times, whole } from "./report.mjs";
import { soup } from "./workloads.mjs";

/** @type {Record<string, [side: number, rule: string, generations: number, density?: number]>} */
const LARGE = {
  soup: [4096, "B3/S23", 8000],
  torus: [4000, "B3678/S34678:T4000,4000", 5000],
  "larger-than-life": [2048, "R7,C0,M1,S100..200,B75..170,NM:T2048,2048", 600, 0.35],
};

/** @param {import("./site.mjs").Bench} bench */
export default async function cores({ site, seed, rounds }) {
  const row = table("One large pattern", [
    "Workload",
    "One core, ms",
    `${cpus().length} cores, ms`,
    "Speed",
    "Bare jobs",
  ]);
  for (const [name, [side, rule, generations, density]] of Object.entries(LARGE)) {
    const file = soup(seed, side, rule, density);
    const timed = (/** @type {boolean} */ isAlone) =>
      site.visit(file, ({ run }) =>
        run(
          async ({ board, host }, { generations, isAlone }, file) => {
            await board.load(file);
            const start = performance.now();
            await (isAlone ? host.measure("timeBoard", generations) : board.step(generations));
            return { time: performance.now() - start, population: (await board.status()).population };
          },
          { generations, isAlone },
        ),
      );
    const { one, all, gain, bare } = await medians(rounds, async () => {
      const one = await timed(true);
      const all = await timed(false);
      if (one.population !== all.population) throw new Error(`${name}: the populations differ`);
      const together = await Promise.all(cpus().map(() => timed(true)));
      const bare = together.reduce((sum, { time }) => sum + one.time / time, 0);
      return { one: one.time, all: all.time, gain: one.time / all.time, bare };
    });
    row(name, whole(one), whole(all), times(gain), times(bare));
  }
}
