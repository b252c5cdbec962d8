import type { Command, Drawing } from "../generated/vivarium.js";
import type { Point } from "../runtime/viewport.ts";
import type { Tools } from "./state.ts";
import type { Tool } from "./tools.ts";

interface Paper {
  state: Tools;
  apply(command: Command): Promise<unknown>;
}

/** Toggles the cell pressed, and drags on with whatever that cell became. */
export function drawTool(paper: Paper): Tool {
  let last = { x: 0, y: 0 };

  function lineTo(cell: Point, continues: boolean): Promise<unknown> {
    const from = continues ? last : cell;
    last = cell;
    const drawing: Drawing = {
      shape: "line",
      from: [from.x, from.y],
      to: [cell.x, cell.y],
      state: paper.state.drawState,
      images: "none",
    };
    return paper.apply({ toggle: { drawing, continues } });
  }

  return {
    cursor: "crosshair",
    press: (cell) => lineTo(cell, false),
    drag: (cell) => lineTo(cell, true),
    cancel: () => paper.apply("retract"),
  };
}
