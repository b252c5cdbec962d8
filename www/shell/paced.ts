import type { App } from "./app.ts";

/** Wraps a refresh so that it runs one at a time, with a rest between runs, and always once after the last request. */
export function paced(app: App, restMs: number, refresh: () => Promise<unknown>): () => void {
  let [isWanted, isRunning] = [false, false];
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    try {
      while (isWanted && !app.signal.aborted) {
        isWanted = false;
        await refresh();
        await new Promise((rested) => setTimeout(rested, restMs));
      }
    } finally {
      isRunning = false;
    }
  };
}
