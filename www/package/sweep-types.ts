import type { Abortable } from "../runtime/board.ts";

export interface SweepOptions extends Abortable {
  /** A world's name, or the text or the bytes of an invention. */
  world: string | Uint8Array;
  /** For each parameter, its values: a list, or a text such as `"0.1,0.2"` or `"0..1/11"`. */
  vary: Record<string, (number | string)[] | string>;
  /** Each combination is run from the seeds 1 to this. The default is 10. */
  seeds?: number;
  /** The default is 100. */
  steps?: number;
  /** Those that stay the same in every run. */
  parameters?: Record<string, number | string>;
  /** By default, one for each core. */
  threads?: number;
  onProgress?(finished: number, total: number): void;
}

export interface SweepRow {
  /** The value of each varied parameter. */
  settings: Record<string, number | string>;
  seed: number;
  /** Where the run came to rest, or else its last step. */
  generation: number;
  measures: Record<string, number>;
}
