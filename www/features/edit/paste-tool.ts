// The tool that moves a hovering pattern, and places it.
import { useLayoutEffect } from "preact/hooks";
import type { Point } from "../../runtime/viewport.ts";
import { contains, type Tool } from "../../stage/tools.ts";
import { board, stage } from "../../state/board.ts";
import { announce, clearNotices } from "../../state/notices.ts";
import { paste } from "../../state/piece.ts";
import { usePassingTool } from "../../state/tool.ts";
import { prefer, preferences } from "../../storage/preferences.ts";
import { t } from "../../text/index.ts";
import { selectTool } from "./select-tool.ts";

/** The share of the view that a new piece may take. */
const MOST_FILL = 0.8;

let staysSelected = false;
/** Cells that have been put in an exact place stay there until the next press. */
let isPinned = false;
/** A finger hides what it points at, so it only moves the cells, and a button places them. */
let placesOnRelease = false;

export function pinPaste(): void {
  isPinned = true;
}

function centreOn({ x, y }: Point): unknown {
  const { held } = board;
  if (held) return stage.apply({ hover: [x - Math.floor(held.width / 2), y - Math.floor(held.height / 2)] });
}

/** Brings the cells that the board has begun to hold into view, under the pointer if there is one. */
function presentPaste(): void {
  const { held } = board;
  if (!held) return;
  const wasSelecting = stage.tool === pasteTool ? staysSelected : stage.tool === selectTool;
  staysSelected = wasSelecting || paste.value?.staysSelected === true;
  isPinned = false;
  const { width, height } = stage.viewport.boxOf(held);
  const { free } = stage.viewport.screen;
  const fill = Math.max(width / free.width, height / free.height);
  if (fill > MOST_FILL) stage.zoomBy(Math.log2(MOST_FILL / fill));
  stage.canvas.focus();
  announce(t("Move the pattern with the arrow keys, and place it with Enter."));
  const cell = board.hovered ?? stage.viewport.cellAt(stage.viewport.middle) ?? held;
  const world = board.isWorld ? board.grid : null;
  // While a panel closes, the middle of the view can lie outside a world, where nothing can be placed.
  const isOutside = world && !contains(world, cell);
  centreOn(isOutside ? { x: Math.floor(world.width / 2), y: Math.floor(world.height / 2) } : cell);
}

export async function cancelPaste(): Promise<void> {
  if (paste.value) clearNotices();
  paste.value = undefined;
  await stage.apply("release");
}

export async function placePaste(): Promise<void> {
  if (!paste.value) return;
  const steps = [stage.apply("putDown"), cancelPaste()];
  if (staysSelected) stage.use(selectTool);
  else steps.push(stage.apply({ select: null }));
  await Promise.all(steps);
  announce(t("Placed."));
}

const pasteTool: Tool = {
  cursor: "copy",
  hover(cell) {
    if (cell && !isPinned) centreOn(cell);
  },
  press(cell, { touch }) {
    placesOnRelease = !touch;
    if (!board.held || !contains(board.held, cell)) isPinned = false;
    if (!isPinned) return centreOn(cell);
  },
  drag(cell) {
    isPinned = false;
    return centreOn(cell);
  },
  release() {
    if (placesOnRelease) return placePaste();
  },
};

/** Takes charge of the hovering pattern while the component is rendered. */
export function usePasteTool(): void {
  useLayoutEffect(() => {
    // A piece that only erases would be a surprise the next time.
    if (preferences.pasteMode === "intersect") prefer({ pasteMode: "over" });
    presentPaste();
  }, [paste.value]);
  usePassingTool(pasteTool, cancelPaste);
  // A mode that is out of sight does not apply.
  const mode = (preferences.showsPasteOptions && preferences.pasteMode) || "over";
  useLayoutEffect(() => void stage.apply({ setBlend: mode }), [mode, paste.value]);
}
