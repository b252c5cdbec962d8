// The page's side of Python: it sends requests one at a time, checks the replies, and ends a worker that overruns.
import type { GenericSchema, InferOutput } from "valibot";
import { failure } from "../text/index.ts";
import { LIMITS } from "./limits.ts";
import type { Connect, Connection, FromWorker, Request } from "./protocol.ts";
import {
  type Call,
  callsSchema,
  type Json,
  type Loaded,
  limitError,
  loadedSchema,
  type ProgramRun,
  type PythonError,
  programRunSchema,
  readReply,
} from "./replies.ts";
import { emptyLog, type TraceLog, traceSchema } from "./trace/log.ts";

/**
 * Python ends a slow call by itself, and tells the line. It cannot do that inside one long operation, such as a huge
 * power, so the page ends the worker this much later.
 */
const GRACE_SECONDS = 2;
/** Pyodide only logs some failures to start, such as a browser that cannot compile it. */
const START_SECONDS = 120;

/** The memory of the first Python, from before it ran a pupil's code. Later workers start from it, which is faster. */
let snapshot: Uint8Array | undefined;

type Outcome<Value> = { value: Value; error?: undefined } | { value?: undefined; error: PythonError };

const stopped = () => new DOMException("Python was stopped.", "AbortError");
const isTooLong = (source: string) => new TextEncoder().encode(source).length > LIMITS.sourceBytes;

/** Nothing that a pupil's code does makes a promise reject. It is told as `error`. */
export class Python {
  readonly #connect: Connect;
  #connection?: Connection;
  /** What was last loaded, for a worker that replaces an ended one. */
  #source?: string;
  #queue: Promise<unknown> = Promise.resolve();
  /** How often `stop` has been called, so that the requests that were waiting can tell. */
  #stops = 0;
  #waiting?: { onMessage(message: FromWorker): void; onStop(): void };

  constructor(connect: Connect) {
    this.#connect = connect;
  }

  /** Resolves when Python is ready. Any other request starts it too. */
  start(): Promise<void> {
    return this.#inTurn(() => this.#ensureWorker());
  }

  /** Runs the source's top level in a fresh namespace, not as `__main__`, and briefly as `runProgram` does. */
  load(source: string): Promise<Loaded> {
    return this.#inTurn(() => this.#load(source));
  }

  /**
   * Calls a loaded function for each list. An exception does not end the batch, but a limit does.
   * With more `times`, the function is called again on the board that it has made, and only the last call is told of.
   */
  call(name: string, argumentLists: Json[][], times = 1): Promise<Call[]> {
    return this.#inTurn(async () => {
      if (!this.#connection && this.#source !== undefined) await this.#load(this.#source);
      const request = { action: "call", name, argumentLists, times } as const;
      const { value, error } = await this.#ask(request, callsSchema, LIMITS.seconds, argumentLists.length);
      if (value && isWholeBatch(value, argumentLists.length)) return value;
      return [{ returned: null, arguments: [], printed: "", error: error ?? limitError("crash") }];
    });
  }

  /** Runs a whole program as `__main__`, with its sleeps skipped, until it ends or has printed enough. */
  runProgram(source: string): Promise<ProgramRun> {
    return this.#inTurn(async () => {
      const { value, error } = await this.#ask({ action: "run_program", source }, programRunSchema, LIMITS.seconds);
      return value ?? { printed: "", wasCut: false, error };
    });
  }

  /** Loads a source apart from the loaded one, and records one call of it line by line. */
  trace(source: string, name: string, values: Json[]): Promise<TraceLog> {
    return this.#inTurn(async () => {
      const request = { action: "trace", source, name, arguments: values } as const;
      // The top level and the call each have the time limit.
      const { value, error } = await this.#ask(request, traceSchema, LIMITS.traceSeconds, 2);
      return value ?? emptyLog(error);
    });
  }

  /** Ends the worker at once, and rejects all requests with an AbortError. A later request starts a new worker. */
  stop(): void {
    this.#stops += 1;
    this.#endWorker();
    this.#waiting?.onStop();
  }

  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const stops = this.#stops;
    const result = this.#queue.then(() => (stops === this.#stops ? work() : Promise.reject(stopped())));
    this.#queue = result.catch(() => {});
    return result;
  }

  async #load(source: string): Promise<Loaded> {
    this.#source = source;
    const { value, error } = await this.#ask({ action: "load", source }, loadedSchema, LIMITS.seconds);
    const nothing = { functions: {}, optionalParameters: {}, globalsRead: {}, numbers: {}, grids: {} };
    return value ?? { ...nothing, printed: "", wasCut: false, error };
  }

  #endWorker(): void {
    this.#connection?.close();
    this.#connection = undefined;
  }

  async #ensureWorker(): Promise<void> {
    if (this.#connection) return;
    const connection = this.#connect(snapshot, (message) => {
      if (this.#connection === connection) this.#waiting?.onMessage(message);
    });
    this.#connection = connection;
    const message = await this.#nextMessage(START_SECONDS, 0);
    if (message?.type === "started") {
      snapshot ??= message.snapshot;
      return;
    }
    this.#endWorker();
    throw Object.assign(failure("Python cannot start in this browser."), { cause: message });
  }

  /** The worker's next message, or undefined if it is late. The time starts again with each of so many signs of life. */
  #nextMessage(seconds: number, signsOfLife: number): Promise<FromWorker | undefined> {
    let timer: ReturnType<typeof setTimeout>;
    let signsLeft = signsOfLife;
    return new Promise<FromWorker | undefined>((resolve, reject) => {
      const startTimer = () => {
        clearTimeout(timer);
        timer = setTimeout(() => resolve(undefined), seconds * 1000);
      };
      const onMessage = (message: FromWorker) => {
        if (message?.type !== "alive" || signsLeft === 0) return resolve(message);
        signsLeft -= 1;
        startTimer();
      };
      this.#waiting = { onMessage, onStop: () => reject(stopped()) };
      startTimer();
    }).finally(() => {
      clearTimeout(timer);
      this.#waiting = undefined;
    });
  }

  async #ask<Schema extends GenericSchema>(
    request: Request,
    schema: Schema,
    seconds: number,
    calls = 1,
  ): Promise<Outcome<InferOutput<Schema>>> {
    if ("source" in request && isTooLong(request.source)) return { error: limitError("size") };
    await this.#ensureWorker();
    if (!this.#connection) throw stopped();
    this.#connection.send(request);
    const message = await this.#nextMessage(seconds + GRACE_SECONDS, calls);
    const value = message?.type === "reply" ? readReply(schema, message.json) : undefined;
    if (value !== undefined) return { value };
    this.#endWorker();
    return { error: limitError(message === undefined ? "time" : "crash") };
  }
}

/** A batch may end early only with an error. Otherwise a forged, empty reply would pass for one with no wrong answer. */
function isWholeBatch(calls: Call[], expected: number): boolean {
  return calls.length === expected || (calls.length < expected && calls.at(-1)?.error !== undefined);
}
