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
  let stroke: { last: Point; state: Promise<number> } | undefined;
  return {
    cursor: "crosshair",
    press(cell) {
      const state = stage.core.cell(cell.x, cell.y).then((old) => (old === stage.drawState ? 0 : stage.drawState));
      stroke = { last: cell, state };
      return state.then((state) => stage.core.stroke(cell.x, cell.y, cell.x, cell.y, state, false));
    },
    drag(cell) {
      if (!stroke) return;
      const { last, state } = stroke;
      stroke.last = cell;
      return state.then((state) => stage.core.stroke(last.x, last.y, cell.x, cell.y, state, true));
    },
    cancel: () => stroke?.state.then(() => stage.core.retract()),
  };
}
