// Small pictures of a board, still or moving.
import type { Bounds } from "../generated/vivarium.js";
import type { Session } from "./session.ts";
import { type Area, HOME, plainScreen, Viewport } from "./viewport.ts";

/** A picture shows a lone cell this large, as log2 of its pixels. */
const CLOSEST_ZOOM = 4;

export interface ThumbnailSpec {
  width: number;
  height: number;
  /** The generations to run first. */
  from?: number;
  /** A frame for each of so many generations. */
  frames?: number;
  /** Whether the last frame leads on to the first, if need be by travelling with a spaceship. */
  loops?: boolean;
  /** Shows the middle at a fixed size, rather than the whole. */
  isCloseUp?: boolean;
}

const ascending = (numbers: bigint[]) => numbers.toSorted((one, other) => Number(one - other));
const least = (numbers: bigint[]) => ascending(numbers)[0];
const greatest = (numbers: bigint[]) => ascending(numbers)[numbers.length - 1];

function union(all: Bounds[]): Area | undefined {
  if (all.length === 0) return undefined;
  const x = least(all.map((bounds) => bounds.x));
  const y = least(all.map((bounds) => bounds.y));
  const right = greatest(all.map((bounds) => bounds.x + bounds.width));
  const bottom = greatest(all.map((bounds) => bounds.y + bounds.height));
  return { x, y, width: right - x, height: bottom - y };
}

/** The frames, one after another. */
export async function drawThumbnail(session: Session, spec: ThumbnailSpec): Promise<Uint8ClampedArray<ArrayBuffer>> {
  const { width, height, from = 0, frames = 1, loops, isCloseUp } = spec;
  const step = (generations: number) => session.apply({ step: { generations: `${generations}`, continues: true } });
  const { lattice, isWorld, grid } = session.query("setup");
  await step(from);

  const phases = [session.query("bounds")];
  const lookedAhead = isWorld || frames === 1 ? 0 : frames;
  while (phases.length <= lookedAhead) {
    await step(1);
    phases.push(session.query("bounds"));
  }
  await step(-lookedAhead);
  const first = phases[0];
  const last = phases.at(-1);
  /** How far a spaceship has come by a frame, counted in so many `parts` of a cell. */
  const drift = (axis: "x" | "y", frame: number, parts: number) =>
    loops && first && last ? ((last[axis] - first[axis]) * BigInt(frame * parts)) / BigInt(frames) : 0n;
  const still = phases.flatMap((bounds, frame) =>
    bounds ? { ...bounds, x: bounds.x - drift("x", frame, 1), y: bounds.y - drift("y", frame, 1) } : [],
  );
  const screen = plainScreen(width, height);
  const extent = isWorld ? grid : union(still);
  const whole = extent && new Viewport(HOME, screen, lattice).fitted(extent, CLOSEST_ZOOM, isWorld ? 1 : undefined);
  const { x, y, zoom } = whole && !isCloseUp ? whole : HOME;

  const frameBytes = 4 * width * height;
  const pixels = new Uint8ClampedArray(frameBytes * frames);
  // A loop is drawn twice over, so that its first frame has the trails of its last.
  for (let frame = 0; frame < (loops ? 2 : 1) * frames; frame++) {
    if (frame > 0) await step(1);
    const camera = { x: x + drift("x", frame, 256), y: y + drift("y", frame, 256), zoom };
    pixels.set(session.core.draw(new Viewport(camera, screen, lattice).region()), (frame % frames) * frameBytes);
  }
  return pixels;
}
