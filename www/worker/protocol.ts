// What passes between the page and its worker.
import { transferHandlers } from "comlink";
import type { JobKind } from "../core/jobs.ts";
import type { Camera } from "../core/viewport.ts";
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

/** What the worker says unasked. It shares a channel with the replies, so the state is fresh when a call returns. */
export type Report =
  | { report: "state"; state: Partial<Summary & Setup & Activity> }
  /** `after` counts the cameras that the worker had been sent; one that the page has since overruled is ignored. */
  | { report: "camera"; camera: Camera; framed?: Bounds; after: number }
  | { report: "stopped"; fault: Fault };

/** Makes Comlink carry errors as faults. Both sides call it. */
export function carryFaults(): void {
  const { canHandle } = transferHandlers.get("throw") as { canHandle: (value: unknown) => value is { value: unknown } };
  transferHandlers.set("throw", {
    canHandle,
    serialize: (thrown) => [faultOf((thrown as { value: unknown }).value), []],
    deserialize: (fault) => {
      throw errorOf(fault as Fault);
    },
  });
}
