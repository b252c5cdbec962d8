// Long work runs in slices, one job at a time, so that it can be watched and stopped.
import { failure } from "../text/index.ts";

/** Long enough that resuming costs next to nothing, and short enough for Cancel to feel immediate. */
const SLICE_MS = 25;

export type JobKind = "load" | "travel" | "identify";

export interface Job<Result> {
  kind: JobKind;
  begin(): void;
  /** Works for about this long. Null asks for another slice. */
  slice(milliseconds: number): Result | null;
  progress?(): number;
  /** Tidies up after a failure or a cancellation. */
  abandon(): void;
}

/** Lets waiting messages in. Timers would do, but browsers stretch each to 4 ms. */
export function nextTask(): Promise<unknown> {
  return new Promise((resume) => {
    if (typeof setImmediate === "function") return void setImmediate(resume);
    channel ??= new MessageChannel();
    channel.port1.onmessage = () => sleepers.shift()?.(undefined);
    sleepers.push(resume);
    channel.port2.postMessage(null);
  });
}
let channel: MessageChannel | undefined;
const sleepers: ((value: unknown) => void)[] = [];

const cancellation = () => Object.assign(failure("Cancelled."), { name: "AbortError" });

export const isCancellation = (error: unknown): boolean => error instanceof Error && error.name === "AbortError";

export class Jobs {
  running: Job<unknown> | undefined;
  /** Called before each pause between two slices. */
  onSlice = (_job: Job<unknown>): void => {};
  #waiting = 0;
  #last: Promise<unknown> = Promise.resolve();
  #cancellations = 0;

  /** Runs `action` after all that was asked for before it: at once, if that is nothing. */
  inTurn<Result>(action: () => Result | Promise<Result>): Promise<Result> {
    const cancellations = this.#cancellations;
    const attempt = async () => {
      try {
        if (cancellations !== this.#cancellations) throw cancellation();
        const result = action();
        return result instanceof Promise ? await result : result;
      } finally {
        this.#waiting--;
      }
    };
    const result = this.#waiting++ ? this.#last.then(attempt) : attempt();
    this.#last = result.catch(() => {});
    return result;
  }

  /** Runs a job in turn. `finish` sees the board before any later job does. */
  run<Value, Result>(job: Job<Value>, finish: (value: Value) => Result): Promise<Result> {
    return this.inTurn(() => {
      job.begin();
      const value = this.#slice(job);
      return value === null ? this.#resume(job).then(finish) : finish(value);
    });
  }

  /** Stops the running job where it is, and drops those that wait. */
  cancel(): void {
    this.#cancellations++;
    this.running?.abandon();
    this.running = undefined;
  }

  #slice<Value>(job: Job<Value>): Value | null {
    this.running = undefined;
    try {
      const value = job.slice(SLICE_MS);
      if (value === null) this.running = job;
      return value;
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError)) job.abandon();
      throw error;
    }
  }

  async #resume<Value>(job: Job<Value>): Promise<Value> {
    for (;;) {
      this.onSlice(job);
      await nextTask();
      if (this.running !== job) throw cancellation();
      const value = this.#slice(job);
      if (value !== null) return value;
    }
  }
}
