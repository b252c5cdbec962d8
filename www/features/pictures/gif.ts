// Films a copy of the board. A pattern that repeats is framed whole and filmed for one period, so that it loops.
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { type Camera, HOME, plainScreen, type Screen, Viewport } from "../../runtime/viewport.ts";
import type { Stage } from "../../stage/stage.ts";
import { labelled } from "./png.ts";

export interface Loop {
  period: number;
  dx: number;
  dy: number;
}

export interface Script {
  /** Without one, the film shows the present view. */
  loop?: Loop;
  generations: number;
  framesPerSecond: number;
  /** The longer side, in pixels. */
  size: number;
}

/** A longer run skips generations. */
const MOST_FRAMES = 600;
/** Cells of room around a pattern that loops. */
const MARGIN = 2n;
const CLOSEST_ZOOM = 5;

/** Generations to a frame. A divisor of the whole, where there is a fair one, keeps a loop even. */
function strideOf(generations: number): number {
  const least = Math.ceil(generations / MOST_FRAMES);
  for (let stride = least; stride <= least * 4; stride++) if (generations % stride === 0) return stride;
  return least;
}

function screenOf(across: number, down: number, size: number): Screen {
  const [width, height] = [across, down].map((side) => Math.max(Math.round((side / Math.max(across, down)) * size), 1));
  return plainScreen(width, height);
}

function presentView({ viewport }: Stage, size: number): Viewport {
  const { camera, screen, lattice, scale } = viewport;
  const smaller = screenOf(screen.width, screen.height, size);
  return new Viewport({ ...camera, zoom: Math.log2((scale * smaller.width) / screen.width) }, smaller, lattice);
}

/** How far a loop has moved by a generation, in parts of a cell. */
const drift = (perPeriod: number, { period }: Loop, generation: number, parts: number) =>
  BigInt(Math.round((perPeriod * generation * parts) / period));

/** The view that holds every phase, if it travels with the pattern. */
async function loopView(stage: Stage, loop: Loop, size: number, signal: AbortSignal): Promise<Viewport> {
  const stride = strideOf(loop.period);
  const [xs, ys]: bigint[][] = [[], []];
  await stage.film.begin();
  for (let generation = 0; generation < loop.period; generation += stride) {
    signal.throwIfAborted();
    const bounds = await stage.film.advance(generation && stride);
    if (!bounds) continue;
    const [x, y] = [bounds.x - drift(loop.dx, loop, generation, 1), bounds.y - drift(loop.dy, loop, generation, 1)];
    xs.push(x - MARGIN, x + bounds.width + MARGIN);
    ys.push(y - MARGIN, y + bounds.height + MARGIN);
  }
  for (const place of loop.dx || loop.dy ? [] : stage.state.labels.flatMap(({ at, to }) => [at, to ?? at])) {
    const [x, y] = place.map((coordinate) => BigInt(Math.round(coordinate)));
    xs.push(x - 4n * MARGIN, x + 4n * MARGIN);
    ys.push(y - 2n * MARGIN, y + 2n * MARGIN);
  }
  const [[x, width], [y, height]] = [xs, ys].map((edges) => {
    edges.sort((a, b) => Number(a - b));
    return [edges[0], edges[edges.length - 1] - edges[0]];
  });
  const { lattice } = stage.viewport;
  const across = Number(width) + (lattice === "hexagonal" ? Number(height) / 2 : 0);
  const plain = screenOf(across, Number(height), size);
  // The view zooms only so far, so a small pattern fills its picture as on a screen of finer pixels.
  const ratio = Math.max(size / Math.max(across, Number(height)) / 2 ** CLOSEST_ZOOM, 1);
  const screen = { ...plain, ratio, free: { ...plain.free, width: plain.width / ratio, height: plain.height / ratio } };
  const camera = new Viewport(HOME, screen, lattice).fitted({ x, y, width, height }, CLOSEST_ZOOM, 1);
  return new Viewport(camera, screen, lattice);
}

function tracking(camera: Camera, loop: Loop | undefined, generation: number): Camera {
  if (!loop) return camera;
  const [x, y] = [loop.dx, loop.dy].map((perPeriod) => drift(perPeriod, loop, generation, 256));
  return { x: camera.x + x, y: camera.y + y, zoom: camera.zoom };
}

export async function makeGif(
  stage: Stage,
  { loop, generations, framesPerSecond, size }: Script,
  onProgress: (done: number) => void,
  signal: AbortSignal,
): Promise<Blob> {
  const { film } = stage;
  const stop = () => void film.end();
  signal.addEventListener("abort", stop);
  try {
    const { camera, screen, lattice } = loop ? await loopView(stage, loop, size, signal) : presentView(stage, size);
    const [gif, stride] = [GIFEncoder(), strideOf(generations)];
    await film.begin();
    // A loop first runs unfilmed until trails and ages are at their full length, so that its last frame leads to its first.
    const fullLength = Math.max(stage.theme.trail, stage.theme.ageing);
    const first = loop && fullLength > 0 ? Math.ceil((fullLength + 1) / generations) * generations : 0;
    for (let generation = 0; generation < first + generations; generation += stride) {
      await film.advance(generation && stride);
      const view = new Viewport(tracking(camera, loop, generation), screen, lattice);
      const frame = await film.frame(view.region());
      signal.throwIfAborted();
      if (!frame) break;
      if (generation < first) continue;
      const pixels = labelled(stage, view, frame).getImageData(0, 0, screen.width, screen.height).data;
      const palette = quantize(pixels, 256);
      gif.writeFrame(applyPalette(pixels, palette), screen.width, screen.height, {
        palette,
        delay: 1000 / framesPerSecond,
      });
      onProgress((generation - first + stride) / generations);
    }
    gif.finish();
    return new Blob([gif.bytes()], { type: "image/gif" });
  } finally {
    signal.removeEventListener("abort", stop);
    if (!signal.aborted) stop();
  }
}
