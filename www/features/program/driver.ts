// Play and Step by the pupil's code.
import { resultOf } from "../../python/judge.ts";
import { FRAME_RATE } from "../../runtime/speeds.ts";
import type { Driver } from "../../stage/driver.ts";
import { board, stage } from "../../state/board.ts";
import { notify, report } from "../../state/notices.ts";
import { OWN_PROGRAM } from "../../state/program.ts";
import { openPage } from "../../state/route.ts";
import { t } from "../../text/index.ts";
import { FIRST_PLAYING_STEP } from "./path.ts";
import type { Judged, Runner } from "./runner.ts";

const RATE_WINDOW_MS = 1000;

const until = (time: number) => new Promise((wake) => setTimeout(wake, time - performance.now()));

function whyItCannotPlay({ step, verdict }: Judged): string {
  if (verdict.line !== null) return t("Line {0} has an error. Mend that first.", verdict.line);
  return step === OWN_PROGRAM || step >= FIRST_PLAYING_STEP
    ? t("To run the board, the program needs a function step(grid).")
    : t("Your code can run the board from step {0} on.", FIRST_PLAYING_STEP);
}

export class ProgramDriver implements Driver {
  /** Ends play, and any steps that are waiting. */
  #moving = new AbortController();
  #steps: Promise<unknown> = Promise.resolve();
  /** The verdict whose code Python has loaded afresh for the board. */
  #loaded: Judged | undefined;

  constructor(private readonly runner: Runner) {}

  /** Generations that the program has made before can be gone through again without Python. */
  get isInCharge(): boolean {
    return this.runner.mayRun || board.generation >= board.latest;
  }

  play(): void {
    this.pause();
    const { signal } = this.#moving;
    stage.showDriverRate(0);
    this.#playOn(signal)
      .catch(report)
      .finally(() => signal.aborted || this.pause());
  }

  /** Waits for the steps before it, so that quick presses add up. */
  async step(): Promise<void> {
    if (board.playing) this.pause();
    const { signal } = this.#moving;
    const step = this.#steps.then(async () => {
      const judged = signal.aborted ? undefined : await this.#prepare();
      if (judged) await this.#advance(judged, false, signal);
      else if (!signal.aborted) this.pause();
    });
    this.#steps = step.catch(() => this.pause());
    await step;
  }

  pause(): void {
    this.#moving.abort();
    this.#moving = new AbortController();
    stage.showDriverRate(undefined);
  }

  async #playOn(signal: AbortSignal): Promise<void> {
    const judged = await this.#prepare();
    let due = performance.now();
    let reached = board.generation;
    let counted = { since: due, steps: 0 };
    // Clear and Random take the board back to its start, which ends play.
    for (let continues = false; judged && !signal.aborted && board.generation >= reached; continues = true) {
      await this.#advance(judged, continues, signal);
      reached = board.generation;
      counted.steps++;
      const elapsed = performance.now() - counted.since;
      if (elapsed >= RATE_WINDOW_MS && !signal.aborted) {
        stage.showDriverRate((1000 * counted.steps) / elapsed);
        counted = { since: performance.now(), steps: 0 };
      }
      // A late step does not make the next ones hurry.
      due = Math.max(due + 1000 / Math.min(board.speed, FRAME_RATE), performance.now());
      await until(due);
    }
  }

  /** Gives nothing, and says why, if the code cannot run the board. */
  async #prepare(): Promise<Judged | undefined> {
    const { runner } = this;
    if (!runner.mayRun) {
      openPage("program");
      notify(t("This board is run by the program. Read it, and press Run first."));
      return undefined;
    }
    const judged = runner.upToDate ?? (await runner.run());
    if (!judged?.verdict.stepper) {
      if (judged || runner.problem.value) openPage("program");
      if (judged) notify(whyItCannotPlay(judged));
      return undefined;
    }
    if (this.#loaded !== judged) await judged.python.load(judged.source);
    this.#loaded = judged;
    return judged;
  }

  async #advance({ python, verdict }: Judged, continues: boolean, signal: AbortSignal): Promise<void> {
    // If a cell is drawn while Python works, the board refuses the result, and Python is given the new cells.
    while (!signal.aborted) {
      const { grid, revision } = await stage.query("programInput");
      const [call] = await python.call(verdict.stepper as string, [[grid]]);
      if (signal.aborted) return;
      const events = await stage.apply({ stepByProgram: { revision, result: resultOf(call), continues } });
      if (events.length > 0) return;
    }
  }
}
