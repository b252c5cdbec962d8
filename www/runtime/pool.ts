// Workers that run jobs, one each at a time. A job is cancelled by ending its worker.
import { failure } from "../text/index.ts";
import { fromPlainError } from "./plain-error.ts";
import { type JobWatcher, type PoolJob, runPoolJob } from "./pool-jobs.ts";
import type { FromWorker, ToWorker } from "./pool-protocol.ts";
import { watchWorkerLock } from "./worker-lock.ts";

export const MOST_WORKERS = 16;
/** Starting a worker costs about this much, so a row of quick jobs is better off without another. */
const GROW_AFTER_MS = 100;
const IDLE_MS = 5000;
/** Wasm memory never shrinks, so a worker that has grown past this is replaced. */
const MOST_BYTES_KEPT = 24 * 2 ** 20;

/** A browser's worker or Node's. */
export interface Thread {
  post(message: ToWorker, transfer?: readonly MessagePort[]): void;
  end(): void;
  /** Whether it should keep the program from ending. */
  setBusy?(isBusy: boolean): void;
}

export type Spawn = (onMessage: (message: FromWorker) => void, onDeath: () => void) => Thread;

interface QueuedJob extends JobWatcher {
  /** Called when a worker takes it, which is when its memory is set aside. */
  prepare(): PoolJob;
  resolve(result: unknown): void;
  reject(reason: unknown): void;
}

interface PoolWorker {
  thread?: Thread;
  isReady: boolean;
  job?: QueuedJob;
  idleTimer?: ReturnType<typeof setTimeout>;
}

/** An ordinary timer would keep a finished Node program alive. */
function setBackgroundTimer(action: () => void, milliseconds: number) {
  const timer = setTimeout(action, milliseconds);
  timer.unref?.();
  return timer;
}

export class Pool {
  readonly size: number;
  readonly #workers = new Set<PoolWorker>();
  #queue: QueuedJob[] = [];
  #growTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly spawn: Spawn,
    private readonly module: WebAssembly.Module,
    cores: number,
  ) {
    this.size = Math.min(Math.max(cores || 1, 1), MOST_WORKERS);
  }

  run(prepare: () => PoolJob, watch: JobWatcher): Promise<unknown> {
    const { signal } = watch;
    let cancel = () => {};
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const job = { ...watch, prepare, resolve, reject };
      cancel = () => this.#cancel(job);
      signal?.addEventListener("abort", cancel);
      this.#queue.push(job);
      this.#dispatch();
    }).finally(() => signal?.removeEventListener("abort", cancel));
  }

  /** Starts workers all at once, for jobs that will wait for each other. */
  growTo(count: number): void {
    const missing = Math.min(count, this.size) - this.#workers.size;
    for (let started = 0; started < missing; started++) this.#startWorker();
  }

  #cancel(job: QueuedJob): void {
    job.reject(job.signal?.reason);
    this.#queue = this.#queue.filter((other) => other !== job);
    const worker = [...this.#workers].find((worker) => worker.job === job);
    if (worker) this.#endWorker(worker);
  }

  /** Gives each idle worker the next in the queue, and starts another worker if some are left. */
  #dispatch(): void {
    for (const worker of this.#workers) {
      if (!worker.isReady || worker.job) continue;
      worker.job = this.#queue.shift();
      worker.thread?.setBusy?.(worker.job !== undefined);
      clearTimeout(worker.idleTimer);
      const poolJob = worker.job?.prepare();
      if (poolJob) worker.thread?.post({ poolJob }, poolJob.transfer);
      else worker.idleTimer = setBackgroundTimer(() => this.#endWorker(worker), IDLE_MS);
    }
    clearTimeout(this.#growTimer);
    const isStarting = [...this.#workers].some((worker) => !worker.isReady);
    if (this.#queue.length === 0 || isStarting || this.#workers.size === this.size) return;
    if (this.#workers.size === 0) this.#startWorker();
    else this.#growTimer = setBackgroundTimer(() => this.#startWorker(), GROW_AFTER_MS);
  }

  #startWorker(): void {
    const worker: PoolWorker = { isReady: false };
    this.#workers.add(worker);
    try {
      worker.thread = this.spawn(
        (message) => this.#onMessage(worker, message),
        () => this.#onWorkerDeath(worker),
      );
      worker.thread.post({ module: this.module });
    } catch {
      this.#onWorkerDeath(worker);
    }
  }

  #onMessage(worker: PoolWorker, message: FromWorker): void {
    if (!this.#workers.has(worker)) return;
    if ("progress" in message) worker.job?.onProgress(message.progress);
    else if ("ready" in message) this.#onWorkerReady(worker, message.ready.lockName);
    else this.#onJobEnd(worker, message);
  }

  #onWorkerReady(worker: PoolWorker, lockName: string | undefined): void {
    worker.isReady = true;
    watchWorkerLock(lockName, () => this.#onWorkerDeath(worker));
    this.#dispatch();
  }

  #onJobEnd(worker: PoolWorker, message: Extract<FromWorker, { bytesHeld: number }>): void {
    if ("error" in message) worker.job?.reject(fromPlainError(message.error));
    else worker.job?.resolve(message.result);
    worker.job = undefined;
    if (message.bytesHeld > MOST_BYTES_KEPT) this.#endWorker(worker);
    else this.#dispatch();
  }

  #onWorkerDeath(worker: PoolWorker): void {
    if (!this.#workers.has(worker)) return;
    const death = failure("The worker that was doing this stopped unexpectedly. The board is not affected.");
    worker.job?.reject(death);
    // Where workers cannot start, as without a network, the queue is worked off on this thread.
    if (!worker.isReady) {
      for (const job of this.#queue.splice(0)) {
        const poolJob = job.prepare();
        if (poolJob.transfer) job.reject(death);
        else runPoolJob(poolJob, job).then(job.resolve, job.reject);
      }
    }
    this.#endWorker(worker);
  }

  #endWorker(worker: PoolWorker): void {
    clearTimeout(worker.idleTimer);
    this.#workers.delete(worker);
    worker.thread?.end();
    this.#dispatch();
  }
}
