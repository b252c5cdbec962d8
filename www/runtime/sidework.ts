// Work that needs an engine beside the board's own. It goes to the pool where there is one, within the board's memory limit.
import type { Algorithm, CountPopulations, Populations } from "../generated/vivarium.js";
import type { Pool } from "./pool.ts";
import { type InputOf, type PoolJobName, type ResultOf, runPoolJob } from "./pool-jobs.ts";
import { Relay } from "./relay.ts";
import type { Job } from "./scheduler.ts";
import type { Session } from "./session.ts";

/** In MiB. */
const USUAL_LIMIT = 1024;

export class Sidework {
  #limit = USUAL_LIMIT;
  #lentMebibytes = 0;

  constructor(
    private readonly session: Session,
    private readonly pool?: Pool,
  ) {
    session.shortcutFor = pool && ((journey) => new Relay(session, pool, journey));
  }

  configure(algorithm: Algorithm, mebibytes: number): void {
    this.session.command({ configure: { algorithm, mebibytes } });
    this.#limit = mebibytes;
  }

  runInPool<Name extends PoolJobName>(name: Name, input: InputOf<Name>, signal?: AbortSignal): Promise<ResultOf<Name>> {
    return this.session.scheduler.track(name, signal, (job) => this.#send(job, name, input));
  }

  /** Identify or the census, of the selection or of the whole board as it is now. */
  inspect<Name extends "identify" | "census">(name: Name, cells: "present" | "selection", signal?: AbortSignal) {
    return this.session.scheduler.track(name, signal, async (job) => {
      const bytes = await this.session.run({ pack: cells }, job.signal);
      return this.#send(job, name, { load: { bytes, source: "save" } } as InputOf<Name>);
    });
  }

  /**
   * It needs the timeline's snapshots, so it runs on this thread. A request with a time limit is for a chart, and is listed
   * as a picture, which gets no progress bar.
   */
  populations(request: Omit<CountPopulations, "mebibytes">, signal?: AbortSignal): Promise<Populations> {
    const kind = request.patienceMs ? "picture" : "populations";
    return this.#withMemoryShare((borrow) =>
      this.session.run({ populations: { ...request, mebibytes: borrow() } }, signal, kind),
    );
  }

  #send<Name extends PoolJobName>(job: Job, name: Name, input: InputOf<Name>): Promise<ResultOf<Name>> {
    const onProgress = (progress: Job["progress"]) => {
      job.progress = progress;
      this.session.scheduler.onProgress();
    };
    const watch = { signal: job.signal, onProgress };
    // Batches come one for each worker, so they get equal shares of the memory.
    const most = name === "runs" || name === "search" ? this.#limit / 2 / ((this.pool?.size ?? 1) + 1) : undefined;
    return this.#withMemoryShare((borrow) => {
      const poolJob = () => ({ name, input, mebibytes: borrow(most) });
      return (this.pool?.run(poolJob, watch) ?? runPoolJob(poolJob(), watch)) as Promise<ResultOf<Name>>;
    });
  }

  /** All side work together may use half of the memory limit. Each job takes at most half of what is left of that. */
  async #withMemoryShare<Result>(work: (borrow: (most?: number) => number) => Promise<Result>): Promise<Result> {
    let share = 0;
    try {
      return await work((most = this.#limit) => {
        share = Math.floor(Math.min((this.#limit / 2 - this.#lentMebibytes) / 2, most));
        this.#lend(share);
        return Math.max(share, 1);
      });
    } finally {
      this.#lend(-share);
    }
  }

  #lend(mebibytes: number): void {
    this.#lentMebibytes += mebibytes;
    if (mebibytes !== 0) this.session.command({ lend: { mebibytes: this.#lentMebibytes } });
  }
}
