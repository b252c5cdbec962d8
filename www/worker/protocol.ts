// What passes between the page and the worker that plays and paints.
import type { Event as BoardEvent, SavePart, Setup, Summary, WorldGuide } from "../generated/vivarium.js";
import type { PlainError } from "../runtime/plain-error.ts";
import type { Job } from "../runtime/scheduler.ts";
import type { Camera, Point, Screen } from "../runtime/viewport.ts";

/** What the worker is doing. */
export interface Progress {
  playing: boolean;
  /** Generations a second that play has lately reached. */
  rate: number;
  /** Those that have taken long enough to be noticed. */
  jobs: Pick<Job, "id" | "kind" | "progress">[];
  /** The way to the cells, while none is in sight. It has no length if they lie all around. */
  cellsLie: Point | null;
}

/** What play has come to. It stops, unless this is a cycle. */
export type Ending =
  { kind: "empty" | "still"; generation: bigint } | { kind: "cycle"; generation: bigint; period: number };

/** The first call that a worker gets. */
export interface Launch {
  module: WebAssembly.Module;
  canvas: OffscreenCanvas;
  screen: Screen;
  /** The page that links point to. */
  address: string;
  /** The script of the pool's workers. Without one, side work runs in this worker. */
  helperScript?: string;
}

/** Any later call names a method of `Host`, or aborts the signal of an earlier call. */
export type Call = { id: number; method: string; parameters: unknown[]; signalAt: number } | { abort: number };

/**
 * A message from the worker, with any of these parts, which are taken in this order. An answer brings the state along,
 * so that the caller sees it fresh, and can make its next call before the page stops to render.
 */
export interface Report {
  state?: Partial<Summary & Setup & Progress & { guide: WorldGuide | null }>;
  events?: BoardEvent[];
  /** `after` counts the cameras that the worker had been sent: one that the page has since overruled is ignored. */
  view?: { camera: Camera; after: number };
  savePart?: SavePart;
  ending?: Ending;
  /** Why play has failed. */
  trouble?: PlainError;
  answer?: { id: number; result?: unknown; error?: PlainError };
}

export const send = (report: Report): void => postMessage(report);
