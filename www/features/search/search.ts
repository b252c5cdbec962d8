// The one search of the page, which runs on the pool.
import { type Signal, signal } from "@preact/signals";
import { MOST_WORKERS } from "../../runtime/pool.ts";
import { isCancellation } from "../../runtime/scheduler.ts";
import { runSearch, type SoupSeries, type Tally } from "../../runtime/search.ts";
import { board, stage } from "../../state/board.ts";
import { tab } from "../../storage/tab.ts";
import { keyOf, type StoredSearch, writeSearch } from "./stored.ts";

/** A search that is left alone stops after so many more soups, and so spares the battery. */
const SOUPS_AT_A_GO = 1_000_000;
const STORE_MS = 1000;
const SHOW_MS = 400;
/** Up to here each batch is shown as it comes, so that the first finds appear at once. */
const SOUPS_SHOWN_AT_ONCE = 100;
/** The rate is measured over about this long. */
const RATE_MS = 4000;
const PLAY_POLL_MS = 200;

export const currentSearch = signal<RunningSearch>();

export class RunningSearch {
  readonly series: SoupSeries;
  /** A copy that is renewed a few times a second. */
  readonly tally: Signal<Tally>;
  readonly isRunning = signal(false);
  /** Why it could not go on. */
  readonly problem = signal<unknown>();
  until: number;
  readonly #tally: Tally;
  #stopper = new AbortController();
  #samples: { time: number; soups: number }[] = [];
  #storedAt = Number.NEGATIVE_INFINITY;

  constructor(
    stored: StoredSearch,
    /** How far the same soups have been searched before. A shorter repeat must not take that record's place. */
    private readonly soupsOnRecord = 0,
  ) {
    this.series = stored.subject;
    this.until = stored.until;
    this.#tally = stored.tally;
    this.tally = signal(this.#copyOfTally());
  }

  /** Soups a second. */
  get rate(): number {
    const first = this.#samples[0];
    const last = this.#samples[this.#samples.length - 1];
    return last === first ? 0 : (1000 * (last.soups - first.soups)) / (last.time - first.time);
  }

  goOn(): void {
    if (this.#tally.soups >= this.until) this.until = this.#tally.soups + SOUPS_AT_A_GO;
    void this.run();
  }

  async run(): Promise<void> {
    if (this.isRunning.value) return;
    const stopper = new AbortController();
    this.#stopper = stopper;
    this.#samples = [];
    this.problem.value = undefined;
    this.isRunning.value = true;
    this.#onProgress();
    const { rule, ...soups } = this.series;
    try {
      await runSearch(stage, this.#tally, {
        until: this.until,
        threads: Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS),
        signal: stopper.signal,
        run: (batch, signal) => stage.runInPool("search", { rule, soups, ...batch }, signal),
        waitForTurn: (thread, signal) => (thread === 1 ? this.#waitWhilePlaying(signal) : undefined),
        onProgress: () => this.#onProgress(),
      });
    } catch (error) {
      if (!isCancellation(error)) this.problem.value = error;
    }
    if (!stopper.signal.aborted) this.stop();
  }

  stop(): void {
    this.#stopper.abort();
    this.isRunning.value = false;
    this.tally.value = this.#copyOfTally();
    this.#store();
  }

  #copyOfTally(): Tally {
    return { ...this.#tally, finds: new Map(this.#tally.finds) };
  }

  /** One core is left to a board that plays. */
  async #waitWhilePlaying(signal: AbortSignal): Promise<void> {
    while (board.playing && !signal.aborted && this.#tally.soups < this.until) {
      await new Promise((resume) => setTimeout(resume, PLAY_POLL_MS));
    }
  }

  #onProgress(): void {
    const time = performance.now();
    const { soups } = this.#tally;
    if (time - this.#storedAt > STORE_MS) this.#store();
    const last = this.#samples.at(-1);
    if (last && time - last.time < SHOW_MS && soups > SOUPS_SHOWN_AT_ONCE) return;
    this.#samples.push({ time, soups });
    while (this.#samples.length > 2 && time - this.#samples[0].time > RATE_MS) this.#samples.shift();
    this.tally.value = this.#copyOfTally();
  }

  #store(): void {
    const isLongest = this.#tally.soups > this.soupsOnRecord;
    tab.change({ search: isLongest && this.isRunning.value ? keyOf(this.series) : "" });
    if (!isLongest) return;
    this.#storedAt = performance.now();
    void writeSearch({ subject: this.series, tally: this.#tally, until: this.until });
  }
}
