// Work that starts from bytes, on a board of its own. So it runs alike in a worker of the pool and in place.
import { Core, type Load, type Rect, type Theme, type WorldGuide } from "../generated/vivarium.js";
import type { Job } from "./scheduler.ts";
import { Session } from "./session.ts";
import { HOME, plainScreen, Viewport } from "./viewport.ts";

/** In cells. */
const LARGEST_RLE = 5_000_000n;
const PORTRAIT_SEED = "4";
/** A picture shows a lone cell this large, as log2 of its pixels. */
const CLOSEST_ZOOM = 4;

/** The board that an errand has to itself. */
export interface Desk {
  session: Session;
  mebibytes: number;
}

export interface Size {
  width: number;
  height: number;
}

/** The whole pattern, or the whole of a world. */
function fittedPicture(session: Session, { width, height }: Size): Uint8ClampedArray<ArrayBuffer> {
  const { hexagonal, isWorld, grid } = session.query("setup");
  const empty = new Viewport(HOME, plainScreen(width, height), hexagonal);
  const extent = isWorld ? grid : session.query("bounds");
  const camera = extent ? empty.fitted(extent, CLOSEST_ZOOM, isWorld ? 1 : undefined) : HOME;
  return session.core.draw(new Viewport(camera, empty.screen, hexagonal).region()).slice();
}

const step = (session: Session, generations: number) =>
  session.apply({ step: { generations: String(generations), continues: false } });

const ERRANDS = {
  async identify({ session, mebibytes }: Desk, { load, area }: { load: Load; area: Rect | null }) {
    await session.load(load);
    return session.run({ identify: { area, mebibytes } });
  },

  async census({ session, mebibytes }: Desk, { load, area }: { load: Load; area: Rect | null }) {
    await session.load(load);
    return session.run({ census: { area, mebibytes } });
  },

  /** A picture of a file or a save, so many generations on. */
  async picture({ session }: Desk, input: Size & { load: Load; generations?: number; theme: Theme }) {
    session.command({ setTheme: input.theme });
    await session.load(input.load);
    await step(session, input.generations ?? 0);
    return fittedPicture(session, input);
  },

  /** A picture of a small world in mid-run, or of the middle of a classic board. */
  async portrait({ session }: Desk, { guide, width, height }: Size & { guide: WorldGuide }) {
    const size = { width: `${width >> 1}`, height: `${height >> 1}` };
    const settings = Object.entries({ seed: PORTRAIT_SEED, ...(guide.isClassic ? { start: "random" } : size) });
    session.command({ openWorld: { name: guide.name, settings } });
    await step(session, guide.isClassic ? 2 : guide.portraitGeneration);
    if (!guide.isClassic) return fittedPicture(session, { width, height });
    return session.core.draw(new Viewport(HOME, plainScreen(width, height), false).region()).slice();
  },

  /** A save as a file. No pattern format can hold a world, so that is written as its link. */
  async export({ session }: Desk, { load, address }: { load: Load; address: string }) {
    await session.load(load);
    if (session.query("setup").world) {
      return { extension: "txt", text: `${address}#${(await session.run("share")).fragment}\n`, warning: null };
    }
    const isHuge = session.query("summary").population > LARGEST_RLE;
    const request = { format: isHuge ? "macrocell" : "rle", isChecked: true };
    return { extension: isHuge ? "mc" : "rle", ...(await session.run({ export: request })) };
  },
};

export type ErrandName = keyof typeof ERRANDS;
export type InputOf<Name extends ErrandName> = Parameters<(typeof ERRANDS)[Name]>[1];
export type ResultOf<Name extends ErrandName> = Awaited<ReturnType<(typeof ERRANDS)[Name]>>;

export interface Errand<Name extends ErrandName = ErrandName> {
  name: Name;
  input: InputOf<Name>;
  /** Its share of the memory limit. */
  mebibytes: number;
}

export interface Watch {
  signal?: AbortSignal;
  onProgress(progress: Job["progress"]): void;
}

export async function runErrand({ name, input, mebibytes }: Errand, { signal, onProgress }: Watch): Promise<unknown> {
  const session = new Session(new Core());
  const stop = () => session.scheduler.stop(() => true, signal?.reason);
  signal?.addEventListener("abort", stop);
  session.scheduler.onProgress = () => session.scheduler.jobs.map((job) => onProgress(job.progress));
  session.command({ configure: { algorithm: "automatic", mebibytes } });
  let hasTrapped = false;
  try {
    return await ERRANDS[name]({ session, mebibytes }, input as never);
  } catch (error) {
    hasTrapped = error instanceof WebAssembly.RuntimeError;
    throw error;
  } finally {
    signal?.removeEventListener("abort", stop);
    if (!hasTrapped) session.dispose();
  }
}
