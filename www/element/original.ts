// The board as its author gave it, which "Return to the start" and a loop bring back.
import type { Stage } from "../stage/stage.ts";

export class Original {
  /** What the reader has set the sliders to, which a loop keeps. */
  readonly chosen = new Map<string, string>();
  #packed: Promise<Uint8Array> | undefined;
  #isLooping = false;

  /** Takes the board as it is now. */
  keep(stage: Stage): void {
    this.#packed = stage.run({ pack: "whole" });
    this.#packed.catch(() => {});
    this.chosen.clear();
  }

  restore(stage: Stage): Promise<void> {
    this.chosen.clear();
    return this.#load(stage);
  }

  /** Tells whether the board has started again, which it does once however often it is asked meanwhile. */
  async loop(stage: Stage): Promise<boolean> {
    if (this.#isLooping) return false;
    this.#isLooping = true;
    await this.#load(stage).finally(() => {
      this.#isLooping = false;
    });
    for (const [key, value] of this.chosen) await stage.apply({ setWorld: { key, value, continues: true } });
    return true;
  }

  async #load(stage: Stage): Promise<void> {
    if (this.#packed) await stage.host.load({ bytes: await this.#packed, source: "save" });
  }
}
