import { t } from "../text/index.ts";

/** The smallest wasm module that has a vector in it: one function type that returns a v128. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

/** Why this browser cannot run the engine, if it cannot. */
export function whyUnsupported(): string | undefined {
  const lacking = (feature: string) =>
    t(
      "Vivarium needs {0}, which this browser lacks or has turned off. A current Chrome, Edge, Firefox or Safari can run it.",
      feature,
    );
  if (typeof WebAssembly !== "object") return lacking("WebAssembly");
  if (!WebAssembly.validate(new Uint8Array(SIMD_PROBE))) return lacking("WebAssembly SIMD");
  if (typeof OffscreenCanvas !== "function") return lacking("OffscreenCanvas");
  return undefined;
}

/** In MiB: a quarter of a small device's memory. Only Chromium tells how much there is. */
export function usualMemoryLimit(): number {
  const gibibytes = (navigator as { deviceMemory?: number }).deviceMemory;
  if (gibibytes) return Math.min(Math.max(gibibytes * 256, 128), 1024);
  return matchMedia("(pointer: coarse)").matches ? 256 : 1024;
}
