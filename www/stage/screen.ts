// Reads the board's size, and the part of it that the controls leave free, from the layout.
import type { Screen } from "../runtime/viewport.ts";

/** About a 4K screen. Beyond it, a frame is painted coarser and stretched. */
const MOST_PIXELS = 9e6;

export function measureScreen(board: Element, freeArea: Element = board): Screen {
  const whole = board.getBoundingClientRect();
  const { left, top, width, height } = freeArea.isConnected ? freeArea.getBoundingClientRect() : whole;
  const ratio = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (whole.width * whole.height)));
  const inPixels = (length: number) => Math.max(Math.round(length * ratio), 1);
  const free = { left: left - whole.left, top: top - whole.top, width, height };
  return { width: inPixels(whole.width), height: inPixels(whole.height), ratio, free };
}

/** Tells when any of the elements has another size, or the screen another density. */
export function watchLayout(elements: Element[], listener: () => void, signal: AbortSignal): void {
  const observer = new ResizeObserver(listener);
  for (const element of elements) observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());

  // Moving the window to another screen can change the pixel ratio and nothing else.
  function watchRatio(): void {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", listener, { signal, once: true });
    query.addEventListener("change", watchRatio, { signal, once: true });
  }
  watchRatio();
}
