// All slow work of one board runs here, in slices that take turns, so that it can be watched and stopped.
import { failure } from "../text/index.ts";
import type { TaskName } from "./calls.ts";

/** Long enough that resuming costs next to nothing, and short enough for Cancel to feel immediate. */
export const SLICE_MS = 25;

export type JobKind = TaskName | "travel" | "picture" | "describe";

export interface Job {
  readonly id: number;
  readonly kind: JobKind;
  readonly startedAt: number;
  /** From 0 to 1, where it can be told. */
  progress: number | null;
  readonly signal: AbortSignal;
}

let channel: MessageChannel | undefined;
const waiters: ((value: unknown) => void)[] = [];

/** Lets waiting messages in. Timers would do, but browsers stretch each to 4 ms. */
export function nextTurn(): Promise<unknown> {
  return new Promise((resume) => {
    if (typeof setImmediate === "function") {
      setImmediate(resume);
      return;
    }
    channel ??= new MessageChannel();
    channel.port1.onmessage = () => waiters.shift()?.(undefined);
    waiters.push(resume);
    channel.port2.postMessage(null);
  });
}

const cancellation = (): Error => Object.assign(failure("Cancelled."), { name: "AbortError" });

export const isCancellation = (error: unknown): boolean => error instanceof Error && error.name === "AbortError";

export class Scheduler {
  /** Called whenever a job that takes more than one slice has moved on or ended. */
  onProgress = (): void => {};
  readonly #jobs = new Map<Job, AbortController>();
  #lastId = 0;
  /** What waits for its turn, with the one whose turn it is first. */
  readonly #queue: { begin(): void; drop(reason: unknown): void }[] = [];

  get jobs(): Job[] {
    return [...this.#jobs.keys()];
  }

  /** Lists some work as a job for as long as it runs. It begins at once, and must heed the job's signal. */
  async track<Result>(kind: JobKind, signal: AbortSignal | undefined, work: (job: Job) => Promise<Result>) {
    signal?.throwIfAborted();
    const stopper = new AbortController();
    const job: Job = { id: ++this.#lastId, kind, startedAt: performance.now(), progress: null, signal: stopper.signal };
    const abort = () => stopper.abort(signal?.reason);
    signal?.addEventListener("abort", abort);
    this.#jobs.set(job, stopper);
    try {
      return await work(job);
    } finally {
      signal?.removeEventListener("abort", abort);
      this.#jobs.delete(job);
      this.onProgress();
    }
  }

  /** Between two slices of a job. It throws if the job has been stopped. */
  async rest(job: Job, progress: number | null | undefined): Promise<void> {
    job.progress = progress ?? null;
    this.onProgress();
    await nextTurn();
    job.signal.throwIfAborted();
  }

  stop(isMeant: (job: Job) => boolean, reason = cancellation()): void {
    for (const [job, stopper] of this.#jobs) if (isMeant(job)) stopper.abort(reason);
  }

  /** Runs `action` after all that was asked for in this way before it: at once, if that is nothing. */
  inTurn<Result>(action: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const abort = () => turn.drop(signal?.reason);
      const leave = () => this.#queue.splice(this.#queue.indexOf(turn), 1);
      const turn = {
        begin: async () => {
          signal?.removeEventListener("abort", abort);
          try {
            resolve(await action());
          } catch (error) {
            reject(error);
          }
          leave();
          this.#queue[0]?.begin();
        },
        drop: (reason: unknown) => {
          signal?.removeEventListener("abort", abort);
          leave();
          reject(reason);
        },
      };
      signal?.addEventListener("abort", abort);
      this.#queue.push(turn);
      if (this.#queue.length === 1) void turn.begin();
    });
  }

  /** Drops whatever still waits for its turn. */
  dropWaiting(reason = cancellation()): void {
    for (const turn of this.#queue.slice(1)) turn.drop(reason);
  }
}
