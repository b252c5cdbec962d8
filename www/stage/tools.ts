// What a press on the board does. Mouse, touch and the keyboard cursor all speak to a tool in cells.
import type { Rect } from "../generated/vivarium.js";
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

/** The area that a drag from one cell to another marks out. */
export const areaBetween = (one: Point, other: Point): Rect => ({
  x: Math.min(one.x, other.x),
  y: Math.min(one.y, other.y),
  width: Math.abs(one.x - other.x) + 1,
  height: Math.abs(one.y - other.y) + 1,
});

export const contains = (area: Rect, { x, y }: Point): boolean =>
  x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
