// The package's entry, for Node and for bundled apps.
import type { Board } from "../core/board.ts";
import { createSession } from "./session.ts";

export type { Board, ExportFormat, Identity, Status, WorldOptions } from "../core/board.ts";

export interface BoardOptions {
  /** The page that `link()` points to. By default, the address of `vivarium serve`. */
  address?: string;
}

/** An empty board under Conway's rule. It runs on the calling thread, in slices, so other work goes on meanwhile. */
export async function createBoard(options: BoardOptions = {}): Promise<Board> {
  return (await createSession(options.address)).board;
}
