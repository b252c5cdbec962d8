// The package's entry, for Node and for bundled apps.
import type { Board } from "../runtime/board.ts";
import { createSession } from "./session.ts";

export type { Abortable, Board, ExportFormat, Identity, Status, WorldOptions } from "../runtime/board.ts";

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
