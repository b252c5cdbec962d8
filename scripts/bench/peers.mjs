// The native programs that the page is raced against.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { gollyFolder, gollyVersion, runGolly } from "../golly.mjs";

/**
 * @typedef {object} Peer
 * @property {string} name
 * @property {(workload: import("./workloads.mjs").Workload) => boolean} canRun
 * @property {(path: string, workload: import("./workloads.mjs").Workload) => Entrant} enter
 * @typedef {{ population?: string, bytes: number, time(): number }} Entrant `time` runs it once, and gives milliseconds.
 */

/** GNU time, which tells a program's peak memory. */
const TIME = process.platform === "linux" && existsSync("/usr/bin/time") ? ["/usr/bin/time", "-f", "peak %M"] : [];

/** @returns {Peer} */
export const golly = () => ({
  name: `Golly ${gollyVersion()}`,
  canRun: () => true,
  enter(path, { generations, algorithm }) {
    const inOneStep = algorithm === "QuickLife" ? ["-i", generations] : [];
    const job = ["-M", 1024, "-s", `${gollyFolder()}/Rules/`, "-a", algorithm, "-m", generations, ...inOneStep, path];
    const log = runGolly(job, TIME);
    return {
      population: [...log.matchAll(/^[\d,]+: ([\d,]+)$/gm)].at(-1)?.[1].replaceAll(",", ""),
      bytes: Number(/^peak (\d+)/m.exec(log)?.[1]) * 1024,
      time() {
        const start = performance.now();
        runGolly(["-q", "-q", ...job]);
        return performance.now() - start;
      },
    };
  },
});

/** Python's own start is left out of the time, and so is unpacking a .gz file. */
const LIFELIB_SCRIPT = `
import gzip, lifelib, pathlib, sys, time
path = pathlib.Path(sys.argv[1])
if path.suffix == ".gz":
    path, packed = path.with_suffix(""), path.read_bytes()
    path.write_bytes(gzip.decompress(packed))
universe = lifelib.load_rules("b3s23").lifetree(n_layers=int(sys.argv[3]), memory=1024)
began = time.perf_counter()
cells = universe.load(str(path), compressed=False).advance(int(sys.argv[2])).population
print(cells, 1000 * (time.perf_counter() - began))`;

/**
 * @param {string} python One that has the package python-lifelib.
 * @returns {Peer}
 */
export const lifelib = (python, { isStreamLife = false } = {}) => ({
  name: "lifelib",
  canRun: ({ algorithm }) => algorithm === "HashLife",
  enter(path, { generations }) {
    const run = () => {
      const job = [path, `${generations}`, isStreamLife ? "-1" : "1"];
      const printed = execFileSync(python, ["-c", LIFELIB_SCRIPT, ...job], { encoding: "utf8" });
      return printed.trim().split(/\s/).slice(-2);
    };
    return { population: run()[0], bytes: Number.NaN, time: () => Number(run()[1]) };
  },
});
