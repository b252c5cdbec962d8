// Small pictures in lists. The pool draws each once it scrolls into view, and it moves only while it is there.
import type { Theme } from "../generated/vivarium.js";
import { bytesOf } from "../runtime/bytes.ts";
import type { Subject } from "../runtime/errands.ts";
import type { Shot } from "../runtime/reels.ts";
import { h } from "../ui/dom.ts";
import { darkScheme, reducedMotion } from "../ui/theme.ts";
import type { App } from "./app.ts";

const FRAME_MS = 110;
/** Finer pictures would take much memory, and look no better at this size. */
const MOST_PIXELS_TO_ONE = 2;

/** A pattern's text, or the way to what must be opened. */
type Source = string | (() => Subject | Promise<Subject>);

/** The size is in CSS pixels. Without a theme, it has the board's. */
export type PictureOptions = Partial<Shot> & { theme?: () => Theme };

export type MakePicture = (source: Source, options?: PictureOptions) => HTMLCanvasElement;

/** Pictures that are not finished when the App ends are dropped. */
export function pictures(app: App): MakePicture {
  const shooters = new Map<Element, () => Promise<Uint8ClampedArray<ArrayBuffer>>>();
  /** Those in view, each with its frames once it has them. */
  const inView = new Map<HTMLCanvasElement, ImageData[]>();
  let [timer, tick] = [0, 0];

  const turn = () => {
    const moving = [...inView].filter(([, frames]) => frames.length > 1);
    for (const [canvas, frames] of moving) put(canvas, frames[tick % frames.length]);
    tick++;
    timer = moving.length ? window.setTimeout(turn, FRAME_MS) : 0;
  };
  const draw = async (canvas: HTMLCanvasElement) => {
    const frames: ImageData[] = [];
    inView.set(canvas, frames);
    // It stays blank if this fails, and opening it will say why.
    const reel =
      (await shooters
        .get(canvas)?.()
        .catch(() => undefined)) ?? new Uint8ClampedArray();
    const size = 4 * canvas.width * canvas.height;
    for (let at = 0; at < reel.length; at += size)
      frames.push(new ImageData(reel.subarray(at, at + size), canvas.width));
    canvas.ariaBusy = null;
    if (frames[0]) put(canvas, frames[0]);
    if (!timer) turn();
  };
  const observer = new IntersectionObserver((changes) => {
    for (const { target, isIntersecting } of changes) {
      if (isIntersecting) void draw(target as HTMLCanvasElement);
      else inView.delete(target as HTMLCanvasElement);
    }
  });
  darkScheme().addEventListener("change", () => [...inView.keys()].map(draw), { signal: app.signal });
  app.signal.addEventListener("abort", () => {
    observer.disconnect();
    inView.clear();
  });

  return (source, { width = 64, height = width, theme = () => app.stage.theme, ...shot } = {}) => {
    const inPixels = (length: number) => Math.round(length * Math.min(devicePixelRatio, MOST_PIXELS_TO_ONE));
    const size = { width: inPixels(width), height: inPixels(height) };
    const canvas = h("canvas", { ...size, ariaBusy: "true" });
    shooters.set(canvas, async () => {
      const subject = typeof source === "string" ? { load: { bytes: bytesOf(source) } } : await source();
      const still = reducedMotion().matches && {
        frames: 1,
        from: (shot.from ?? 0) + (shot.loops ? 0 : (shot.frames ?? 1) - 1),
      };
      return app.stage.errand("picture", { subject, theme: theme(), shot: { ...shot, ...size, ...still } }, app.signal);
    });
    observer.observe(canvas);
    return canvas;
  };
}

const put = (canvas: HTMLCanvasElement, frame: ImageData) => canvas.getContext("2d")?.putImageData(frame, 0, 0);
