// The messages between the page and Python's worker.
import type { Json } from "./replies.ts";

/** The first message to a browser's worker. */
export interface Start {
  /** Pyodide's files, by their own names. */
  files: Record<string, ArrayBuffer>;
  snapshot?: Uint8Array;
}

/** harness/main.py has a function for each action. */
export type Request =
  | { action: "load"; source: string }
  | { action: "call"; name: string; argumentLists: Json[][]; times: number }
  | { action: "run_program"; source: string }
  | { action: "trace"; source: string; name: string; arguments: Json[] };

export type FromWorker =
  /** The first message. No pupil's code has run yet, so the snapshot of Python's memory can be trusted. */
  | { type: "started"; snapshot?: Uint8Array }
  /** A long batch has begun another call, which gets a new time limit. */
  | { type: "alive" }
  | { type: "reply"; json: string }
  | { type: "crashed"; reason: string };

/** The page's end of a worker. */
export interface Connection {
  send(request: Request): void;
  close(): void;
}

/** Starts a worker. With a snapshot, it starts from that memory, and makes no snapshot of its own. */
export type Connect = (snapshot: Uint8Array | undefined, onMessage: (message: FromWorker) => void) => Connection;
