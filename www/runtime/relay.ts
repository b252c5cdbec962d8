// Shares a long journey of a large pattern between this worker and those of the pool, a leap at a time.
import type { Load, PlannedLeap } from "../generated/vivarium.js";
import { type BandInput, runBand } from "./band.ts";
import { joined } from "./bytes.ts";
import type { Pool } from "./pool.ts";
import { type Job, SLICE_MS } from "./scheduler.ts";
import type { Session, Shortcut } from "./session.ts";

/** With more bands, computing their borders would cost what the further cores gain. */
const MOST_BANDS = 8;
/** After this long, a leap begins with the workers that are ready. */
const STARTUP_MS = 400;
/** A worker can only start while this one is idle, so the slices are short until it has. */
const STARTUP_SLICE_MS = 2;

/** A worker of the pool, taken for one leap. */
class BandWorker {
  isReady = false;
  readonly cells: Promise<Uint8Array>;
  readonly #stopper = new AbortController();
  readonly #port: MessagePort;
  #hasBand = false;

  constructor(pool: Pool, rule: Load) {
    const { port1, port2: port } = new MessageChannel();
    const poolJob = { name: "band", input: { rule, port }, mebibytes: 1, transfer: [port] } as const;
    this.cells = pool.run(() => poolJob, { signal: this.#stopper.signal, onProgress() {} }) as Promise<Uint8Array>;
    this.#port = port1;
    port1.onmessage = () => {
      this.isReady = true;
    };
  }

  send(band: BandInput): void {
    this.#hasBand = true;
    this.#port.postMessage(band, [band.records.buffer, ...band.neighbours]);
  }

  /** A worker that only waits is told to return. Cancelling its job would end it, and the pool would lose it. */
  release(): void {
    if (this.isReady && !this.#hasBand) this.#port.postMessage(null);
    else this.#stopper.abort();
    this.#port.close();
  }
}

/** Whatever goes wrong with a leap, the board runs on by itself from where it began. */
export class Relay implements Shortcut {
  #borrowed: { workers: BandWorker[]; startedAt: number; stopper: AbortController } | undefined;
  #hasFailed = false;

  constructor(
    private readonly session: Session,
    private readonly pool: Pool,
    private readonly job: Job,
  ) {
    job.signal.addEventListener("abort", () => this.end());
  }

  get slice(): number {
    return this.#borrowed ? STARTUP_SLICE_MS : SLICE_MS;
  }

  /** The board also runs by itself while the workers start. */
  async take(): Promise<void> {
    if (this.#hasFailed || this.pool.size < 2) return;
    if (!this.#borrowed) return this.#borrowWorkers();
    const { workers, startedAt, stopper } = this.#borrowed;
    const ready = workers.filter(({ isReady }) => isReady);
    const needed = performance.now() - startedAt < STARTUP_MS ? workers.length : 1;
    if (ready.length < needed) return;
    try {
      const plan = this.session.core.planLeap(ready.length + 1);
      if (plan) await this.#leap(plan, ready, stopper.signal);
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) throw error;
      if (!stopper.signal.aborted) this.#hasFailed = true;
    } finally {
      this.end();
    }
  }

  end(): void {
    this.#borrowed?.stopper.abort();
    for (const worker of this.#borrowed?.workers ?? []) worker.release();
    this.#borrowed = undefined;
  }

  #borrowWorkers(): void {
    const cuts = this.session.core.planLeap(Math.min(this.pool.size, MOST_BANDS))?.leap.cutting.cuts;
    if (!cuts) return;
    const rule = this.session.packedRule();
    const stopper = new AbortController();
    this.pool.growTo(cuts.length);
    this.#borrowed = {
      workers: cuts.map(() => new BandWorker(this.pool, rule)),
      startedAt: performance.now(),
      stopper,
    };
    for (const { cells } of this.#borrowed.workers) {
      cells.catch(() => {
        if (stopper.signal.aborted) return;
        this.#hasFailed = true;
        this.end();
      });
    }
  }

  /** The bands form a ring, and each sends its edges straight to its neighbours. The first is run here. */
  async #leap({ leap, progress }: PlannedLeap, workers: BandWorker[], signal: AbortSignal): Promise<void> {
    const { session, job } = this;
    const began = performance.now();
    const before = job.progress ?? 0;
    const revision = session.core.revision();
    const rule = session.packedRule();
    const bands = session.core.cut(leap);
    const ring = bands.map(() => new MessageChannel());
    const [own, ...others] = bands.map((records, index) => {
      const neighbours = [ring[index].port1, ring[(index + 1) % ring.length].port2];
      return { rule, leap, index, records, neighbours };
    });
    for (const [at, band] of others.entries()) workers[at].send(band);
    const rest = async (done: number) => {
      await session.scheduler.rest(job, before + (progress - before) * done);
      // An edit has made the bands' cells out of date.
      if (session.core.revision() !== revision) this.end();
      signal.throwIfAborted();
    };
    const cells = [await runBand(session.core, own, { slice: SLICE_MS, rest, signal })];
    for (const at of others.keys()) cells.push(await workers[at].cells);
    await rest(1);
    session.core.land(leap, joined(cells), performance.now() - began);
  }
}
