// Hands out numbered items, such as the runs of an experiment or the soups of a search, in batches to several threads.

/** A batch grows until it takes about this long, which hides the cost of sending it. */
const BATCH_MS = 200;

export interface Batch {
  from: number;
  count: number;
}

export interface BatchWork<Result> {
  from: number;
  until: number;
  threads: number;
  /** How many items each thread's first batch has. */
  firstCount: number;
  signal?: AbortSignal;
  run(batch: Batch, signal: AbortSignal): Promise<Result>;
  /** Gets the results in the order of their items, one at a time. The threads wait for it, as for a slow reader. */
  take(result: Result, batch: Batch, signal: AbortSignal): unknown;
  /** Whether, after a stop, `take` also gets the results that were waiting behind an unfinished batch. */
  allowsGaps: boolean;
  /** A thread waits for this before each batch. */
  waitForTurn?(thread: number, signal: AbortSignal): unknown;
}

/** The first failure stops all the threads. */
export async function runBatches<Result>(work: BatchWork<Result>): Promise<void> {
  work.signal?.throwIfAborted();
  const stopper = new AbortController();
  const { signal } = stopper;
  const stop = () => stopper.abort(work.signal?.reason);
  work.signal?.addEventListener("abort", stop);

  const waiting = new Map<number, { result: Result; batch: Batch }>();
  let nextToRun = work.from;
  let nextToTake = work.from;
  let taking = Promise.resolve();

  async function takeWhatIsDue(): Promise<void> {
    for (let due = waiting.get(nextToTake); due && !signal.aborted; due = waiting.get(nextToTake)) {
      waiting.delete(nextToTake);
      nextToTake += due.batch.count;
      await work.take(due.result, due.batch, signal);
    }
  }

  async function runThread(thread: number): Promise<void> {
    let wanted = work.firstCount;
    for (;;) {
      await work.waitForTurn?.(thread, signal);
      if (nextToRun >= work.until) return;
      const fairShare = Math.ceil((work.until - nextToRun) / work.threads);
      const batch = { from: nextToRun, count: Math.min(wanted, fairShare) };
      nextToRun += batch.count;

      const began = performance.now();
      const result = await work.run(batch, signal);
      const fitting = Math.ceil((batch.count * BATCH_MS) / (performance.now() - began));
      wanted = Math.min(fitting, 2 * batch.count);

      waiting.set(batch.from, { result, batch });
      taking = taking.then(takeWhatIsDue);
      await taking;
      signal.throwIfAborted();
    }
  }

  try {
    await Promise.all(Array.from({ length: work.threads }, (_, thread) => runThread(thread)));
  } finally {
    work.signal?.removeEventListener("abort", stop);
    stopper.abort();
    const rest = work.allowsGaps ? [...waiting.values()] : [];
    rest.sort((one, other) => one.batch.from - other.batch.from);
    for (const { result, batch } of rest) await work.take(result, batch, signal);
  }
}
