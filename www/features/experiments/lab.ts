// Runs an experiment on the pool, and keeps what is finished.
import { signal } from "@preact/signals";
import type { ActivityLimits, Description, Experiment, Load, Plan, Run } from "../../generated/vivarium.js";
import { askActivity } from "../../runtime/activities.ts";
import { runBatches } from "../../runtime/batches.ts";
import { bytesOf } from "../../runtime/bytes.ts";
import { MOST_WORKERS } from "../../runtime/pool.ts";
import { isCancellation } from "../../runtime/scheduler.ts";
import { board, load, stage } from "../../state/board.ts";
import { openPage } from "../../state/route.ts";
import { recentStore } from "../../storage/recent.ts";
import type { Results } from "./words.ts";

type Settings = [key: string, value: string][];

/** The finished runs of the last few experiments, by their numbers, so that a reload goes on where it was. */
const store = recentStore<{ runs: (Run | undefined)[]; isStopped: boolean }>("vivarium-experiments", "results", 12);
const STORE_VERSION = 1;
const STORE_MS = 500;

/** For an estimate before any run has been timed: what one cell takes in one step. */
const WORLD_CELL_MS = 2e-5;
const SOUP_CELL_MS = 2e-6;
/** The cells that all threads may hold at once, within a quarter of the usual memory limit. */
const MOST_CELLS = 6_000_000;

/** All that decides its runs. What is measured does not, since every run keeps every measure. */
export const keyOf = ({ start, fixed, vary, seeds, steps }: Experiment): string =>
  JSON.stringify([STORE_VERSION, start, fixed, vary, seeds, steps]);

const planOf = ({ vary, seeds, steps }: Experiment): Plan => ({ vary, seeds, steps });

const startOf = ({ start }: Experiment): Load => ({ bytes: bytesOf(start), source: "address" });

/** The key of an experiment that a person has just asked for. It runs even if it was once stopped. */
export const keyToRun = signal<string>();

export async function setExperiment(experiment: Experiment): Promise<void> {
  await stage.apply({ setActivity: { ...experiment, kind: "experiment" } });
}

export async function runExperiment(experiment: Experiment): Promise<void> {
  await setExperiment(experiment);
  keyToRun.value = keyOf(experiment);
}

/** Varies one setting of the world as it is painted and set, or of a soup under the board's rule. */
export async function beginExperiment(key: string, fixed: Record<string, string>): Promise<void> {
  const { fragment } = await stage.run({ sharePart: "recipe" });
  await runExperiment(await askActivity(stage, { newExperiment: { start: fragment, key, fixed } }));
  openPage("experiment");
}

export class Lab {
  /** By their numbers. */
  readonly runs: (Run | undefined)[] = [];
  readonly finished = signal(0);
  readonly isRunning = signal(false);
  /** Why it could not go on. */
  readonly problem = signal<unknown>();
  /** The number of the run that is on the board. */
  readonly chosen = signal<number>();
  #stopper = new AbortController();
  #isStopped = false;
  #storeTimer: ReturnType<typeof setTimeout> | undefined;
  /** What the runs of this visit have taken, and how many they are. */
  #timedMs = 0;
  #timedRuns = 0;

  private constructor(
    private readonly experiment: Experiment,
    readonly description: Description,
    readonly limits: ActivityLimits,
    /** The varied settings and the seed of each run. */
    readonly settings: Settings[],
  ) {}

  /** Goes on from what is stored, until the signal aborts. */
  static async open(experiment: Experiment, signal: AbortSignal): Promise<Lab> {
    // The board may have changed since the experiment began, so it is described from its own start.
    const description = await stage.runInPool("describe", { load: startOf(experiment), experiment }, signal);
    const limits = await askActivity(stage, "limits");
    const { settings } = await askActivity(stage, {
      runSettings: { plan: planOf(experiment), from: 0, count: limits.runs },
    });
    const stored = await store.read(keyOf(experiment));
    signal.throwIfAborted();

    const lab = new Lab(experiment, description, limits, settings);
    Object.assign(lab.runs, stored?.runs);
    lab.finished.value = lab.runs.filter(Boolean).length;
    signal.addEventListener("abort", () => lab.#stopper.abort());
    if (!stored?.isStopped) void lab.run();
    void store.prune();
    return lab;
  }

  /** One core is left to the board. */
  get #threads(): number {
    const fitting = Math.floor(MOST_CELLS / this.description.cells);
    return Math.max(Math.min((navigator.hardwareConcurrency || 1) - 1, MOST_WORKERS, fitting), 1);
  }

  /** About how long so many runs of so many steps take. */
  secondsFor(runs: number, steps = this.experiment.steps): number {
    const { cells, isWorld } = this.description;
    const guessedStepMs = cells * (isWorld ? WORLD_CELL_MS : SOUP_CELL_MS);
    const timedSteps = this.#timedRuns * this.experiment.steps;
    const stepMs = timedSteps > 0 ? this.#timedMs / timedSteps : guessedStepMs;
    return (runs * steps * stepMs) / this.#threads / 1000;
  }

  async run(): Promise<void> {
    if (this.isRunning.value) return;
    const stopper = new AbortController();
    this.#stopper = stopper;
    this.#isStopped = false;
    this.problem.value = undefined;
    this.isRunning.value = true;
    this.#store();
    // Every value gets its first seed before any gets its second, so the plot has its shape early.
    const { seeds } = this.experiment;
    const missing = [...this.settings.keys()].filter((number) => !this.runs[number]);
    missing.sort((one, other) => (one % seeds) - (other % seeds));
    try {
      await runBatches({
        from: 0,
        until: missing.length,
        threads: this.#threads,
        firstCount: 1,
        allowsGaps: true,
        signal: stopper.signal,
        run: ({ from, count }, signal) => this.#runBatch(missing.slice(from, from + count), signal),
        take: (runs, { from, count }) => this.#keep(missing.slice(from, from + count), runs),
      });
    } catch (error) {
      if (!isCancellation(error)) this.problem.value = error;
    }
    if (this.#stopper === stopper) this.isRunning.value = false;
  }

  stop(): void {
    this.#stopper.abort();
    this.#isStopped = true;
    this.isRunning.value = false;
    this.#store();
  }

  /** Opens a run at its start. The experiment goes with it. */
  async openRun(number: number): Promise<void> {
    await load(`#${this.experiment.start}`, { settings: this.#allSettingsOf(number), activity: board.activity });
    this.chosen.value = number;
  }

  /** `experiment` is this lab's, with whatever is now chosen to be plotted. */
  async results(experiment: Experiment): Promise<Results> {
    const { description } = this;
    const { summary } = experiment;
    const wasRunning = this.isRunning.value;
    const measure = description.measures.findIndex(({ name }) => name === experiment.measure);
    const finished = this.runs.flatMap((run, number): [number, number | null][] =>
      run ? [[number, run[summary][Math.max(measure, 0)]]] : [],
    );
    const { groups, conclusion } = await askActivity(stage, {
      findings: { plan: planOf(experiment), summary, finished },
    });
    return { experiment, description, groups, conclusion: wasRunning ? null : conclusion };
  }

  #allSettingsOf(number: number): Settings {
    return [...Object.entries(this.experiment.fixed), ...this.settings[number]];
  }

  async #runBatch(numbers: number[], signal: AbortSignal): Promise<Run[]> {
    const starts = numbers.map((number) => this.#allSettingsOf(number));
    const job = { load: startOf(this.experiment), starts, steps: this.experiment.steps };
    const began = performance.now();
    const runs = await stage.runInPool("runs", job, signal);
    this.#timedMs += performance.now() - began;
    this.#timedRuns += runs.length;
    return runs;
  }

  #keep(numbers: number[], runs: Run[]): void {
    for (const [place, number] of numbers.entries()) this.runs[number] = runs[place];
    this.finished.value = this.runs.filter(Boolean).length;
    if (this.#isStopped) this.#store();
    else this.#storeTimer ??= setTimeout(() => this.#store(), STORE_MS);
  }

  #store(): void {
    clearTimeout(this.#storeTimer);
    this.#storeTimer = undefined;
    void store.write(keyOf(this.experiment), { runs: this.runs, isStopped: this.#isStopped });
  }
}
