// Notices that a playing board has died out, come to rest or fallen into a cycle. It looks only at the frames that are
// painted anyway, and so costs the engine nothing.
import type { Identity, Summary } from "../generated/vivarium.js";
import type { Ending } from "./protocol.ts";

/** A longer cycle goes unnoticed. */
const FRAMES_REMEMBERED = 1024;

interface Listener {
  identify(): Promise<Identity>;
  found(ending: Ending): void;
}

export class Settling {
  /** The generation in which each fingerprint was seen, until something has been found. */
  #seen: Map<string, bigint> | undefined;
  #stoppedAt: string | null = null;
  /** Whoever plays an empty board, or one that has just been stopped, wants it to go on. */
  #isExcused = false;

  constructor(private readonly listener: Listener) {}

  begin({ fingerprint, generation, population }: Summary): void {
    this.#isExcused = population === 0n || fingerprint === this.#stoppedAt;
    this.#seen = new Map(fingerprint === null ? [] : [[fingerprint, generation]]);
  }

  /** After an edit, what was seen says nothing of the future. */
  forget(): void {
    this.#seen = new Map();
    this.#stoppedAt = null;
  }

  look({ fingerprint, generation, population, latest }: Summary): void {
    const seen = this.#seen;
    // A timeline that goes on may have edits ahead.
    if (!seen || fingerprint === null || generation < latest) return;
    const since = seen.get(fingerprint);
    if (population > 0n && (since === undefined || since === generation)) {
      if (seen.size === FRAMES_REMEMBERED) seen.clear();
      seen.set(fingerprint, generation);
      return;
    }
    this.#seen = undefined;
    const stop = (ending: Ending) => {
      if (this.#isExcused || this.#seen) return;
      this.#stoppedAt = fingerprint;
      this.listener.found(ending);
    };
    if (population === 0n || since === undefined) stop({ kind: "empty", generation });
    else if (since === generation - 1n) stop({ kind: "still", generation: since });
    // Between two frames that look alike, the board may have stood still or gone round any number of times.
    else void this.#identify(since, stop);
  }

  async #identify(generation: bigint, stop: (ending: Ending) => void): Promise<void> {
    const { kind, period } = await this.listener.identify().catch(() => ({ kind: "unknown", period: null }));
    if (kind === "still life") stop({ kind: "still", generation });
    if (kind === "oscillator" && period && !this.#seen) this.listener.found({ kind: "cycle", generation, period });
  }
}
