// Decides when the parts of a save are written. Rust knows what is due, and the page stores it.
import type { SavePart } from "../generated/vivarium.js";
import type { Session } from "../runtime/session.ts";

/** A load or a journey keeps the processor to itself for at most this long. Edits never wait. */
const GIVES_WAY_MS = 3000;
const SHORTEST_GAP_MS = 50;

interface Listener {
  isPlaying(): boolean;
  isBusy(): boolean;
  wrote(part: SavePart): void;
}

export class Saver {
  readonly #writing = new Set<Promise<void>>();
  #timer: { id: ReturnType<typeof setTimeout>; due: number } | undefined;
  #wantedSince: number | undefined;
  #last = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly session: Session,
    private readonly listener: Listener,
  ) {}

  /** Writes what is due by then. A later call never puts that off. */
  within(milliseconds: number): void {
    const now = performance.now();
    const due = Math.max(now + milliseconds, this.#last + SHORTEST_GAP_MS);
    this.#wantedSince ??= now;
    if (this.#timer && this.#timer.due <= due) return;
    clearTimeout(this.#timer?.id);
    this.#timer = { id: setTimeout(() => this.#onTime(), due - now), due };
  }

  now(): void {
    clearTimeout(this.#timer?.id);
    this.#timer = undefined;
    this.#wantedSince = undefined;
    this.#last = performance.now();
    const writing = this.#writeAllDue()
      .catch(reportError)
      .finally(() => this.#writing.delete(writing));
    this.#writing.add(writing);
  }

  /** Resolves once everything until now has been handed on. */
  async flush(): Promise<void> {
    this.now();
    await Promise.all(this.#writing);
  }

  #onTime(): void {
    this.#timer = undefined;
    const hasWaited = performance.now() - (this.#wantedSince ?? 0) > GIVES_WAY_MS;
    if (this.listener.isBusy() && !hasWaited) this.within(SHORTEST_GAP_MS);
    else this.now();
  }

  async #writeAllDue(): Promise<void> {
    for (;;) {
      const isRunning = this.listener.isPlaying() || this.listener.isBusy();
      const part = await this.session.run({ save: { isRunning } });
      if (!part) return;
      this.listener.wrote(part);
    }
  }
}
