import type { Load } from "../generated/vivarium.js";
import { bytesOf } from "../runtime/bytes.ts";
import { picture } from "../ui/picture.ts";
import { darkScheme } from "../ui/theme.ts";
import type { App } from "./app.ts";

/** A pattern's text, or the way to what must be loaded. */
type Source = string | (() => Promise<Load>);

/**
 * Makes pictures that the pool draws once they scroll into view, and again when the theme changes. Those that are not
 * finished when the App ends are dropped. `side` is in CSS pixels.
 */
export function thumbnails(app: App, side = 64): (source: Source, generations?: number) => HTMLCanvasElement {
  const size = Math.round(side * devicePixelRatio);
  const drawings = new Map<Element, () => Promise<void>>();
  const observer = new IntersectionObserver((changes) => {
    for (const { target } of changes.filter((change) => change.isIntersecting)) {
      observer.unobserve(target);
      void drawings.get(target)?.();
    }
  });
  const drawAgain = () => {
    for (const canvas of drawings.keys()) observer.observe(canvas);
  };
  darkScheme().addEventListener("change", drawAgain, { signal: app.signal });
  app.signal.addEventListener("abort", () => observer.disconnect());
  return (source, generations) => {
    const canvas = picture(size, size);
    const pixels = async () => {
      const load = typeof source === "string" ? { bytes: bytesOf(source) } : await source();
      const input = { load, generations, width: size, height: size, theme: app.stage.theme };
      return app.stage.errand("picture", input, app.signal);
    };
    drawings.set(canvas, () => canvas.show(pixels()));
    observer.observe(canvas);
    return canvas;
  };
}
