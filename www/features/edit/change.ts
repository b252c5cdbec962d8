// Changing the piece in hand: the one that hovers, or else the selection.
import type { Command } from "../../generated/vivarium.js";
import { board, stage } from "../../state/board.ts";
import { announce } from "../../state/notices.ts";
import { t } from "../../text/index.ts";

/** A large selection stays in hand until it has been left alone for this long. */
const SETTLING_MS = 500;

let settling: ReturnType<typeof setTimeout> | undefined;
let isArrowDown = false;

function settleSoon(): void {
  clearTimeout(settling);
  if (!isArrowDown) settling = setTimeout(() => stage.apply("settle"), SETTLING_MS);
}

export async function changePiece(command: Command): Promise<void> {
  clearTimeout(settling);
  // Cells that run on would slip out of a selection.
  if (!board.isPasting) void stage.pause();
  await stage.apply(command);
  settleSoon();
}

export async function nudge(right: number, down: number): Promise<void> {
  await changePiece({ nudge: [right, down] });
  const area = board.held ?? board.selection;
  if (area) announce(t("Column {0}, row {1}.", area.x, area.y));
}

/** A key's first repeat can come a second after it is pressed, so nothing settles until it is released. */
export function pressArrow(right: number, down: number): Promise<void> {
  isArrowDown = true;
  return nudge(right, down);
}

export function releaseArrow(): void {
  if (!isArrowDown) return;
  isArrowDown = false;
  settleSoon();
}
