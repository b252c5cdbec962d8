import type { Command } from "../generated/vivarium.js";
import type { Point } from "../runtime/viewport.ts";
import type { Tools } from "./state.ts";
import type { Tool } from "./tools.ts";

interface Paper {
  state: Tools;
  apply(command: Command): Promise<unknown>;
  query(query: { cell: [number, number] }): Promise<number>;
}

/** Toggles the cell pressed, and drags on with whatever that cell became. */
export function drawTool(paper: Paper): Tool {
  let last = { x: 0, y: 0 };
  let state = 0;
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
    return paper.apply({ stroke: { from: [from.x, from.y], to: [cell.x, cell.y], state, continues } });
  };
  return {
    cursor: "crosshair",
    press: (cell) =>
      inTurn(async () => {
        const { drawState } = paper.state;
        state = (await paper.query({ cell: [cell.x, cell.y] })) === drawState ? 0 : drawState;
        await lineTo(cell, false);
      }),
    // Segments do not wait for each other, or a busy worker would take one for each slice of its work.
    drag: (cell) => queue.then(() => lineTo(cell, true)),
    cancel: () => inTurn(() => paper.apply("retract")),
  };
}
