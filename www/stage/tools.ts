// What a press on the board does. Mouse, touch and the keyboard cursor all speak to a tool in cells.
import type { Point } from "../runtime/viewport.ts";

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
