// The package's entry, for Node and for bundled apps.
import { findName } from "../library/names.ts";
import type { Board } from "../runtime/board.ts";
import { emptyTally, rowsOf } from "../runtime/search.ts";
import { searchInto } from "./search.ts";
import type { SearchOptions, SearchRow } from "./search-types.ts";
import { createSession } from "./session.ts";
import { runSweep } from "./sweep.ts";
import type { SweepOptions, SweepRow } from "./sweep-types.ts";

export type { Abortable, Board, ExportFormat, Identity, Status, WorldOptions } from "../runtime/board.ts";
export type { SearchOptions, SearchRow, SweepOptions, SweepRow };

export interface BoardOptions {
  /** The page that `link()` points to. By default, the address of `vivarium serve`. */
  address?: string;
}

export interface OwnBoard extends Board {
  /** Frees its memory at once. Calls under way, and later ones, reject. */
  dispose(): void;
}

/** An empty board under Conway's rule. It runs on the calling thread, in slices, so other work goes on meanwhile. */
export async function createBoard(options: BoardOptions = {}): Promise<OwnBoard> {
  const { session, board } = await createSession(options.address);
  return { ...board, dispose: () => session.dispose() };
}

/** Runs a world for every combination of some values and seeds. The rows are the same on any number of threads. */
export async function sweep(options: SweepOptions): Promise<SweepRow[]> {
  const all: SweepRow[] = [];
  await runSweep(options, {
    take(rows) {
      for (const row of rows) all.push(row);
    },
  });
  return all;
}

/** Runs soups until they settle, and counts what they leave, commonest first. The rows are the same on any number of threads. */
export async function search(options: SearchOptions = {}): Promise<SearchRow[]> {
  const tally = emptyTally();
  await searchInto(tally, options);
  return rowsOf(tally, findName);
}
