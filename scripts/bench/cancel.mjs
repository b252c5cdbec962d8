// How soon Cancel acts, asked again and again on the way through each workload.
import { median, table, whole } from "./report.mjs";
import { EVERY_WORKLOAD, fileOf } from "./workloads.mjs";

/**
 * In the page: the time from each Cancel to the worker's answer that it has stopped.
 * @param {import("./site.mjs").Stage} stage
 * @param {number} generations
 * @param {Uint8Array} file
 */
async function cancelRepeatedly(stage, generations, file) {
  const target = BigInt((await stage.board.load(file)).generation) + BigInt(generations);
  const delays = [];
  while (stage.state.generation < target) {
    const running = stage.host.goTo(String(target), false).catch(() => {});
    await new Promise((waited) => setTimeout(waited, 30 + 7 * (delays.length % 5)));
    const start = performance.now();
    await Promise.all([stage.host.pause(), running]);
    delays.push(performance.now() - start);
  }
  return delays;
}

/** @param {import("./site.mjs").Bench} bench */
export default async function cancel({ site, seed, names }) {
  const row = table("Cancel", ["Workload", "Times asked", "Median ms", "Longest ms"]);
  for (const name of names.filter((name) => EVERY_WORKLOAD[name].file)) {
    const workload = EVERY_WORKLOAD[name];
    const delays = await site.visit(fileOf(workload, seed), ({ run }) => run(cancelRepeatedly, workload.generations));
    row(name, whole(delays.length), whole(median(delays)), whole(Math.max(...delays)));
  }
}
