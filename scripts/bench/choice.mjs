// The automatic choice of engine, beside each engine pinned.
import { medians, table, times, whole } from "./report.mjs";
import { EVERY_WORKLOAD, fileOf, GIANTS, loadAndRun } from "./workloads.mjs";

/** A pinned engine is given up once it has taken this many times as long. */
const PATIENCE = 3;

/** @param {import("./site.mjs").Bench} bench */
export default async function choice({ site, seed, rounds, names, areNamed }) {
  const giants = process.env.GIANTS && !areNamed ? Object.keys(GIANTS) : [];
  const headings = ["Workload", "Automatic ms", "Tiles ms", "HashLife ms", "Streams ms", "Against the best"];
  const row = table(`The choice of engine (– is over ${PATIENCE} times as long)`, headings);
  // A bounded grid leaves no choice.
  for (const name of [...names, ...giants].filter((name) => !EVERY_WORKLOAD[name].soup?.[1].includes(":"))) {
    const file = fileOf(EVERY_WORKLOAD[name], seed);
    const { generations } = EVERY_WORKLOAD[name];
    const time = (/** @type {"automatic" | "tiles" | "hashlife" | "streams"} */ engine, limit = 120_000) =>
      site.visit(file, async ({ run }) => {
        await run(({ host }, engine) => host.configure(engine, 1024), engine);
        return (await run(loadAndRun, { generations, limit })).time;
      });
    const { automatic, tiles, hashlife, streams, ratio } = await medians(rounds, async () => {
      const automatic = await time("automatic");
      const limit = PATIENCE * automatic;
      const tiles = await time("tiles", limit);
      const hashlife = await time("hashlife", limit);
      const streams = await time("streams", limit);
      return { automatic, tiles, hashlife, streams, ratio: automatic / Math.min(tiles, hashlife, streams, limit) };
    });
    row(name, whole(automatic), whole(tiles), whole(hashlife), whole(streams), times(ratio));
  }
}
