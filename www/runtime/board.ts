// The public interface, the same on the page, on the element and in Node.

export interface Board {
  /** Any supported format, told by content. A `.rule` file adds that rule and leaves the cells alone. */
  load(source: string | Uint8Array | ArrayBuffer, options?: { rule?: string } & Abortable): Promise<Status>;
  /** Exactly this many generations, as fast as it can; negative goes back. Strings are decimal. */
  step(generations: number | bigint | string, options?: Abortable): Promise<Status>;
  /** Answers at once, so during a long step it tells how far that has come. */
  status(): Promise<Status>;
  /** `world` is the text of the invention that is open, and `py` that of a pupil’s program. */
  export(format: ExportFormat): Promise<string>;
  /** A whole URL that reopens what is on the board. */
  link(): Promise<string>;
  /** Leaves the board as it is. Displacement is per period, y downwards. */
  identify(options?: Abortable): Promise<Identity>;
  openWorld(name: string, options?: WorldOptions): Promise<Status>;
}

export interface Abortable {
  /** An aborted call rejects with the signal's reason, and the board is as it was. */
  signal?: AbortSignal;
}

export type ExportFormat = "rle" | "plaintext" | "life106" | "macrocell" | "csv" | "world" | "py";

export interface WorldOptions {
  seed?: number;
  parameters?: Record<string, number | string>;
}

export interface Identity {
  kind: "empty" | "still life" | "oscillator" | "spaceship" | "unknown";
  period?: number;
  dx?: number;
  dy?: number;
}

export interface Status {
  /** Decimal, exact at any size. */
  generation: string;
  /** Cells in any non-zero state, as Golly counts. */
  population: string;
  /** The canonical spelling, or the world's name. */
  rule: string;
  bounds: { x: string; y: string; width: string; height: string } | null;
  /** A world's counts; empty for a rule. */
  measures: Record<string, number>;
  /** What the last load had to guess or leave out. */
  warnings: string[];
}
