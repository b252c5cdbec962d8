// A small picture in a list. The pool draws it once it scrolls into view, and it moves only while it is there.
import { useRef, useState } from "preact/hooks";
import { bytesOf } from "../runtime/bytes.ts";
import type { PictureSource } from "../runtime/pool-jobs.ts";
import type { ThumbnailSpec } from "../runtime/thumbnail.ts";
import { stage } from "../state/board.ts";
import { useAbortable, useMedia, useStable } from "../ui/hooks.ts";
import { darkScheme, reducedMotion, themeOf } from "../ui/theme.ts";

const FRAME_MS = 110;
/** Finer pictures would take much memory, and look no better at this size. */
const MOST_PIXELS_TO_ONE = 2;

interface ThumbnailProps extends Partial<ThumbnailSpec> {
  /** A pattern's text, or the way to what must be opened. A new function is no reason to draw again; a new `key` is. */
  source: string | (() => PictureSource | Promise<PictureSource>);
  /** The name of a look. Without one, it has the board's. */
  look?: string;
  /** For a picture that is slow to draw. It is drawn once, and kept for as long as this object is. */
  keptWith?: object;
}

const kept = new WeakMap<object, { isDark: boolean; pixels: Uint8ClampedArray<ArrayBuffer> }>();

const inPixels = (length: number) => Math.round(length * Math.min(devicePixelRatio, MOST_PIXELS_TO_ONE));

/** With reduced motion, a loop stays at its first frame and any other film at its last. */
function withoutMotion(spec: ThumbnailSpec): ThumbnailSpec {
  const { from = 0, frames = 1, loops } = spec;
  return { ...spec, frames: 1, from: loops ? from : from + frames - 1 };
}

function play(canvas: HTMLCanvasElement, pixels: Uint8ClampedArray<ArrayBuffer>, signal: AbortSignal): void {
  const frameBytes = 4 * canvas.width * canvas.height;
  let start = 0;
  function showNext(): void {
    canvas
      .getContext("2d")
      ?.putImageData(new ImageData(pixels.subarray(start, start + frameBytes), canvas.width), 0, 0);
    start = (start + frameBytes) % pixels.length;
  }
  showNext();
  if (pixels.length === frameBytes) return;
  const timer = setInterval(showNext, FRAME_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
}

/** The size is in CSS pixels. */
export function Thumbnail({ source, look, keptWith, width = 64, height = width, ...rest }: ThumbnailProps) {
  const ref = useRef<HTMLCanvasElement>(null);
  const [isInView, setInView] = useState(false);
  const isDark = useMedia(darkScheme().media);
  const [isDrawn, setDrawn] = useState(false);
  const spec = useStable({ ...rest, width: inPixels(width), height: inPixels(height) });

  const life = useRef<AbortSignal>(undefined);

  useAbortable((signal) => {
    life.current = signal;
    const observer = new IntersectionObserver((changes) => setInView(changes[changes.length - 1].isIntersecting));
    observer.observe(ref.current as Element);
    signal.addEventListener("abort", () => observer.disconnect());
  });

  async function draw(signal: AbortSignal): Promise<void> {
    const canvas = ref.current as HTMLCanvasElement;
    const known = keptWith && kept.get(keptWith);
    if (known?.isDark === isDark && known.pixels.length === 4 * spec.width * spec.height)
      return play(canvas, known.pixels, signal);
    const theme = look ? themeOf(canvas.parentElement as Element) : stage.theme;
    const subject = typeof source === "string" ? { load: { bytes: bytesOf(source) } } : await source();
    const job = { subject, theme, spec: reducedMotion().matches ? withoutMotion(spec) : spec };
    // Scrolling away does not abort this. That would end a worker of the pool, which costs more than the picture.
    const pixels = await stage.runInPool("picture", job, life.current);
    if (keptWith) kept.set(keptWith, { isDark, pixels });
    if (!signal.aborted) play(canvas, pixels, signal);
  }
  useAbortable(
    async (signal) => {
      if (!isInView) return;
      // It stays blank if this fails, and opening it will say why.
      await draw(signal).catch(() => {});
      if (!signal.aborted) setDrawn(true);
    },
    [isInView, isDark, spec, typeof source === "string" && source],
  );

  return (
    <span class="thumbnail" data-look={look}>
      <canvas ref={ref} width={spec.width} height={spec.height} aria-busy={isDrawn ? undefined : true} />
    </span>
  );
}
