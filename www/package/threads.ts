// The pool's workers in Node. An app's bundle runs in a browser, and does its side work on the calling thread.
import { Pool, type Spawn } from "../runtime/pool.ts";

/** The whole of thread.ts as one script, so that no bundler has a file to find. Filled in by the build. */
declare const THREAD_SCRIPT: string;

export const countCores = (): number => globalThis.process?.getBuiltinModule?.("node:os").availableParallelism() ?? 1;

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
      post: (message) => worker.postMessage(message),
      end: () => void worker.terminate(),
      setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    };
  };
  return new Pool(spawn, module, size);
}
