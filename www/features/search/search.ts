// The one search of the page, which runs on the pool.
import { MOST_WORKERS } from "../../runtime/pool.ts";
import { isCancellation } from "../../runtime/scheduler.ts";
import { emptyTally, runSearch, type SoupSeries, type Tally } from "../../runtime/search.ts";
import type { App } from "../../shell/app.ts";
import { Channel } from "../../stage/channel.ts";
import type { Stage } from "../../stage/stage.ts";
import { tab } from "../../storage/tab.ts";
import { guide } from "./shown.ts";
import { keyOf, latestSearchOf, readSearch, type Stored, writeSearch } from "./stored.ts";

/** A search that is left alone stops after so many more soups, and so spares the battery. */
const SOUPS_AT_A_GO = 1_000_000;
const STORE_MS = 1000;
/** The rate is that of the last so long. */
const RATE_MS = 4000;

export const searches: { current?: Search; changed: Channel } = { changed: new Channel() };

export class Search implements Stored {
  readonly subject: SoupSeries;
  readonly tally: Tally;
  until: number;
  /** Why it could not go on. */
  problem: unknown;
  #life: AbortController | undefined;
  #marks: { time: number; soups: number }[] = [];
  #storedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly stage: Stage,
    stored: Stored,
    /** One that repeats a part of a longer search must not take its place. */
    private readonly soupsStored = 0,
  ) {
    ({ subject: this.subject, tally: this.tally, until: this.until } = stored);
  }

  get isRunning(): boolean {
    return this.#life !== undefined;
  }

  /** Soups a second. */
  get rate(): number {
    const [first, last] = [this.#marks[0], this.#marks.at(-1)];
    return last && last !== first ? (1000 * (last.soups - first.soups)) / (last.time - first.time) : 0;
  }

  goOn(): void {
    if (this.tally.soups >= this.until) this.until = this.tally.soups + SOUPS_AT_A_GO;
    void this.run();
  }

  async run(): Promise<void> {
    if (this.#life) return;
    const { stage, tally, subject } = this;
    const { rule, ...soups } = subject;
    const life = new AbortController();
    [this.#life, this.problem, this.#marks] = [life, undefined, []];
    this.#takeProgress();
    await runSearch(stage, tally, {
      until: this.until,
      threads: Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS),
      signal: life.signal,
      run: ({ from, count }, signal) => stage.errand("search", { rule, soups, from, count }, signal),
      waitForTurn: (thread, signal) => (thread === 1 ? this.#whilePlaying(signal) : undefined),
      onProgress: () => this.#takeProgress(),
    }).catch((error) => {
      if (!isCancellation(error)) this.problem = error;
    });
    if (this.#life === life) this.stop();
  }

  stop(): void {
    this.#life?.abort();
    this.#life = undefined;
    this.#store();
    searches.changed.tell();
  }

  /** One core is left to a board that plays. */
  async #whilePlaying(signal: AbortSignal): Promise<void> {
    while (this.stage.state.playing && !signal.aborted && this.tally.soups < this.until) {
      await new Promise((wake) => setTimeout(wake, 200));
    }
  }

  #takeProgress(): void {
    const time = performance.now();
    this.#marks = [
      ...this.#marks.filter((mark, at, all) => time - mark.time < RATE_MS || at === all.length - 1),
      { time, soups: this.tally.soups },
    ];
    if (time - this.#storedAt > STORE_MS) this.#store();
    searches.changed.tell();
  }

  #store(): void {
    const isLongest = this.tally.soups > this.soupsStored;
    tab.change({ search: isLongest && this.isRunning ? keyOf(this.subject) : "" });
    if (!isLongest) return;
    this.#storedAt = performance.now();
    void writeSearch(this);
  }
}

function takeUp(stage: Stage, stored: Stored, soupsStored?: number): Search {
  searches.current?.stop();
  searches.current = new Search(stage, stored, soupsStored);
  return searches.current;
}

/** Goes on from what is stored of the same soups. */
export async function beginSearch(stage: Stage, subject: SoupSeries): Promise<void> {
  takeUp(stage, (await readSearch(keyOf(subject))) ?? { subject, tally: emptyTally(), until: 0 }).goOn();
}

/** Searches exactly so many soups. What is stored of them is built on, unless it has gone further. */
export async function repeatSearch(stage: Stage, subject: SoupSeries, until: number): Promise<void> {
  const tally = (await readSearch(keyOf(subject)))?.tally ?? emptyTally();
  const hasGoneFurther = tally.soups > until;
  void takeUp(
    stage,
    { subject, until, tally: hasGoneFurther ? emptyTally() : tally },
    hasGoneFurther ? tally.soups : 0,
  ).run();
}

export async function resumeSearch(stage: Stage, key: string): Promise<void> {
  const stored = await readSearch(key);
  if (!stored || searches.current) return;
  void takeUp(stage, stored).run();
  guide.isShown = true;
}

/** Goes on with the last search of the board's rule, or begins one. */
export async function searchRuleOf({ stage, state }: App): Promise<void> {
  const rule = state.ruleParts.family;
  if (searches.current?.subject.rule === rule && !searches.current.problem) return;
  const stored = await latestSearchOf(rule);
  takeUp(
    stage,
    stored ?? { subject: { rule, seed: "vivarium", symmetry: "C1" }, tally: emptyTally(), until: 0 },
  ).goOn();
}
