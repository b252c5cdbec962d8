// Decides when to paint. While the engine is busy, pictures get only a share of the time.

/** How many times a picture's own cost must pass before the next one. */
export const Patience = { none: 0, motion: 0.5, interaction: 2, play: 16, job: 40 } as const;

export class Frames {
  #cost = 0;
  #end = 0;
  #heldUntil = 0;
  /** The least patience among the requests since the last picture. */
  #patience: number | undefined;
  #isScheduled = false;

  constructor(private readonly paint: () => void) {}

  /** Asks for a picture in one of the next frames. */
  request(patience: number): void {
    this.#patience = Math.min(patience, this.#patience ?? patience);
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    requestAnimationFrame(() => {
      this.#isScheduled = false;
      if (this.#patience === undefined) return;
      if (this.#isDue(this.#patience)) this.paintNow();
      else this.request(this.#patience);
    });
  }

  hold(milliseconds: number): void {
    this.#heldUntil = performance.now() + milliseconds;
  }

  /** Drops the requests that have not been met. */
  withdraw(): void {
    this.#patience = undefined;
  }

  paintNow(): void {
    const start = performance.now();
    this.#patience = undefined;
    this.paint();
    this.#end = performance.now();
    this.#cost = this.#end - start;
  }

  #isDue(patience: number): boolean {
    return performance.now() >= Math.max(this.#heldUntil, this.#end + this.#cost * patience);
  }
}
