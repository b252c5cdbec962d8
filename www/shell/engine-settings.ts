import type { Stage } from "../stage/stage.ts";
import { usualMemoryLimit } from "../stage/support.ts";
import { preferences } from "../storage/preferences.ts";

/** In MiB. */
export const MEMORY_LIMITS = [64, 128, 256, 512, 1024, 2048, 3072];

/** The preferences that the worker needs, with anything unknown replaced by its default. */
export function engineSettings() {
  const { algorithm, memoryLimit, gridLines } = preferences;
  return {
    algorithm: algorithm === "tiles" || algorithm === "hashlife" ? algorithm : ("automatic" as const),
    memoryLimit: MEMORY_LIMITS.find((limit) => limit === memoryLimit) ?? usualMemoryLimit(),
    gridLines: gridLines !== false,
  };
}

export function applyEngineSettings(stage: Stage): Promise<unknown> {
  const { algorithm, memoryLimit, gridLines } = engineSettings();
  return Promise.all([stage.host.configure(algorithm, memoryLimit), stage.apply({ showGridLines: gridLines })]);
}
