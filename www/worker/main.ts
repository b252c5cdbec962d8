// The worker that holds the board and paints the canvas, so that long work does not hold up the page.
import { Core, initSync } from "../generated/vivarium.js";
import { toPlainError } from "../runtime/plain-error.ts";
import { Pool, type Spawn } from "../runtime/pool.ts";
import { holdWorkerLock } from "../runtime/worker-lock.ts";
import { Host, invoke } from "./host.ts";
import { type Call, type Launch, send } from "./protocol.ts";

/** Calls that change neither the state nor the picture, and so cost a running job neither. */
const QUIET = ["launch", "query", "runInPool", "film", "setFollowing", "setSpeed"];

let host: Host;
const signals = new Map<number, AbortController>();

const spawning =
  (script: string): Spawn =>
  (hear, onDeath) => {
    const worker = new Worker(script, { type: "module" });
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = (event) => {
      // Otherwise the error would go on to this worker, and end it too.
      event.preventDefault();
      onDeath();
    };
    return { post: (message, ports = []) => worker.postMessage(message, [...ports]), end: () => worker.terminate() };
  };

function launch({ module, canvas, screen, address, helperScript }: Launch): Promise<string | undefined> {
  initSync({ module });
  const pool = helperScript ? new Pool(spawning(helperScript), module, navigator.hardwareConcurrency) : undefined;
  host = new Host(new Core(), canvas, screen, address, pool);
  return holdWorkerLock();
}

async function outcomeOf(method: string, parameters: unknown[]) {
  try {
    return { result: await invoke(host ?? { launch }, method, parameters) };
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
    return { error: toPlainError(error) };
  }
}

async function answer(call: Call): Promise<void> {
  if ("abort" in call) return signals.get(call.abort)?.abort();
  const { id, method, parameters, signalAt } = call;
  if (signalAt >= 0) {
    const controller = new AbortController();
    signals.set(id, controller);
    parameters[signalAt] = controller.signal;
  }
  const outcome = await outcomeOf(method, parameters);
  signals.delete(id);
  const report = QUIET.includes(method) ? {} : host.settle();
  send({ ...report, answer: { id, ...outcome } });
}

// After a trap the engine's memory cannot be trusted. The page hears of the error, and starts another worker.
// Safari runs this script again when the library of patterns imports it, and only the first run may listen.
self.onmessage ??= ({ data }) => answer(data).catch(reportError);
