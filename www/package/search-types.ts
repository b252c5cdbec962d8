import type { Abortable } from "../runtime/board.ts";

export interface SearchOptions extends Abortable {
  /** The default is Conway's. */
  rule?: string;
  /** How many, counted from soup 0. The default is 10,000. */
  soups?: number;
  /** Any text. The default is `vivarium`. */
  seed?: string;
  /** The default is `C1`, which is none. */
  symmetry?: string;
  /** By default, one for each core. */
  threads?: number;
  onProgress?(finished: number, total: number): void;
}

export interface SearchRow {
  apgcode: string;
  count: number;
  /** It is empty if the object has none. */
  name: string;
  /** The index of the first soup that made it. */
  soup: number;
}
