// Runs the experiment that lies beside the board, on the pool, and keeps what is finished.
import type { Load, Run } from "../../generated/vivarium.js";
import { bytesOf } from "../../runtime/bytes.ts";
import { countOf, runAll, type Settings, settingsOf } from "../../runtime/experiment.ts";
import { MOST_WORKERS } from "../../runtime/pool.ts";
import { isCancellation } from "../../runtime/scheduler.ts";
import type { App } from "../../shell/app.ts";
import { paced } from "../../shell/paced.ts";
import { Channel } from "../../stage/channel.ts";
import { recentStore } from "../../storage/recent.ts";
import { failure } from "../../text/index.ts";
import { showView } from "../worlds/views.ts";
import { type Experiment, identityOf } from "./experiment.ts";
import { type Subject, subjectOf } from "./subject.ts";

/** The finished runs of the last few experiments, by their numbers, so that a reload goes on where it was. */
const results = recentStore<{ runs: (Run | undefined)[]; isStopped: boolean }>("vivarium-experiments", "results", 12);

const STORE_MS = 500;
/** For an estimate before any run has been timed: a world's cell in one step, and a soup's. */
const [WORLD_CELL_MS, SOUP_CELL_MS] = [2e-5, 2e-6];
/** The cells that all threads may hold at once, within a quarter of the usual memory limit. */
const MOST_CELLS = 6_000_000;

export class Lab {
  readonly runs: (Run | undefined)[] = [];
  finished = 0;
  /** Why it could not go on. */
  problem: unknown;
  #life: AbortController | undefined;
  /** What the runs of this visit have taken, and how many they are. */
  #timed = { ms: 0, runs: 0 };
  readonly #store: () => void;
  #isStopped = false;

  constructor(
    private readonly app: App,
    public experiment: Experiment,
    readonly subject: Subject,
  ) {
    this.#store = paced(app, STORE_MS, () => this.#write());
    app.signal.addEventListener("abort", () => {
      this.#life?.abort();
      if (this.finished) void this.#write();
    });
  }

  get isRunning(): boolean {
    return this.#life !== undefined;
  }

  /** One core is left to the board. */
  get #threads(): number {
    return Math.max(
      Math.min(navigator.hardwareConcurrency - 1, MOST_WORKERS, Math.floor(MOST_CELLS / this.subject.cells)) || 1,
      1,
    );
  }

  /** About how long so many runs of so many steps take. */
  secondsFor(runs: number, steps = this.experiment.steps): number {
    const { ms, runs: timed } = this.#timed;
    const guess = this.subject.cells * (this.app.state.isWorld ? WORLD_CELL_MS : SOUP_CELL_MS);
    return (runs * steps * (timed ? ms / timed / this.experiment.steps : guess)) / this.#threads / 1000;
  }

  async resume(): Promise<void> {
    const stored = await results.read(identityOf(this.experiment));
    Object.assign(this.runs, stored?.runs);
    this.finished = this.runs.filter(Boolean).length;
    if (!stored?.isStopped && !this.app.signal.aborted) void this.run();
  }

  async run(): Promise<void> {
    const { experiment, runs } = this;
    const life = new AbortController();
    [this.#life, this.#isStopped, this.problem] = [life, false, undefined];
    labs.changed.tell();
    // Every value gets its first seed before any gets its second, so the plot has its shape early.
    const order = [...Array(countOf(experiment)).keys()].sort(
      (one, other) => (one % experiment.seeds) - (other % experiment.seeds),
    );
    await runAll(experiment, {
      runs: order.filter((number) => !runs[number]).values(),
      threads: this.#threads,
      signal: life.signal,
      send: (starts, signal) => this.#send(starts, signal),
      take: (numbers, results) => {
        for (const [at, number] of numbers.entries()) runs[number] = results[at];
        this.finished += numbers.length;
        this.#store();
        labs.changed.tell();
      },
    }).catch((error) => {
      if (!isCancellation(error)) this.problem = error;
    });
    if (this.#life === life) this.#life = undefined;
    labs.changed.tell();
  }

  stop(): void {
    this.#life?.abort();
    [this.#life, this.#isStopped] = [undefined, true];
    void this.#write();
    labs.changed.tell();
  }

  /** Opens a run at its start. The experiment goes with it. */
  open(run: number): Promise<unknown> {
    const settings = this.#withFixed(settingsOf(this.experiment, run));
    return this.app.load(`#${this.experiment.start}`, { settings, activity: this.app.state.activity });
  }

  #withFixed(settings: Settings): Settings {
    return [...Object.entries(this.experiment.fixed), ...settings];
  }

  async #send(starts: Settings[], signal: AbortSignal): Promise<Run[]> {
    const { start, steps } = this.experiment;
    const began = performance.now();
    const runs = await this.app.stage.errand(
      "runs",
      { load: linkTo(start), starts: starts.map((it) => this.#withFixed(it)), steps },
      signal,
    );
    this.#timed = { ms: this.#timed.ms + performance.now() - began, runs: this.#timed.runs + runs.length };
    return runs;
  }

  #write(): Promise<void> {
    return results.write(identityOf(this.experiment), { runs: this.runs, isStopped: this.#isStopped });
  }
}

const linkTo = (fragment: string): Load => ({ bytes: bytesOf(fragment), source: "address" });

/** The one that is under way, or why there is none. */
export const labs: { current?: Lab; problem?: unknown; changed: Channel } = { changed: new Channel() };

/** The board may have changed since the experiment began, so its subject is read from its own start. */
async function setUp(app: App, experiment: Experiment): Promise<Lab> {
  const { guide, grid } = await app.stage.errand("describe", { load: linkTo(experiment.start) }, app.signal);
  const subject = subjectOf(guide, guide && grid ? grid.width * grid.height : Number(experiment.fixed.size ?? 80) ** 2);
  const unknown = experiment.vary.find(({ key }) => subject.variables.every((variable) => variable.key !== key))?.key;
  if (unknown !== undefined)
    throw failure(
      "This world has no slider “{0}”. It has: {1}.",
      unknown,
      subject.variables.map(({ key }) => key).join(", "),
    );
  if (subject.measures.every(({ name }) => name !== experiment.measure))
    throw failure("This board has no measure “{0}”.", experiment.measure);
  const lab = new Lab(app, experiment, subject);
  await lab.resume();
  return lab;
}

export default function runExperiments(page: App): void {
  let [identity, end] = ["", () => {}];
  const takeUp = async (experiment: Experiment) => {
    const isMeasurable = labs.current?.subject.measures.some(({ name }) => name === experiment.measure);
    if (identityOf(experiment) === identity && labs.current && isMeasurable) {
      labs.current.experiment = experiment;
      return;
    }
    end();
    let app: App;
    [[app, end], identity, labs.current] = [page.branch(), identityOf(experiment), undefined];
    labs.changed.tell();
    const lab = await setUp(app, experiment);
    if (!app.signal.aborted) labs.current = lab;
  };
  page.watch(
    (state) => state.activity,
    async (activity) => {
      if (activity?.kind !== "experiment") return;
      labs.problem = undefined;
      await takeUp(activity).catch(
        (error) => isCancellation(error) || Object.assign(labs, { current: undefined, problem: error }),
      );
      labs.changed.tell();
    },
  );
  page.signal.addEventListener("abort", () => Object.assign(labs, { current: undefined }));
  showView(page, "experiment");
  void results.prune();
}
