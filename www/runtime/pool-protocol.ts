// What passes between the pool and one of its workers, and the worker's side of that.
import { initSync } from "../generated/vivarium.js";
import { type PlainError, toPlainError } from "./plain-error.ts";
import { type PoolJob, runPoolJob } from "./pool-jobs.ts";

export type ToWorker = { module: WebAssembly.Module } | { poolJob: PoolJob };

export type FromWorker =
  /** `lockName` names a lock that the worker holds for as long as it lives. */
  | { ready: { lockName?: string } }
  | { progress: number | null }
  | { result: unknown; bytesHeld: number }
  | { error: PlainError; bytesHeld: number };

/** Gives the handler of a worker's messages. After a trap it throws, which ends the worker. */
export function servePoolJobs(
  post: (message: FromWorker) => void,
  holdWorkerLock?: () => Promise<string | undefined>,
): (message: ToWorker) => Promise<void> {
  let memory: WebAssembly.Memory;
  return async (message) => {
    if ("module" in message) {
      memory = initSync({ module: message.module }).memory;
      return post({ ready: { lockName: await holdWorkerLock?.() } });
    }
    try {
      const result = await runPoolJob(message.poolJob, { onProgress: (progress) => post({ progress }) });
      post({ result, bytesHeld: memory.buffer.byteLength });
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) throw error;
      post({ error: toPlainError(error), bytesHeld: memory.buffer.byteLength });
    }
  };
}
