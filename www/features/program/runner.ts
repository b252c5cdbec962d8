// Running the code: starting Python, and getting a verdict.
import { signal } from "@preact/signals";
import type { ProgramVerdict } from "../../generated/vivarium.js";
import { type Python, startPython } from "../../python/index.ts";
import { judgeProgram, type Submission } from "../../python/judge.ts";
import { isCancellation } from "../../runtime/scheduler.ts";
import { board, stage } from "../../state/board.ts";
import { explain } from "../../text/index.ts";
import type { Code } from "./code.ts";

export interface Judged extends Submission {
  verdict: ProgramVerdict & { printed: string };
  python: Python;
}

/** While Python is fetched, the share of it that has come. */
export type RunProgress = { fetched: number } | "judging";

export class Runner {
  readonly progress = signal<RunProgress>();
  readonly judged = signal<Judged>();
  /** Why there is no verdict, where that is no fault of the code. */
  readonly problem = signal("");
  readonly #stepsRun = new Set<number>();
  #python: Python | undefined;
  #running: AbortController | undefined;
  /** The code that has made the board's generations, as far as is known. */
  #sourceOfBoard: string;

  constructor(private readonly code: Code) {
    this.#sourceOfBoard = code.source;
  }

  /** Code that came in a link, a file or a save runs only once Run has been pressed on it. */
  get mayRun(): boolean {
    return this.code.isBegunHere || this.#stepsRun.has(this.code.step);
  }

  /** The verdict, unless the code or the rule has changed since. It reads signals. */
  get upToDate(): Judged | undefined {
    const judged = this.judged.value;
    const { source, step, rule } = this.#submission;
    return judged?.source === source && judged.step === step && judged.rule === rule ? judged : undefined;
  }

  get #submission(): Submission {
    return { source: this.code.source, step: this.code.step, rule: board.ruleParts.family };
  }

  /** Gives nothing if it is stopped, or if Python cannot be had. */
  async run(): Promise<Judged | undefined> {
    this.stop();
    const running = new AbortController();
    this.#running = running;
    this.#stepsRun.add(this.code.step);
    this.judged.value = undefined;
    this.problem.value = "";
    const submission = this.#submission;
    try {
      const python = this.#python ?? (await this.#start(running.signal));
      this.progress.value = "judging";
      const verdict = await judgeProgram(stage, python, submission, running.signal);
      if (verdict.stepper) await this.#rewindFor(submission.source, running.signal);
      this.judged.value = { ...submission, verdict, python };
      return this.judged.value;
    } catch (error) {
      if (!isCancellation(error)) this.problem.value = explain(error);
      return undefined;
    } finally {
      if (this.#running === running) this.#end();
    }
  }

  stop(): void {
    if (!this.#running) return;
    this.#running.abort();
    this.#python?.stop();
    this.#end();
  }

  close(): void {
    this.stop();
    this.#python?.stop();
  }

  /** Mended code is given the cells that the pupil drew, and not what the faulty code has left of them. */
  async #rewindFor(source: string, signal: AbortSignal): Promise<void> {
    if (source === this.#sourceOfBoard) return;
    const generation = await stage.query("lastChangedByHand");
    signal.throwIfAborted();
    this.#sourceOfBoard = source;
    // The stage's own `goTo` would end the Play that may be waiting for this verdict.
    if (generation !== String(board.generation)) await stage.host.goTo(generation, false);
  }

  async #start(signal: AbortSignal): Promise<Python> {
    const onProgress = (fetched: number) => {
      if (!signal.aborted) this.progress.value = { fetched };
    };
    onProgress(0);
    const python = await startPython({ signal, onProgress });
    if (signal.aborted) python.stop();
    signal.throwIfAborted();
    this.#python = python;
    return python;
  }

  #end(): void {
    this.#running = undefined;
    this.progress.value = undefined;
  }
}
