// Shares a long journey of a large pattern between this worker and those of the pool, a leap at a time.
import type { Load, PlannedLeap } from "../generated/vivarium.js";
import { type Order, runBand } from "./band.ts";
import { joined } from "./bytes.ts";
import type { Pool } from "./pool.ts";
import { type Job, SLICE_MS } from "./scheduler.ts";
import type { Session, Shortcut } from "./session.ts";

/** With more, the borders would take what the further cores give. */
const MOST_BANDS = 8;
/** After this long, a leap begins with the helpers that are ready. */
const MUSTER_MS = 400;
/** A worker needs several turns of the one that starts it, so those come quickly meanwhile. */
const MUSTER_SLICE_MS = 2;

/** A worker of the pool, taken for one leap. */
class Helper {
  isReady = false;
  readonly cells: Promise<Uint8Array>;
  readonly #life = new AbortController();
  readonly #port: MessagePort;
  #hasOrder = false;

  constructor(pool: Pool, rule: Load) {
    const { port1, port2: port } = new MessageChannel();
    const errand = { name: "band", input: { rule, port }, mebibytes: 1, transfer: [port] } as const;
    this.cells = pool.run(() => errand, { signal: this.#life.signal, onProgress() {} }) as Promise<Uint8Array>;
    this.#port = port1;
    port1.onmessage = () => {
      this.isReady = true;
    };
  }

  send(order: Order): void {
    this.#hasOrder = true;
    this.#port.postMessage(order, [order.records.buffer, ...order.neighbours]);
  }

  /** One that only waits is let go gently, so that the pool can keep its worker. */
  release(): void {
    if (this.isReady && !this.#hasOrder) this.#port.postMessage(null);
    else this.#life.abort();
    this.#port.close();
  }
}

/** Whatever goes wrong with a leap, the board runs on by itself from where it began. */
export class Relay implements Shortcut {
  #crew: { helpers: Helper[]; hiredAt: number; life: AbortController } | undefined;
  #hasFailed = false;

  constructor(
    private readonly session: Session,
    private readonly pool: Pool,
    private readonly job: Job,
  ) {
    job.signal.addEventListener("abort", () => this.end());
  }

  get slice(): number {
    return this.#crew ? MUSTER_SLICE_MS : SLICE_MS;
  }

  /** The board also runs by itself while the helpers start. */
  async take(): Promise<void> {
    if (this.#hasFailed || this.pool.size < 2) return;
    if (!this.#crew) return this.#hire();
    const { helpers, hiredAt, life } = this.#crew;
    const ready = helpers.filter(({ isReady }) => isReady);
    if (ready.length < (performance.now() - hiredAt < MUSTER_MS ? helpers.length : 1)) return;
    try {
      const plan = this.session.core.planLeap(ready.length + 1);
      if (plan) await this.#leap(plan, ready, life.signal);
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) throw error;
      this.#hasFailed ||= !life.signal.aborted;
    } finally {
      this.end();
    }
  }

  end(): void {
    this.#crew?.life.abort();
    for (const helper of this.#crew?.helpers ?? []) helper.release();
    this.#crew = undefined;
  }

  #hire(): void {
    const cuts = this.session.core.planLeap(Math.min(this.pool.size, MOST_BANDS))?.leap.cutting.cuts;
    if (!cuts) return;
    const [rule, life] = [this.session.packedRule(), new AbortController()];
    this.pool.growTo(cuts.length);
    this.#crew = { helpers: cuts.map(() => new Helper(this.pool, rule)), hiredAt: performance.now(), life };
    for (const { cells } of this.#crew.helpers) {
      cells.catch(() => {
        if (life.signal.aborted) return;
        this.#hasFailed = true;
        this.end();
      });
    }
  }

  /** The bands form a ring, and each sends its edges straight to its neighbours. The first is run here. */
  async #leap({ leap, progress }: PlannedLeap, helpers: Helper[], signal: AbortSignal): Promise<void> {
    const { session, job } = this;
    const [began, before, revision] = [performance.now(), job.progress ?? 0, session.core.revision()];
    const [rule, bands] = [session.packedRule(), session.core.cut(leap)];
    const ring = bands.map(() => new MessageChannel());
    const [own, ...others] = bands.map((records, index) => {
      const neighbours = [ring[index].port1, ring[(index + 1) % ring.length].port2];
      return { rule, leap, index, records, neighbours };
    });
    for (const [at, order] of others.entries()) helpers[at].send(order);
    const rest = async (done: number) => {
      await session.scheduler.rest(job, before + (progress - before) * done);
      // An edit has made the bands' cells out of date.
      if (session.core.revision() !== revision) this.end();
      signal.throwIfAborted();
    };
    const cells = [await runBand(session.core, own, { slice: SLICE_MS, rest, signal })];
    for (const at of others.keys()) cells.push(await helpers[at].cells);
    await rest(1);
    session.core.land(leap, joined(cells), performance.now() - began);
  }
}
