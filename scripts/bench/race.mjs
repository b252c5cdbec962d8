// The page beside a native program, turn about. Each side opens the file and runs it.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { golly } from "./peers.mjs";
import { median, medians, megabytes, table, times, whole } from "./report.mjs";
import { EVERY_WORKLOAD, fileOf, loadAndRun } from "./workloads.mjs";

const KERNEL_GENERATIONS = 10_000_000;

/**
 * The cold time is that of a fresh visit. The warm one is of the same page, which opens the file again.
 * @param {import("./peers.mjs").Peer} peer
 * @param {import("./site.mjs").Bench} bench
 */
export async function beside(peer, { site, seed, rounds, names }) {
  const headings = ["Workload", "Peer ms", "Page ms", "Cold", "Warm", "Peer MB", "wasm MB"];
  const row = table(`Beside ${peer.name}`, headings);
  const scratch = mkdtempSync(join(tmpdir(), "vivarium-"));
  const rows = [];
  for (const name of names.filter((name) => peer.canRun(EVERY_WORKLOAD[name]))) {
    const workload = EVERY_WORKLOAD[name];
    const file = fileOf(workload, seed);
    const path = join(scratch, basename(workload.file ?? "soup.rle"));
    writeFileSync(path, file);
    const entrant = peer.enter(path, workload);
    const figures = await medians(rounds, async () => {
      const theirs = entrant.time();
      return site.visit(file, async ({ run, watch }) => {
        const timed = async () => {
          const { time, population } = await run(loadAndRun, { generations: workload.generations });
          if (population === entrant.population) return time;
          throw new Error(`${name}: ${population} cells, but ${peer.name} has ${entrant.population}`);
        };
        const ours = await timed();
        const bytes = (await watch())?.bytes ?? Number.NaN;
        return { theirs, ours, bytes, cold: theirs / ours, warm: theirs / (await timed()) };
      });
    });
    const { theirs, ours, cold, warm, bytes } = figures;
    row(name, whole(theirs), whole(ours), times(cold), times(warm), megabytes(entrant.bytes), megabytes(bytes));
    rows.push(figures);
  }
  rmSync(scratch, { recursive: true });
  for (const start of /** @type {const} */ (["cold", "warm"])) {
    const speeds = rows.map((figures) => figures[start]);
    console.log(`\nFrom a ${start} start: median ${times(median(speeds))}, least ${times(Math.min(...speeds))}.`);
  }
}

/** @param {import("./site.mjs").Bench} bench */
export default async function race(bench) {
  await beside(golly(), bench);
  const { time } = await bench.site.visit("", ({ run }) =>
    medians(5, async () => ({
      time: await run(({ host }, count) => host.measure("timeKernel", count), KERNEL_GENERATIONS),
    })),
  );
  console.log(`The bare Life kernel does ${whole((1024 * KERNEL_GENERATIONS) / time / 1e6)} billion cells a second.`);
}
