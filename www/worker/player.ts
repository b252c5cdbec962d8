// Play: paces the generations, and works in slices so that Pause is heard at once.
import { nextTurn } from "../runtime/scheduler.ts";
import type { Session } from "../runtime/session.ts";
import { FRAME_RATE, TOP_SPEED, USUAL_SPEED } from "../runtime/speeds.ts";

const SLICE_MS = 14;
/** Frames come a little early or late. One that is this near its time still counts. */
const JITTER_MS = 5;
const RATE_WINDOW_MS = 500;

interface Listener {
  /** `strained`: the engine has no time to spare, so a picture takes time from it. */
  advanced(strained: boolean): void;
  failed(error: unknown): void;
}

const nextFrame = () => new Promise(requestAnimationFrame);

export class Player {
  speed = USUAL_SPEED;
  /** Stands for the present run of the loop, which ends when it is replaced. */
  #run: object | undefined;
  #rate = 0;
  #mark: { time: number; generation: bigint } | undefined;

  constructor(
    private readonly session: Session,
    private readonly listener: Listener,
  ) {}

  get playing(): boolean {
    return this.#run !== undefined;
  }

  play(): void {
    if (this.playing) return;
    const run = {};
    this.#run = run;
    this.#rate = 0;
    this.#mark = undefined;
    this.#loop(run).catch((error) => {
      this.#run = undefined;
      this.listener.failed(error);
    });
  }

  pause(): void {
    if (this.playing) this.session.command("stop");
    this.#run = undefined;
  }

  /** Generations a second, measured between the moments at which the generation was seen to change. */
  rateAt(generation: bigint): number {
    if (!this.playing) return 0;
    const time = performance.now();
    if (!this.#mark || generation < this.#mark.generation) this.#mark = { time, generation };
    const elapsed = time - this.#mark.time;
    const advance = generation - this.#mark.generation;
    if (elapsed >= RATE_WINDOW_MS && advance > 0n) {
      this.#rate = (Number(advance) / elapsed) * 1000;
      this.#mark = { time, generation };
    }
    return this.#rate;
  }

  async #loop(run: object): Promise<void> {
    let last = Number.NEGATIVE_INFINITY;
    let continues = false;
    while (this.#run === run) {
      const { speed } = this;
      if (speed === TOP_SPEED) {
        this.session.core.sprint(SLICE_MS, continues);
        continues = true;
        this.listener.advanced(true);
        await nextTurn();
        continue;
      }
      const now = performance.now();
      const interval = 1000 / Math.min(speed, FRAME_RATE);
      if (now >= last + interval - JITTER_MS) {
        // A late step does not make the next ones hurry.
        last = now > last + 2 * interval ? now : last + interval;
        await this.#step(run, speed, continues);
        continues = true;
      }
      await nextFrame();
    }
  }

  /** One frame's generations. A new speed cuts them short. */
  async #step(run: object, speed: number, continues: boolean): Promise<void> {
    this.session.command({ step: { generations: String(BigInt(Math.ceil(speed / FRAME_RATE))), continues } });
    while (!this.session.core.work(SLICE_MS)) {
      this.listener.advanced(true);
      await nextTurn();
      if (this.#run !== run) return;
      if (this.speed !== speed) return void this.session.command("stop");
    }
    this.listener.advanced(false);
  }
}
