// The pool's workers in Node. An app's bundle runs in a browser, and does its side work on the calling thread.

import { MOST_WORKERS, Pool, type Spawn } from "../runtime/pool.ts";
import { type InputOf, type PoolJobName, type ResultOf, runPoolJob } from "../runtime/pool-jobs.ts";

/** The whole of thread.ts as one script, so that no bundler has a file to find. Filled in by the build. */
declare const THREAD_SCRIPT: string;

/** In MiB, for all the threads together. */
export const MEMORY_LIMIT = 1024;

const countCores = (): number => globalThis.process?.getBuiltinModule?.("node:os").availableParallelism() ?? 1;

export function poolOfThreads(module: WebAssembly.Module, size = countCores()): Pool | undefined {
  const node = globalThis.process;
  if (typeof node?.getBuiltinModule !== "function") return undefined;
  const spawn: Spawn = (hear, onDeath) => {
    const worker = new (node.getBuiltinModule("node:worker_threads").Worker)(THREAD_SCRIPT, {
      eval: true,
      execArgv: [],
    });
    worker.on("message", hear).on("error", onDeath).on("exit", onDeath);
    return {
      post: (message, ports) => worker.postMessage(message, ports as never),
      end: () => void worker.terminate(),
      setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    };
  };
  return new Pool(spawn, module, size);
}

export function checked(name: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new Error(`“${name}” must be a whole number from ${least} to ${most}, not “${value}”.`);
}

export const threadsFor = (wanted = Math.min(countCores(), MOST_WORKERS)): number =>
  checked("threads", wanted, 1, MOST_WORKERS);

/** A pool for one long job, or else the calling thread alone. */
export function jobRunner(module: WebAssembly.Module, threads: number) {
  const pool = poolOfThreads(module, threads);
  const mebibytes = Math.floor(MEMORY_LIMIT / threads);
  function run<Name extends PoolJobName>(name: Name, input: InputOf<Name>, signal: AbortSignal) {
    const poolJob = { name, input, mebibytes };
    const watch = { signal, onProgress() {} };
    // Every thread listens to the signal, and Node takes more than ten listeners for a leak.
    if (pool) process.getBuiltinModule("node:events").setMaxListeners(MOST_WORKERS + 1, signal);
    return (pool?.run(() => poolJob, watch) ?? runPoolJob(poolJob, watch)) as Promise<ResultOf<Name>>;
  }
  return { threads: pool ? threads : 1, run };
}
