// Small pictures of a board, still or moving.
import type { Bounds } from "../generated/vivarium.js";
import type { Session } from "./session.ts";
import { type Area, HOME, plainScreen, Viewport } from "./viewport.ts";

/** A picture shows a lone cell this large, as log2 of its pixels. */
const CLOSEST_ZOOM = 4;

export interface Shot {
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

function union([first, ...others]: Bounds[]): Area | undefined {
  if (!first) return undefined;
  const edge = (of: (bounds: Bounds) => bigint, isFurther: (a: bigint, b: bigint) => boolean) =>
    others.map(of).reduce((best, place) => (isFurther(place, best) ? place : best), of(first));
  const [x, y] = (["x", "y"] as const).map((axis) =>
    edge(
      (bounds) => bounds[axis],
      (a, b) => a < b,
    ),
  );
  const right = edge(
    (bounds) => bounds.x + bounds.width,
    (a, b) => a > b,
  );
  return {
    x,
    y,
    width: right - x,
    height:
      edge(
        (bounds) => bounds.y + bounds.height,
        (a, b) => a > b,
      ) - y,
  };
}

/** The frames, one after another. */
export async function shoot(session: Session, shot: Shot): Promise<Uint8ClampedArray<ArrayBuffer>> {
  const { width, height, from = 0, frames = 1, loops, isCloseUp } = shot;
  const step = (generations: number) => session.apply({ step: { generations: `${generations}`, continues: true } });
  const { lattice, isWorld, grid } = session.query("setup");
  await step(from);

  const phases = [session.query("bounds")];
  const scouted = isWorld || frames === 1 ? 0 : frames;
  while (phases.length <= scouted) phases.push(await step(1).then(() => session.query("bounds")));
  await step(-scouted);
  const [first, last] = [phases[0], phases.at(-1)];
  const drift = (axis: "x" | "y", frame: number, parts: number) =>
    loops && first && last ? ((last[axis] - first[axis]) * BigInt(frame * parts)) / BigInt(frames) : 0n;
  const still = phases.flatMap((bounds, frame) =>
    bounds ? { ...bounds, x: bounds.x - drift("x", frame, 1), y: bounds.y - drift("y", frame, 1) } : [],
  );
  const [screen, extent] = [plainScreen(width, height), isWorld ? grid : union(still)];
  const whole = extent && new Viewport(HOME, screen, lattice).fitted(extent, CLOSEST_ZOOM, isWorld ? 1 : undefined);
  const { x, y, zoom } = whole && !isCloseUp ? whole : HOME;

  const [reel, size] = [new Uint8ClampedArray(4 * width * height * frames), 4 * width * height];
  // A loop is drawn twice over, so that its first frame has the trails of its last.
  for (let frame = 0; frame < (loops ? 2 : 1) * frames; frame++) {
    await step(frame && 1);
    const camera = { x: x + drift("x", frame, 256), y: y + drift("y", frame, 256), zoom };
    reel.set(session.core.draw(new Viewport(camera, screen, lattice).region()), (frame % frames) * size);
  }
  return reel;
}
