// The Select tool: a drag marks out an area, a click selects an object, and a drag from inside the selection moves it.
import { signal } from "@preact/signals";
import type { Rect } from "../../generated/vivarium.js";
import { fetched } from "../../runtime/network.ts";
import type { Point } from "../../runtime/viewport.ts";
import { areaBetween, contains, type Tool } from "../../stage/tools.ts";
import { board, stage } from "../../state/board.ts";
import { announce } from "../../state/notices.ts";
import { t } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";

interface Gesture {
  from: Point;
  /** The selection that is being moved. */
  source?: Rect;
}

let gesture: Gesture | undefined;

/** What the drag under way will make the selection. */
export const draggedArea = signal<Rect>();

/** The selection, where it is now. A large one is held above the board while it is being nudged. */
export const selectedArea = (): Rect | null => (board.isPasting ? board.selection : (board.held ?? board.selection));

export const sizeOf = ({ width, height }: Rect): string => `${formatCount(width)} × ${formatCount(height)}`;

export function announceSelection(): void {
  if (board.selection) announce(t("Selected {0} cells.", sizeOf(board.selection)));
}

/** The corner of an area that is furthest from a cell. */
const farCorner = ({ x, y, width, height }: Rect, cell: Point): Point => ({
  x: cell.x < x + width / 2 ? x + width - 1 : x,
  y: cell.y < y + height / 2 ? y + height - 1 : y,
});

function press(cell: Point, { shift }: { shift: boolean }): void {
  const selection = selectedArea();
  draggedArea.value = undefined;
  if (selection && shift) {
    gesture = { from: farCorner(selection, cell) };
    drag(cell);
  } else {
    gesture = { from: cell, source: selection && contains(selection, cell) ? selection : undefined };
  }
}

function drag(cell: Point): void {
  if (!gesture) return;
  const { from, source } = gesture;
  if (!source) {
    draggedArea.value = areaBetween(from, cell);
    return;
  }
  if (!draggedArea.value) {
    void stage.pause();
    void stage.apply({ lift: source });
  }
  const x = source.x + cell.x - from.x;
  const y = source.y + cell.y - from.y;
  draggedArea.value = { ...source, x, y };
  void stage.apply({ hover: [x, y] });
}

async function selectObjectAt({ x, y }: Point): Promise<void> {
  const { KNOWN_PARTS } = await fetched(import("../../library/index.ts"));
  await stage.run({ pick: { cell: [x, y], parts: KNOWN_PARTS } });
}

async function release(): Promise<void> {
  if (!gesture) return;
  const { from, source } = gesture;
  const area = draggedArea.value;
  if (source && (!area || (area.x === source.x && area.y === source.y))) return cancelDrag();
  gesture = undefined;
  try {
    if (source) {
      await stage.apply("putDown");
      announce(t("Moved."));
    } else {
      await (area ? stage.apply({ select: area }) : selectObjectAt(from));
      announceSelection();
    }
  } finally {
    // The outline stays until the board has the new selection, unless another drag has begun.
    if (!gesture) draggedArea.value = undefined;
  }
}

export async function cancelDrag(): Promise<void> {
  const wasMoving = gesture?.source && draggedArea.value;
  gesture = undefined;
  draggedArea.value = undefined;
  if (wasMoving) await stage.apply("release");
}

export const selectTool: Tool = { cursor: "cell", press, drag, release, cancel: cancelDrag };
