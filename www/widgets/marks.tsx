// Marks over the board's cells, which follow the view.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Rect } from "../generated/vivarium.js";
import type { Point } from "../runtime/viewport.ts";
import { styleOfBox } from "../stage/overlays.tsx";
import { stage } from "../state/board.ts";
import { classes } from "../ui/buttons.tsx";
import { Overlay } from "./places.tsx";
import "./marks.css";

/** A box much larger than the window would lose its precision, and its dashes would be slow to paint. */
const BEYOND_VIEW = 4000;
const SMALLEST_SIDE = 3;
/** From the cells to a label, in CSS pixels: enough to clear a pointer or a fingertip. */
const LABEL_GAP = 26;

const clamp = (place: number, length: number) => Math.min(Math.max(place, -BEYOND_VIEW), length + BEYOND_VIEW);

/** A frame around some cells. Under a hexagonal rule it leans with the rows. */
export function Outline({ area, class: className }: { area: Rect | null | undefined; class: string }) {
  if (!area) return null;
  const { viewport } = stage;
  const { screen, cellSize } = viewport;
  const leans = viewport.lattice === "hexagonal";
  const corner = viewport.pointOf(area.x, area.y);
  const top = clamp(corner.y, screen.height);
  const bottom = clamp(corner.y + area.height * cellSize, screen.height);
  const start = corner.x - (leans ? (top - corner.y) / 2 : 0);
  const left = clamp(start, 2 * screen.width);
  const right = clamp(start + area.width * cellSize, 2 * screen.width);
  const width = Math.max(right - left, SMALLEST_SIDE);
  const height = Math.max(bottom - top, SMALLEST_SIDE);
  return (
    <Overlay>
      <div class={classes("outline", className, leans && "leaning")} style={styleOfBox({ left, top, width, height })} />
    </Overlay>
  );
}

/** A tint over some cells, whatever their shape. */
export function Patch({ cells, class: className }: { cells: Point[]; class: string }) {
  const outlineOf = (cell: Point) => stage.viewport.cornersOf(cell).map(({ x, y }) => `${x} ${y}`);
  return (
    <Overlay>
      <svg class={classes("patch", className)} aria-hidden="true">
        <path d={cells.map((cell) => `M${outlineOf(cell).join("L")}z`).join("")} />
      </svg>
    </Overlay>
  );
}

/** Some words above some cells, or below them where there is no room. */
export function PointingLabel(props: { cells: Rect; children: ComponentChildren }) {
  const ref = useRef<HTMLDivElement>(null);
  const { left, top, width, height } = stage.viewport.boxOf(props.cells);
  const { free } = stage.viewport.screen;
  useLayoutEffect(() => {
    const { style, offsetWidth, offsetHeight } = ref.current as HTMLDivElement;
    const furthest = free.left + free.width - offsetWidth;
    const above = top - offsetHeight - LABEL_GAP;
    style.left = `${Math.max(0, Math.min(left + (width - offsetWidth) / 2, furthest))}px`;
    style.top = `${above < free.top ? top + height + LABEL_GAP : above}px`;
  });
  return (
    <Overlay>
      <div ref={ref} class="pointing">
        {props.children}
      </div>
    </Overlay>
  );
}
