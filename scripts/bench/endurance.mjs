// Ten minutes of a pattern that never settles, on each setting at once, against the memory limit.
import { playFor } from "./play.mjs";
import { megabytes, table, whole } from "./report.mjs";
import { soup } from "./workloads.mjs";

const MINUTES = 10;
const LIMIT_MIB = 1024;

/** @param {import("./site.mjs").Bench} bench */
export default async function endurance({ site, seed }) {
  const title = `${MINUTES} minutes of Brian's Brain at top speed, with a limit of ${whole(LIMIT_MIB)} MB`;
  const row = table(title, ["Engine", "Generation", "Population", "Still playing", "wasm MB"]);
  const file = soup(seed, 256, "/2/3", 0.3);
  const endure = (/** @type {"automatic" | "hashlife"} */ engine) =>
    site.visit(file, async ({ run, watch }) => {
      const settings = { engine, limit: LIMIT_MIB };
      await run(
        ({ host, board }, { engine, limit }, file) => host.configure(engine, limit).then(() => board.load(file)),
        settings,
      );
      await run((stage) => stage.on("trouble", () => Object.assign(window, { hasStopped: true })));
      await run(playFor, { speed: null, milliseconds: MINUTES * 60_000 });
      const { generation, population } = await run(({ board }) => board.status());
      const hasStopped = await run(() => "hasStopped" in window);
      const bytes = Number((await watch())?.bytes);
      row(engine, whole(Number(generation)), whole(Number(population)), hasStopped ? "no" : "yes", megabytes(bytes));
    });
  await Promise.all([endure("automatic"), endure("hashlife")]);
}
