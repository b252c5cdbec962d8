// The tool of a first visit: a press draws a square that blooms, and a drag draws a line.
import { signal } from "@preact/signals";
import type { Point } from "../../runtime/viewport.ts";
import type { Tool } from "../../stage/tools.ts";
import { stage } from "../../state/board.ts";
import { Overlay } from "../../widgets/places.tsx";

/** The outline of a square that reaches this far from its middle blooms for a hundred generations. */
const REACHES = [6, 8, 12];

/** How many presses there have been, and where on the screen the last was. */
const lastPress = signal({ count: 0, x: 0, y: 0 });
let lastCell: Point = { x: 0, y: 0 };

function line(from: Point, to: Point, continues: boolean): Promise<unknown> {
  return stage.apply({ stroke: { from: [from.x, from.y], to: [to.x, to.y], state: 1, continues } });
}

export const sparkler: Tool = {
  cursor: "pointer",
  press({ x, y }) {
    const { count } = lastPress.value;
    const reach = REACHES[count % REACHES.length];
    lastPress.value = { count: count + 1, ...stage.viewport.pointOf(x + 0.5, y + 0.5) };
    lastCell = { x, y };
    const corners = [
      { x: x - reach, y: y - reach },
      { x: x - reach, y: y + reach },
      { x: x + reach, y: y + reach },
      { x: x + reach, y: y - reach },
    ];
    return Promise.all(corners.map((corner, side) => line(corner, corners[(side + 1) % 4], side > 0)));
  },
  drag(cell) {
    const from = lastCell;
    lastCell = cell;
    return line(from, cell, true);
  },
  cancel: () => stage.apply("retract"),
};

/** A ring that spreads from the last press. */
export function Ripples() {
  const { count, x, y } = lastPress.value;
  return (
    <Overlay>{count > 0 && <span key={count} class="ripple" style={{ left: `${x}px`, top: `${y}px` }} />}</Overlay>
  );
}
