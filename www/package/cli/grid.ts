// Printing every row and column of a bounded grid.
import type { Session } from "../../runtime/session.ts";
import { UsageError } from "./terminal.ts";

const MOST_CELLS = 2 ** 24;

/** Gives a function that draws the present generation, with a character for each state. */
export function gridPrinter(session: Session, characters: string): () => Promise<string> {
  const [{ grid, states, isWorld }, symbols] = [session.query("setup"), [...characters]];
  if (isWorld) throw new Error("--format grid prints patterns, not worlds. Use “vivarium world” for their measures.");
  if (!grid || grid.width * grid.height > MOST_CELLS) {
    throw new Error(
      `--format grid needs a bounded grid of at most ${MOST_CELLS} cells. Give --edges with a picture, or a rule such as B3/S23:T30,20.`,
    );
  }
  if (symbols.length !== states) {
    throw new UsageError(`--characters needs ${states} characters, one for each state, with the dead one first.`);
  }
  return async () => {
    const rows = Array.from({ length: grid.height }, () => Array<string>(grid.width).fill(symbols[0]));
    const { text } = await session.run({ export: { format: "csv", isChecked: false } });
    for (const [, x, y, state = 1] of text.matchAll(/^(-?\d+),(-?\d+)(?:,(\d+))?/gm)) {
      rows[Number(y) - grid.y][Number(x) - grid.x] = symbols[Number(state)];
    }
    return rows.map((row) => `${row.join("")}\n`).join("");
  };
}
