// Films a copy of the board. A pattern that repeats is framed whole and filmed for one period, so that it loops.
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { type Camera, HOME, plainScreen, type Screen, Viewport } from "../../runtime/viewport.ts";
import { board, stage } from "../../state/board.ts";
import { labelled } from "./png.ts";

export interface Loop {
  period: number;
  dx: number;
  dy: number;
}

interface FilmPlan {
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
/** A camera's place is counted in these. */
const PARTS_OF_A_CELL = 256;

/** Generations to a frame. A divisor of the whole, where there is a fair one, keeps a loop even. */
function strideOf(generations: number): number {
  const least = Math.ceil(generations / MOST_FRAMES);
  for (let stride = least; stride <= least * 4; stride++) if (generations % stride === 0) return stride;
  return least;
}

function screenOf(across: number, down: number, size: number): Screen {
  const pixelsFor = (side: number) => Math.max(Math.round((side / Math.max(across, down)) * size), 1);
  return plainScreen(pixelsFor(across), pixelsFor(down));
}

function presentView(size: number): Viewport {
  const { camera, screen, lattice, scale } = stage.viewport;
  const smaller = screenOf(screen.width, screen.height, size);
  return new Viewport({ ...camera, zoom: Math.log2((scale * smaller.width) / screen.width) }, smaller, lattice);
}

/** How far a loop has moved by a generation, in parts of a cell. */
const drift = (perPeriod: number, { period }: Loop, generation: number, parts: number) =>
  BigInt(Math.round((perPeriod * generation * parts) / period));

/** Where the first of some edges is, and how far it is from there to the last. */
function spanOf(edges: bigint[]): { start: bigint; length: bigint } {
  const sorted = edges.toSorted((one, other) => Number(one - other));
  return { start: sorted[0], length: sorted[sorted.length - 1] - sorted[0] };
}

/** The box that holds every phase, if it travels with the pattern. One that stands still holds the labels too. */
async function loopArea(loop: Loop, signal: AbortSignal) {
  const stride = strideOf(loop.period);
  const columns: bigint[] = [];
  const rows: bigint[] = [];
  await stage.film.begin();
  for (let generation = 0; generation < loop.period; generation += stride) {
    signal.throwIfAborted();
    const bounds = await stage.film.advance(generation === 0 ? 0 : stride);
    if (!bounds) continue;
    const x = bounds.x - drift(loop.dx, loop, generation, 1);
    const y = bounds.y - drift(loop.dy, loop, generation, 1);
    columns.push(x - MARGIN, x + bounds.width + MARGIN);
    rows.push(y - MARGIN, y + bounds.height + MARGIN);
  }
  const labels = loop.dx || loop.dy ? [] : board.labels;
  for (const place of labels.flatMap(({ at, to }) => [at, to ?? at])) {
    const x = BigInt(Math.round(place[0]));
    const y = BigInt(Math.round(place[1]));
    columns.push(x - 4n * MARGIN, x + 4n * MARGIN);
    rows.push(y - 2n * MARGIN, y + 2n * MARGIN);
  }
  const across = spanOf(columns);
  const down = spanOf(rows);
  return { x: across.start, y: down.start, width: across.length, height: down.length };
}

async function loopView(loop: Loop, size: number, signal: AbortSignal): Promise<Viewport> {
  const { x, y, width, height } = await loopArea(loop, signal);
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
  const x = camera.x + drift(loop.dx, loop, generation, PARTS_OF_A_CELL);
  const y = camera.y + drift(loop.dy, loop, generation, PARTS_OF_A_CELL);
  return { x, y, zoom: camera.zoom };
}

export async function makeGif(
  { loop, generations, framesPerSecond, size }: FilmPlan,
  onProgress: (done: number) => void,
  signal: AbortSignal,
): Promise<Blob> {
  const { film } = stage;
  const stop = () => void film.end();
  signal.addEventListener("abort", stop);
  try {
    const { camera, screen, lattice } = loop ? await loopView(loop, size, signal) : presentView(size);
    const gif = GIFEncoder();
    const stride = strideOf(generations);
    await film.begin();
    // A loop first runs unfilmed until trails and ages are at their full length, so that its last frame leads to its first.
    const fullLength = Math.max(stage.theme.trail, stage.theme.ageing);
    const first = loop && fullLength > 0 ? Math.ceil((fullLength + 1) / generations) * generations : 0;
    for (let generation = 0; generation < first + generations; generation += stride) {
      await film.advance(generation === 0 ? 0 : stride);
      const view = new Viewport(tracking(camera, loop, generation), screen, lattice);
      const frame = await film.frame(view.region());
      signal.throwIfAborted();
      if (!frame) break;
      if (generation < first) continue;
      const pixels = labelled(view, frame).getImageData(0, 0, screen.width, screen.height).data;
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
