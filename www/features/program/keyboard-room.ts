import { useAbortable } from "../../ui/hooks.ts";

/** In CSS pixels. A browser's own bars cover less. */
const LOWEST_KEYBOARD = 120;

/** A tablet's keyboard covers the page without resizing it. This fits the page above it, so that the board stays in view. */
export function useRoomAboveKeyboard(): void {
  useAbortable((signal) => {
    const viewport = visualViewport;
    if (!viewport) return;
    const root = document.documentElement;
    const fit = () => {
      const isCovered = viewport.scale < 1.01 && innerHeight - viewport.height > LOWEST_KEYBOARD;
      root.classList.toggle("above-keyboard", isCovered && !signal.aborted);
      root.style.setProperty("--visible-top", `${viewport.offsetTop}px`);
      root.style.setProperty("--visible-height", `${viewport.height}px`);
    };
    viewport.addEventListener("resize", fit, { signal });
    viewport.addEventListener("scroll", fit, { signal });
    signal.addEventListener("abort", fit);
  });
}
