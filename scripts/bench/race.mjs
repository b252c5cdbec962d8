// The page beside native Golly, turn about. Each side opens the file and runs it.
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { gollyFolder, runGolly } from "../golly.mjs";
import { median, medians, megabytes, table, times, whole } from "./report.mjs";
import { EVERY_WORKLOAD, fileOf, loadAndRun, WORKLOADS } from "./workloads.mjs";

/** GNU time, which tells a program's peak memory. */
const TIME = process.platform === "linux" && existsSync("/usr/bin/time") ? ["/usr/bin/time", "-f", "peak %M"] : [];
const KERNEL_GENERATIONS = 10_000_000;

/** @param {import("./site.mjs").Bench} bench */
export async function besideGolly({ site, seed, rounds, names }) {
  const headings = ["Workload", "Golly ms", "Page ms", "Speed", "Golly MB", "wasm MB"];
  const version = /bgolly (\S+)/.exec(runGolly(["-m", 0, join(gollyFolder(), "Patterns", WORKLOADS.lidka.file ?? "")]));
  const row = table(`Beside Golly ${version?.[1]}`, headings);
  const scratch = mkdtempSync(join(tmpdir(), "vivarium-"));
  const speeds = [];
  for (const name of names) {
    const { generations, algorithm, file: source } = EVERY_WORKLOAD[name];
    const [file, path] = [fileOf(EVERY_WORKLOAD[name], seed), join(scratch, basename(source ?? "soup.rle"))];
    writeFileSync(path, file);
    const inOneStep = algorithm === "QuickLife" ? ["-i", generations] : [];
    const job = ["-M", 1024, "-s", `${gollyFolder()}/Rules/`, "-a", algorithm, "-m", generations, ...inOneStep, path];
    const log = runGolly(job, TIME);
    const expected = [...log.matchAll(/^[\d,]+: ([\d,]+)$/gm)].at(-1)?.[1].replaceAll(",", "");
    const { golly, page, speed, bytes } = await medians(rounds, async () => {
      const start = performance.now();
      runGolly(["-q", "-q", ...job]);
      const golly = performance.now() - start;
      return site.visit(file, async ({ run, watch }) => {
        const { time, population } = await run(loadAndRun, { generations });
        if (population !== expected) throw new Error(`${name}: ${population} cells, but Golly has ${expected}`);
        return { golly, page: time, speed: golly / time, bytes: (await watch())?.bytes ?? Number.NaN };
      });
    });
    const gollyBytes = Number(/^peak (\d+)/m.exec(log)?.[1]) * 1024;
    row(name, whole(golly), whole(page), times(speed), megabytes(gollyBytes), megabytes(bytes));
    speeds.push(speed);
  }
  rmSync(scratch, { recursive: true });
  console.log(`\nMedian ${times(median(speeds))}, least ${times(Math.min(...speeds))}.`);
}

/** @param {import("./site.mjs").Bench} bench */
export default async function race(bench) {
  await besideGolly(bench);
  const { time } = await bench.site.visit("", ({ run }) =>
    medians(5, async () => ({
      time: await run(({ host }, count) => host.measure("timeKernel", count), KERNEL_GENERATIONS),
    })),
  );
  console.log(`The bare Life kernel does ${whole((1024 * KERNEL_GENERATIONS) / time / 1e6)} billion cells a second.`);
}
