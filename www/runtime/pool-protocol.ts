// What passes between the pool and one of its workers, and the worker's side of that.
import { initSync } from "../generated/vivarium.js";
import { type Errand, runErrand } from "./errands.ts";
import { type Fault, faultOf } from "./fault.ts";

export type ToWorker = { module: WebAssembly.Module } | { errand: Errand };

export type FromWorker =
  /** `lifeline` names a lock that the worker holds for as long as it lives. */
  | { ready: { lifeline?: string } }
  | { progress: number | null }
  | { result: unknown; bytesHeld: number }
  | { error: Fault; bytesHeld: number };

/** Gives the handler of a worker's messages. After a trap it throws, which ends the worker. */
export function serveErrands(
  post: (message: FromWorker) => void,
  holdLifeline?: () => Promise<string | undefined>,
): (message: ToWorker) => Promise<void> {
  let memory: WebAssembly.Memory;
  return async (message) => {
    if ("module" in message) {
      memory = initSync({ module: message.module }).memory;
      return post({ ready: { lifeline: await holdLifeline?.() } });
    }
    try {
      const result = await runErrand(message.errand, { onProgress: (progress) => post({ progress }) });
      post({ result, bytesHeld: memory.buffer.byteLength });
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) throw error;
      post({ error: faultOf(error), bytesHeld: memory.buffer.byteLength });
    }
  };
}
