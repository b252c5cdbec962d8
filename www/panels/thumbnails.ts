import type { App } from "../shell/app.ts";
import { darkScheme } from "../stage/theme.ts";
import { picture } from "../ui/picture.ts";

const THUMBNAIL_SIZE = 64;

/** Makes pictures that the engine draws once they scroll into view, and again when the theme changes. */
export function thumbnails(app: App): (source: string, generation?: number) => Node {
  const size = Math.round(THUMBNAIL_SIZE * devicePixelRatio);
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
  return (source, generation) => {
    const canvas = picture(size, size);
    drawings.set(canvas, () => app.core.thumbnail(source, size, size, generation).then(canvas.show));
    observer.observe(canvas);
    return canvas;
  };
}
