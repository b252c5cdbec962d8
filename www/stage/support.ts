import { t } from "../text/index.ts";

/** The smallest wasm module that has a vector in it: one function type that returns a v128. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

/** Features by name, each with a test for it. */
type Needs = Record<string, () => boolean>;

const BOARD_NEEDS: Needs = {
  WebAssembly: () => typeof WebAssembly === "object",
  "WebAssembly SIMD": () => WebAssembly.validate(new Uint8Array(SIMD_PROBE)),
  OffscreenCanvas: () => typeof OffscreenCanvas === "function",
};

/** In each engine, popovers came later than everything else that the page uses. */
export const PAGE_NEEDS: Needs = { ...BOARD_NEEDS, "Popover API": () => "showPopover" in HTMLElement.prototype };

export const ELEMENT_NEEDS: Needs = {
  ...BOARD_NEEDS,
  DecompressionStream: () => typeof DecompressionStream === "function",
};

/** Why this browser will not do, if it will not. */
export function whyUnsupported(needs: Needs): string | undefined {
  const lacking = Object.keys(needs).find((feature) => !needs[feature]());
  return (
    lacking &&
    t(
      "Vivarium needs {0}, which this browser lacks or has turned off. A current Chrome, Edge, Firefox or Safari can run it.",
      lacking,
    )
  );
}

/** In MiB: a quarter of a small device's memory. Only Chromium tells how much there is. */
export function usualMemoryLimit(): number {
  const gibibytes = (navigator as { deviceMemory?: number }).deviceMemory;
  if (gibibytes) return Math.min(Math.max(gibibytes * 256, 128), 1024);
  return matchMedia("(pointer: coarse)").matches ? 256 : 1024;
}
