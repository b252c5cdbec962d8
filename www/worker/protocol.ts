// What passes between the page and its worker.
import type { JobKind } from "../core/jobs.ts";
import type { Camera, Screen } from "../core/viewport.ts";
import type { Bounds, Setup, Summary } from "../generated/vivarium.js";

export interface Activity {
  playing: boolean;
  /** Generations a second that play has lately reached. */
  rate: number;
  /** The long job under way. Its progress runs from 0 to 1, where it can be told. */
  job: { kind: JobKind; progress: number | null } | null;
}

export interface Snapshot {
  bytes: Uint8Array;
  /** The board as it was last edited or opened, if it has run on since. */
  origin?: Uint8Array;
  revision: number;
  /** The pattern's own name, if it has one. */
  title: string;
  /** Or the world's name. */
  rule: string;
  generation: string;
  population: string;
}

/** An error as plain data. Cloning an `Error` would lose what is needed to translate it. */
export type Fault = Pick<Error, "name" | "message">;

export const faultOf = (error: unknown): Fault =>
  error instanceof Error
    ? { ...error, name: error.name, message: error.message }
    : { name: "Error", message: `${error}` };

export const errorOf = (fault: Fault): Error => Object.assign(new Error(fault.message), fault);

/** The first call that a worker gets. */
export interface Launch {
  module: WebAssembly.Module;
  canvas: OffscreenCanvas;
  screen: Screen;
  /** The page that links point to. */
  address: string;
}

/** Any later call names a method of `Host`. */
export interface Call {
  id: number;
  method: string;
  parameters: unknown[];
}

/**
 * A message from the worker, with any of these parts. An answer brings the state along, so that the caller sees it
 * fresh, and can make its next call before the page stops to render.
 */
export interface Report {
  state?: Partial<Summary & Setup & Activity>;
  /** `after` counts the cameras that the worker had been sent: one that the page has since overruled is ignored. */
  view?: { camera: Camera; framed?: Bounds; after: number };
  /** Why play has stopped by itself. */
  trouble?: Fault;
  answer?: { id: number; result?: unknown; fault?: Fault };
}

export const send = (report: Report): void => postMessage(report);
