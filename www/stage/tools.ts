// What a press on the board does. Mouse, touch and the keyboard cursor all speak to a tool in cells.
import type { Point } from "../core/viewport.ts";
import type { Stage } from "./stage.ts";

export interface Tool {
  /** A CSS cursor. */
  cursor?: string;
  /** Without this, a drag moves the view. */
  press?(cell: Point, how: { shift: boolean; touch: boolean }): unknown;
  drag?(cell: Point): unknown;
  release?(): unknown;
  /** Instead of `release`, when the press turns out to be the start of a pinch or a scroll. */
  cancel?(): unknown;
  hover?(cell: Point | undefined): unknown;
}

export const panTool: Tool = { cursor: "grab" };

/** Toggles the cell pressed, and drags on with whatever that cell became. */
export function drawTool(stage: Stage): Tool {
  let [last, state] = [{ x: 0, y: 0 }, 0];
  let queue: Promise<unknown> = Promise.resolve();
  /** A press must first ask what its cell holds, and nothing later may overtake it. */
  const inTurn = (action: () => Promise<unknown>) => {
    const done = queue.then(action);
    queue = done.catch(() => {});
    return done;
  };
  const lineTo = (cell: Point, continues: boolean) => {
    const from = continues ? last : cell;
    last = cell;
    return stage.core.stroke(from.x, from.y, cell.x, cell.y, state, continues);
  };
  return {
    cursor: "crosshair",
    press: (cell) =>
      inTurn(async () => {
        state = (await stage.core.cell(cell.x, cell.y)) === stage.drawState ? 0 : stage.drawState;
        await lineTo(cell, false);
      }),
    // Segments do not wait for each other, or a busy worker would take one for each slice of its work.
    drag: (cell) => queue.then(() => lineTo(cell, true)),
    cancel: () => inTurn(() => stage.core.retract()),
  };
}
